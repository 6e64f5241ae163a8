import { randomBytes } from "node:crypto";
import { TICK_MS, tickToMs } from "../../shared/time/ticks.ts";
import { isKill, type GameEvent } from "../../shared/protocol/events.ts";
import type { PartyState } from "../../shared/protocol/party.ts";
import {
  PATCH_TICKS,
  type RoomSnapshot,
  type RunResult,
  type SongView,
} from "../../shared/protocol/wire/room-state.ts";
import type { TempoMap } from "../../shared/time/tempo-map.ts";
import { Tallier } from "../../shared/stats/tally.ts";
import { PartySize } from "../replay/party-size.ts";
import { InputLog } from "../sim/input-log.ts";
import type { Simulation } from "../sim/simulation.ts";

/** Silence before a count-in, in which clients learn of it and schedule its first beat. */
const LEAD_IN_MS = 200;
/** A server that was held up for longer, as by sleep, counts in again instead of playing the gap in one go. */
export const MAX_CATCH_UP_MS = 3000;

const PATCH_MS = tickToMs(PATCH_TICKS);
/**
 * Runs that start one after another wake together, so that the first warms the processor's caches for the rest. Each
 * such group wakes a little after the one before, so that a busy server's patches do not all fall due at once.
 */
const GROUP_RUNS = 32;
const GROUP_GAP_MS = 10;
/** A test in virtual time sets this back, so that its song does not start later for the runs of other tests. */
export const countIns = { started: 0 };

function startAfter(nowMs: number): number {
  const groupMs = (Math.floor(countIns.started++ / GROUP_RUNS) * GROUP_GAP_MS) % PATCH_MS;
  return groupMs + Math.ceil((nowMs + LEAD_IN_MS - groupMs) / PATCH_MS) * PATCH_MS;
}

/** A patch leaves on every beat and every `PATCH_TICKS` after it, so that what is decided on a beat is shown on it. */
function patchTickAfter(tick: number, tempo: TempoMap): number {
  const beat = tempo.beatOf(tick);
  return Math.min(tick + PATCH_TICKS - ((tick - tempo.tickOf(beat)) % PATCH_TICKS), tempo.tickOf(beat + 1));
}

/** Owns a simulation, and steps it one tick at a time with its heroes' input. */
export interface SimulationDriver {
  readonly simulation: Simulation;
  step(): void;
  isStoodInFor?(heroId: number, isShot: boolean): boolean;
}

/** A run kept in time with the server's monotonic clock. Ticks are counted from the song's origin, so none is lost. */
export class LiveRun<Driver extends SimulationDriver> {
  /** The run is stored under this id, whichever process it ends in. */
  id = randomBytes(16).toString("base64url");
  kills = 0;
  readonly driver: Driver;
  readonly log = new InputLog();
  isPaused = false;
  readonly partySize: PartySize = new PartySize(() => this.driver.simulation.view.heroes);
  result: RunResult | undefined;
  protected song: SongView;
  protected readonly tallier: Tallier = new Tallier((id, isShot) => this.driver.isStoodInFor?.(id, isShot) ?? false);
  private readonly unsent: GameEvent[] = [];
  private nextPatchTick: number;

  constructor(
    createDriver: (onEvent: (event: GameEvent) => void, log: InputLog) => Driver,
    nowMs: number,
    /** A run that has been made private never becomes public again. */
    public isPublic: boolean,
    scorer?: { add(event: GameEvent): void },
  ) {
    this.driver = createDriver((event) => {
      this.tallier.add(event);
      scorer?.add(event);
      this.partySize.note(event);
      if (isKill(event)) this.kills++;
      this.unsent.push(event);
    }, this.log);
    const { tempo } = this.driver.simulation;
    this.song = { originMs: startAfter(nowMs), playBeat: tempo.countInBeats };
    this.nextPatchTick = patchTickAfter(0, tempo);
  }

  get status(): "playing" | "paused" | "ended" {
    if (this.result) return "ended";
    return this.isPaused ? "paused" : "playing";
  }

  /** Whether bots played enough of the run to keep it off the leaderboards. */
  get hasBot(): boolean {
    return true;
  }

  get tick(): number {
    return this.driver.simulation.view.tick;
  }

  /** The latest tick that anyone can have seen. */
  songTick(nowMs: number): number {
    return this.isPaused ? this.tick : Math.max(this.tick, Math.floor((nowMs - this.song.originMs) / TICK_MS));
  }

  /** When the next patch falls due, on the server's clock. */
  get nextPatchMs(): number {
    return this.song.originMs + tickToMs(this.nextPatchTick);
  }

  /** Steps the world to the last patch's tick that has come due. */
  catchUp(nowMs: number): void {
    if (this.status !== "playing") return;
    if (nowMs - this.nextPatchMs > MAX_CATCH_UP_MS) this.countIn(this.tick, nowMs);
    const { simulation } = this.driver;
    const songTick = this.songTick(nowMs);
    const { view, tempo } = simulation;
    while (this.nextPatchTick <= songTick && !view.outcome) {
      while (view.tick < this.nextPatchTick && !view.outcome) this.driver.step();
      this.nextPatchTick = patchTickAfter(view.tick, tempo);
    }
    if (view.outcome) this.finish();
  }

  /** Resumes from the first beat at or after `fromTick`, after a count-in of one bar during which the world waits. */
  countIn(fromTick: number, nowMs: number): void {
    const { tempo } = this.driver.simulation;
    const playBeat = Math.max(tempo.countInBeats, tempo.nextBeat(fromTick));
    this.song = { originMs: startAfter(nowMs) - tempo.msAt(playBeat - tempo.countInBeats), playBeat };
    this.isPaused = false;
  }

  /** Puts off a start that clients have yet to be told of, so that they hear its whole count-in. */
  keepLeadIn(nowMs: number): void {
    if (this.status === "playing" && this.song.originMs - nowMs < LEAD_IN_MS / 2) this.countIn(this.tick, nowMs);
  }

  /** Pauses a run whose simulation was stepped outside `catchUp`, and sets its song to the tick that it has reached. */
  pauseAfterReplay(nowMs: number): void {
    const { view, tempo } = this.driver.simulation;
    this.isPaused = true;
    this.unsent.length = 0;
    this.nextPatchTick = patchTickAfter(view.tick, tempo);
    this.song = { ...this.song, originMs: nowMs - tickToMs(view.tick) };
    if (view.outcome) this.finish();
  }

  publish(party: PartyState): RoomSnapshot {
    const { spec, view } = this.driver.simulation;
    const { rules, tempo, level } = spec;
    return { party, rules, tempo, level, song: this.song, world: view, result: this.result };
  }

  /** The events since the last call. */
  takeEvents(): readonly GameEvent[] {
    return this.unsent.splice(0);
  }

  protected finish(): void {
    this.result = { tally: this.tallier.run, hash: this.driver.simulation.hash() };
  }
}
