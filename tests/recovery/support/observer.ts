import { connect, withEntryId } from "../../../client/net/connect.ts";
import type { RoomSession } from "../../../client/net/room-session.ts";
import { RemoteBot } from "../../../server/cli/remote-bot.ts";
import { IDLE_INPUT } from "../../../shared/protocol/input.ts";
import type { PersonaName } from "../../../shared/protocol/names.ts";
import { RefusedError, type Entry, type PartyCommand, type Refusal } from "../../../shared/protocol/party.ts";
import type { RoomSnapshot } from "../../../shared/protocol/wire/room-state.ts";
import { TICK_MS } from "../../../shared/time/ticks.ts";
import { monotonicMs, RETRYING, until } from "./wait.ts";

const WORTH_RETRYING: readonly Refusal[] = ["unreachable", "serverStopping", "serverStopped"];

/** What a client knew at one moment. */
export interface Sight {
  readonly atMs: number;
  readonly state: RoomSnapshot;
  /** All that must be the same when it is back. */
  readonly identity: object;
  readonly seatToken: string | undefined;
}

/** A client lost its room, and got it back. */
export interface Outage {
  readonly before: Sight;
  readonly after: Sight;
  readonly isSave: boolean;
  /** The heroes as this client had first seen them, at the tick at which the room came back paused. */
  readonly heroesThen: readonly object[] | undefined;
}

export const tickOf = ({ state }: Sight): number => state.world?.tick ?? 0;

/** Ticks that the client had seen, and that the room no longer had. A run that has vanished is rewound for ever. */
export function rewindOf({ before, after }: Outage): number {
  const runsAhead = after.state.party.runNumber - before.state.party.runNumber;
  return runsAhead === 0 ? tickOf(before) - tickOf(after) : runsAhead > 0 ? 0 : Infinity;
}

export const heroesOf = ({ world }: RoomSnapshot): object[] =>
  world?.heroes.map(({ id, kind, weapon, x, y, hp }) => ({ id, kind, weapon, x, y, hp })) ?? [];

/** Makes a request again for as long as its server is away, as a person would. */
function persist<Answer>(what: string, ask: () => Promise<Answer>): Promise<NonNullable<Answer>> {
  const excuse = (error: unknown): undefined => {
    if (error instanceof RefusedError && WORTH_RETRYING.includes(error.refusal)) return undefined;
    throw new Error(`Never got to where ${what}`, { cause: error });
  };
  return until(what, () => ask().catch(excuse), RETRYING) as Promise<NonNullable<Answer>>;
}

/** A player or a spectator on the game's own netcode, which notes what it is shown. */
export class Observer {
  session!: RoomSession;
  readonly outages: Outage[] = [];
  /** Set from `enter` until `leave`, except while its run is saved. */
  isPresent = false;
  private lost: Pick<Outage, "before" | "isSave"> | undefined;
  private wasGone = false;
  private seen: RoomSnapshot | undefined;
  private readonly heroesAt = new Map<string, object[]>();
  private frames: NodeJS.Timeout | undefined;
  private bot: RemoteBot | undefined;

  constructor(
    readonly name: string,
    private readonly url: string,
    private readonly onState: (state: RoomSnapshot) => void = () => undefined,
  ) {}

  /** It sends no input until `play`. A second entry continues a saved run. */
  async enter(entry: Entry): Promise<void> {
    const repeatable = withEntryId(entry);
    this.session = await persist(`${this.name} is let in`, () => connect(this.url, repeatable));
    this.isPresent = true;
    this.session.onChange(() => this.look());
    this.look();
    this.frames = setInterval(() => this.look(), TICK_MS);
  }

  /** The room takes it for a person. An `idle` one stands still. */
  play(persona: PersonaName | "idle", seed: number): void {
    const { session } = this;
    if (persona !== "idle") {
      const bot = { persona, restrictions: [] };
      this.bot = new RemoteBot(session, { serverUrl: this.url, bot, seed, playsOn: false });
      return;
    }
    clearInterval(this.frames);
    this.frames = setInterval(() => {
      this.look();
      session.drive(performance.now(), { readInput: () => IDLE_INPUT });
    }, TICK_MS);
  }

  /**
   * Waits through any number of faults, and rejects if the session ends first. It sends `command` once on each
   * connection, because a crash can lose one.
   */
  async until(what: string, holds: (session: RoomSession) => unknown, command?: PartyCommand): Promise<void> {
    let sentAfter: number | undefined;
    const check = (): boolean => {
      const { session, outages } = this;
      if (holds(session)) return true;
      if (session.refusal) throw new Error(`${this.name} was sent away as ${session.refusal} before ${what}`);
      if (!command || session.reconnecting || sentAfter === outages.length) return false;
      sentAfter = outages.length;
      session.send(command);
      return false;
    };
    await until(what, check, { patienceMs: Infinity });
  }

  describe(): string {
    const { party, state, reconnecting, refusal } = this.session;
    const link = refusal ?? (reconnecting ? "reconnecting" : "connected");
    return `${this.name} (${link}, run ${party.runNumber} ${party.status} at tick ${state.world?.tick})`;
  }

  leave(): void {
    clearInterval(this.frames);
    this.bot?.stop();
    if (this.isPresent) this.session.leave();
    this.isPresent = false;
    this.bot = undefined;
  }

  private get sight(): Sight {
    const { state, seat, seatToken, party } = this.session;
    const { kind, mode, difficulty, isPublic, invite } = party;
    const seats = party.seats.map(({ seat, name, bot }) => ({ seat, name, bot }));
    const identity = { kind, mode, difficulty, isPublic, invite, seats, seat };
    return { atMs: monotonicMs(), state, identity, seatToken };
  }

  private look(): void {
    const { state, reconnecting, refusal, seat } = this.session;
    if (state !== this.seen) {
      // A hero's own timeline trails the world's, and catches up as a room is put aside.
      const moment = [state.party.runNumber, state.world?.tick, state.world?.heroes.map(({ tick }) => tick)].join();
      if (this.lost) {
        // A spectator can be away while the run is played again, and so may remember ticks that have been replaced.
        // In an upgrade step, a choice changes a hero between two ticks.
        const isComparable = seat !== undefined && state.party.status === "paused" && !state.world?.upgradeStep;
        const heroesThen = isComparable ? this.heroesAt.get(moment) : undefined;
        this.outages.push({ ...this.lost, after: this.sight, heroesThen });
        this.heroesAt.clear();
        this.lost = undefined;
      }
      this.heroesAt.set(moment, heroesOf(state));
      this.onState((this.seen = state));
    }
    const isGone = reconnecting || refusal !== undefined;
    if (isGone && !this.wasGone) this.lost = { before: this.sight, isSave: refusal === "saved" };
    this.wasGone = isGone;
  }
}
