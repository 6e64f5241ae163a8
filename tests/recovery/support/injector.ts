import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Random } from "../../../shared/random.ts";
import { AIMS, describeFault, type Fault } from "./faults.ts";
import type { GameProcess } from "./game-process.ts";
import type { Observer } from "./observer.ts";
import type { Strike } from "./sabotage.ts";
import type { Site } from "./site.ts";
import { monotonicMs, until } from "./wait.ts";

const FROZEN_MS = { briefly: [100, 3000], aboutLease: [4000, 7000] } as const;
const DAY_MS = 86_400_000;

/** One fault, from when it was set up until every client was back. */
export interface Incident {
  readonly fault: Fault;
  readonly fromMs: number;
  toMs?: number;
  /** A kill that is aimed at a recovery has two: the one that it recovers from, and its own. */
  readonly strikes: Strike[];
}

/** Does faults to a site's processes, one at a time, and puts them right again. */
export class Injector {
  readonly incidents: Incident[] = [];

  constructor(
    private readonly site: Site,
    private readonly observers: () => readonly Observer[],
    private readonly random: Random,
  ) {}

  /** The incident in which a client lost its room, if it did so at this time. */
  incidentAt(atMs: number): Incident | undefined {
    return this.incidents.findLast(({ fromMs }) => fromMs <= atMs);
  }

  /** Sets one process's wall clock back or forward, by anything from a second to a year. */
  shiftClock(): void {
    const ms = Math.round(1000 * ((365 * DAY_MS) / 1000) ** this.random.next());
    this.site.sabotage.shiftClock(this.pick().name, this.random.chance(0.5) ? ms : -ms);
  }

  async inject(fault: Fault): Promise<Incident> {
    const incident: Incident = { fault, fromMs: monotonicMs(), strikes: [] };
    this.incidents.push(incident);
    try {
      const victim = fault.aim ? await this.trap(incident, fault.aim) : await this.strike(incident, fault.signal);
      await (fault.signal === "SIGSTOP" ? this.thaw(victim, fault) : this.revive(victim, fault));
      await this.site.untilServing();
      await this.untilAllHeard();
    } catch (cause) {
      throw new Error(`Fault ${this.incidents.length} (${describeFault(fault)}) was not survived`, { cause });
    }
    incident.toMs = monotonicMs();
    return incident;
  }

  private pick(): GameProcess {
    const { games } = this.site;
    return games[Math.floor(this.random.next() * games.length)] as GameProcess;
  }

  private async strike({ strikes }: Incident, signal: Fault["signal"]): Promise<GameProcess> {
    const picked = this.pick();
    const victim = (await picked.holdsRooms()) ? picked : (this.site.games.find((game) => game !== picked) ?? picked);
    victim.service.signal(signal);
    strikes.push({ name: victim.name, atMs: monotonicMs() });
    return victim;
  }

  private async trap(incident: Incident, { at, moment }: NonNullable<Fault["aim"]>): Promise<GameProcess> {
    const { sabotage, games } = this.site;
    const { signal } = incident.fault;
    assert(signal !== "SIGTERM");
    // A freeze waits for a save to be continued, which claims and restores a room too.
    const crashed = signal === "SIGKILL" && ["claim", "restore"].includes(at) && (await this.strike(incident, signal));
    if (crashed) await crashed.ended();
    sabotage.arm({ signal, pattern: AIMS[at], moment });
    if (crashed) await crashed.restart();
    const strike = await sabotage.sprung();
    incident.strikes.push(strike);
    return games.find(({ name }) => name === strike.name) as GameProcess;
  }

  private async thaw(victim: GameProcess, { absence }: Fault): Promise<void> {
    if (absence !== "pastLease") await sleep(this.random.between(FROZEN_MS[absence][0], FROZEN_MS[absence][1]));
    else if (this.site.games.length > 1) await this.untilAllHeard();
    else {
      await sleep(FROZEN_MS.aboutLease[1]);
      await until("every client has given up", () =>
        this.present.every(({ session }) => session.reconnecting || session.refusal),
      );
    }
    this.site.sabotage.release();
    victim.service.signal("SIGCONT");
  }

  private async revive(victim: GameProcess, { signal, absence }: Fault): Promise<void> {
    assert.deepEqual(await victim.ended(), signal === "SIGTERM" ? [0, null] : [null, "SIGKILL"]);
    this.site.sabotage.release();
    if (absence === "pastLease") await this.untilAllHeard();
    await victim.restart();
  }

  private get present(): Observer[] {
    return this.observers().filter(({ isPresent }) => isPresent);
  }

  /** Waits until every client hears from a server twice. The first time may be what was sent before the fault. */
  private async untilAllHeard(): Promise<void> {
    const hear = async (observer: Observer): Promise<void> => {
      const { session } = observer;
      for (let times = 0; times < 2; times++) {
        const { bytesDown } = session;
        const isHeard = (): boolean => !session.reconnecting && session.bytesDown !== bytesDown;
        await until(
          () => `${observer.describe()} is back`,
          () => !observer.isPresent || observer.session !== session || session.refusal || isHeard(),
        );
      }
    };
    await Promise.all(this.present.map(hear));
  }
}
