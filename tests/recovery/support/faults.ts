import type { Random } from "../../../shared/random.ts";
import type { Trap } from "./sabotage.ts";
import type { Topology } from "./site.ts";

/** The operations that a fault can be aimed at, each by the statement at its heart. Only the journal and claims renew a lease. */
export const AIMS = {
  checkpoint: 'insert into "leases"[^]*\\ninsert into "checkpoints"',
  "run's save": 'insert into "runs"',
  "Save and quit": '^(?![^]*"leases")[^]*update "rooms".* -- .*\\bsaved\\b',
  claim: 'update "rooms" set "owner" = \\S+, "epoch"',
  restore: 'select .* from "inputChunks"',
} as const;

export type Aim = keyof typeof AIMS;

/**
 * How long a process stays dead or frozen. A dead one that is started `briefly` after revokes its own lease.
 * `aboutLease` races the lease's end, and `pastLease` lasts until its clients have gone elsewhere or given up on it.
 */
export type Absence = "briefly" | "aboutLease" | "pastLease";

export interface Fault {
  readonly signal: Trap["signal"] | "SIGTERM";
  readonly absence: Absence;
  /** With none, it comes at a random moment. */
  readonly aim?: { readonly at: Aim; readonly moment: Trap["moment"] } | undefined;
}

const faultOf =
  (signal: Fault["signal"]) =>
  (absence: Absence, at?: Aim, moment: Trap["moment"] = "after"): Fault => ({
    signal,
    absence,
    aim: at && { at, moment },
  });
const [kill, freeze, terminate] = [faultOf("SIGKILL"), faultOf("SIGSTOP"), faultOf("SIGTERM")];
const times = (count: number, fault: Fault): Fault[] => new Array<Fault>(count).fill(fault);

const AIMED_KILLS = [
  ...(["checkpoint", "run's save", "Save and quit"] as const).flatMap((at) => [
    kill("briefly", at, "after"),
    kill("briefly", at, "committed"),
  ]),
  kill("briefly", "claim", "after"),
  kill("briefly", "restore", "committed"),
];

/** Every seed deals all of these, so none can leave a kind of fault out. */
const DECKS: Record<Topology, readonly Fault[]> = {
  "one process": [
    ...AIMED_KILLS,
    ...times(8, kill("briefly")),
    ...(Object.keys(AIMS) as Aim[]).map((at) => freeze("briefly", at)),
    ...times(4, freeze("briefly")),
    freeze("aboutLease"),
    freeze("pastLease", "checkpoint"),
    ...times(2, terminate("briefly")),
  ],
  "two processes": [
    ...AIMED_KILLS,
    ...times(2, kill("briefly")),
    kill("pastLease"),
    ...times(2, freeze("briefly")),
    freeze("briefly", "restore"),
    freeze("aboutLease"),
    freeze("pastLease"),
    freeze("pastLease", "checkpoint"),
    freeze("pastLease", "run's save", "before"),
    freeze("pastLease", "Save and quit", "before"),
    freeze("pastLease", "claim"),
    terminate("briefly"),
    terminate("pastLease"),
  ],
};

/** A topology's deck, shuffled again for each round. */
export const dealFaults = (topology: Topology, random: Random, rounds: number): Fault[] =>
  Array.from({ length: rounds }, () =>
    DECKS[topology]
      .map((fault) => ({ fault, place: random.next() }))
      .sort((a, b) => a.place - b.place)
      .map(({ fault }) => fault),
  ).flat();

export const describeFault = ({ signal, absence, aim }: Fault): string =>
  `${signal} ${absence}${aim ? `, ${aim.moment} the statement of a ${aim.at}` : ""}`;
