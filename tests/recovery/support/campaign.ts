import { setTimeout as sleep } from "node:timers/promises";
import { JOURNAL_MS } from "../../../server/recovery/journal.ts";
import { Random } from "../../../shared/random.ts";
import { TICK_MS, TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import { dealFaults } from "./faults.ts";
import { Injector } from "./injector.ts";
import { PlayedRoom } from "./played-room.ts";
import { askTwice, continueSave, expectListed, saveAfter } from "./saves.ts";
import { SCENARIOS, type Scenario } from "./scenarios.ts";
import type { Site, Topology } from "./site.ts";
import { until } from "./wait.ts";

/** Faults also come in count-ins. But a run that dies again and again without playing is rightly set aside. */
const MOST_BLOWS_IN_A_ROW = 2;
const RACES = 5;

/** Plays every scenario at once on a site while its faults are dealt, and then plays every run to its end. */
export class Campaign {
  readonly rooms: PlayedRoom[] = [];
  readonly injector: Injector;
  /** For each save that was asked for twice at once, how many different rooms were offered. */
  readonly roomsOffered: number[] = [];
  private readonly random: Random;
  private areFaultsOver = false;

  constructor(
    readonly site: Site,
    private readonly topology: Topology,
    private readonly seed: number,
  ) {
    this.random = new Random(seed, topology);
    const observers = (): PlayedRoom["observers"] => this.rooms.flatMap((room) => room.observers);
    this.injector = new Injector(site, observers, new Random(seed, `victims in ${topology}`));
  }

  async run(rounds: number): Promise<void> {
    const opened = await Promise.all(SCENARIOS.map((scenario) => this.open(scenario)));
    const faults = this.injectAll(rounds);
    const playing = opened.map(async (room) => {
      if (room.scenario.waits) await faults;
      await this.play(room);
    });
    await Promise.all([faults.then(() => this.raceToContinue()), ...playing]);
  }

  stop(): void {
    this.areFaultsOver = true;
    for (const room of this.rooms) room.leave();
  }

  private async injectAll(rounds: number): Promise<void> {
    let blows = 0;
    for (const fault of dealFaults(this.topology, this.random, rounds)) {
      this.injector.shiftClock();
      if (this.random.chance(0.3) || blows >= MOST_BLOWS_IN_A_ROW) {
        await this.untilPlayedOn();
        blows = 0;
      }
      await sleep(this.random.between(0, JOURNAL_MS));
      const { strikes } = await this.injector.inject(fault);
      if (fault.signal !== "SIGSTOP" || fault.absence !== "briefly") blows += strikes.length;
    }
    this.areFaultsOver = true;
  }

  /** Waits until every run has been played for longer than the journal's interval, or has ended or been saved. */
  private async untilPlayedOn(): Promise<void> {
    const playing = this.rooms
      .filter(({ first }) => first.isPresent)
      .map(({ first }) => {
        const { session } = first;
        const { runNumber } = session.party;
        const dueTick = (session.state.world?.tick ?? 0) + (1.25 * JOURNAL_MS) / TICK_MS;
        const hasPlayed = (): boolean =>
          session.refusal !== undefined ||
          session.party.runNumber !== runNumber ||
          ["lobby", "ended"].includes(session.party.status) ||
          (session.state.world?.tick ?? 0) >= dueTick;
        return until(() => `${first.describe()} plays on`, hasPlayed);
      });
    await Promise.all(playing);
  }

  private async open(scenario: Scenario): Promise<PlayedRoom> {
    const name = `${scenario.name} ${this.rooms.filter((room) => room.scenario === scenario).length + 1}`;
    const room = new PlayedRoom(name, scenario, this.site.url, new Random(this.seed, name));
    this.rooms.push(room);
    await room.open();
    return room;
  }

  private async play(room: PlayedRoom): Promise<void> {
    const { scenario } = room;
    const random = new Random(this.seed, `saves of ${room.name}`);
    await room.play();
    let runNumber = 1;
    do {
      await room.start(runNumber);
      while (
        scenario.saves &&
        !this.areFaultsOver &&
        (await saveAfter(room, random.between(1, 4) * TICKS_PER_SECOND))
      ) {
        await expectListed(this.site, room);
        await continueSave(room);
      }
      await room.untilEnded(runNumber);
      runNumber = room.first.session.party.runNumber + 1;
    } while (scenario.then === "rematch" && !this.areFaultsOver);
    room.leave();
    if (scenario.then === "newRoom" && !this.areFaultsOver) await this.play(await this.open(scenario));
  }

  /** With no fault under way, two different rooms can only mean that the save was continued twice. */
  private async raceToContinue(): Promise<void> {
    const scenario = SCENARIOS.find(({ saves, isRankable }) => saves && isRankable) as Scenario;
    const room = await this.open(scenario);
    for (let race = 0; race < RACES && (await saveAfter(room, 0)); race++) {
      this.roomsOffered.push(await askTwice(this.site, room));
      await continueSave(room);
    }
    await room.untilEnded(1);
    room.leave();
  }
}
