import type { GameEvent } from "../../shared/protocol/events.ts";
import type { Difficulty } from "../../shared/protocol/names.ts";
import type { RunSetup } from "../game.ts";
import type { BotSpec } from "../bots/spec.ts";
import type { CallLog } from "../sim/simulation.ts";
import { LiveRun, type SimulationDriver } from "./live-run.ts";
import type { RoomController, RunToRestore } from "./room-controller.ts";
import type { Loadout } from "../../shared/content/catalog.ts";

/** How long the demo shows the end of a run before it starts the next. */
const INTERVAL_MS = 4000;

export interface WatchedRun extends Pick<RunSetup, "mode" | "level" | "tempo" | "rules" | "seed"> {
  readonly difficulty: Difficulty;
  readonly loadout?: Loadout | undefined;
  readonly bot: BotSpec;
  readonly party: number;
  readonly latencyMs: number;
}

export type BotRunConstructor = new (
  run: WatchedRun,
  onEvent: (event: GameEvent) => void,
  log: CallLog,
) => SimulationDriver;

export interface BotRoomOptions {
  readonly isPublic: boolean;
  /** Whether each run is followed by another, on the next seed. */
  readonly isEndless: boolean;
  /** How long the room stays open with no spectator. */
  readonly unwatchedMs: number;
}

export interface BotRoomSnapshot {
  readonly kind: "bots";
  readonly setup: WatchedRun;
  readonly options: BotRoomOptions;
  readonly runNumber: number;
}

/** Plays a `BotRun` in real time, from when the first spectator joins. It ends on the same hash as it would with no room. */
export class BotRoomController implements RoomController {
  run: LiveRun<SimulationDriver> | undefined;
  private runNumber = 0;
  private watchedMs: number;
  private playedMs = 0;

  constructor(
    private readonly BotRun: BotRunConstructor,
    private readonly setup: WatchedRun,
    private readonly options: BotRoomOptions,
    nowMs: number,
  ) {
    this.watchedMs = nowMs;
  }

  get revision(): number {
    return this.runNumber;
  }

  snapshot(): BotRoomSnapshot {
    return { kind: "bots", setup: this.setup, options: this.options, runNumber: this.runNumber };
  }

  /**
   * Has the bots play the stored run again as far as its log goes, which restores their own state too. It yields after
   * each tick, and throws if they now play differently.
   */
  *restore({ runNumber }: BotRoomSnapshot, stored: RunToRestore | undefined, now: () => number): Generator<undefined> {
    if (!stored) return;
    this.runNumber = runNumber - 1;
    const run = this.start(now());
    run.id = stored.id;
    while (run.log.length < stored.inputs.length && !run.driver.simulation.view.outcome) yield void run.driver.step();
    if (Buffer.compare(run.log.since(0), stored.inputs) !== 0)
      throw new Error("the bots now play this run differently");
    run.pauseAfterReplay(now());
    if (!run.result) run.countIn(run.tick, now());
  }

  skipStall(stallMs: number, nowMs: number): void {
    this.watchedMs = Math.min(nowMs, this.watchedMs + stallMs);
  }

  describe(): ReturnType<RoomController["describe"]> {
    const { mode, difficulty, party, bot, loadout } = this.setup;
    const seats = Array.from({ length: party }, (_, seat) => ({
      seat,
      name: "",
      bot: bot.persona,
      ready: true,
      away: false,
      ...loadout,
    }));
    const { runNumber, options, run } = this;
    const status = run?.status ?? "lobby";
    return {
      kind: "bots",
      status,
      mode,
      difficulty,
      isPublic: options.isPublic,
      isLobbyOpen: false,
      run: run && { mode, difficulty, unranked: "bot", fighters: run.result && seats },
      hostSeat: undefined,
      seats,
      runNumber,
    };
  }

  update(nowMs: number, spectators: number): boolean {
    const { run, options } = this;
    if (spectators === 0) return !(run && options.isEndless) && nowMs - this.watchedMs < options.unwatchedMs;
    this.watchedMs = nowMs;
    if (run?.status === "playing") this.playedMs = nowMs;
    else if (!run || (options.isEndless && nowMs - this.playedMs > INTERVAL_MS)) this.start(nowMs);
    return true;
  }

  private start(nowMs: number): LiveRun<SimulationDriver> {
    const setup = { ...this.setup, seed: this.setup.seed + this.runNumber++ };
    this.run = new LiveRun((onEvent, log) => new this.BotRun(setup, onEvent, log), nowMs, this.options.isPublic);
    return this.run;
  }
}
