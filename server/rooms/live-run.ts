import { BEAT_MS, COUNT_IN_BEATS, TICK_MS, TICKS_PER_BEAT, tickToMs } from "../../shared/time/ticks.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import type { PartyState } from "../../shared/protocol/party.ts";
import {
  PATCH_TICKS,
  type RoomSnapshot,
  type RunResult,
  type SongView,
} from "../../shared/protocol/wire/room-state.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { Tallier } from "../../shared/stats/tally.ts";
import { PartySize } from "../replay/party-size.ts";
import { InputLog } from "../sim/input-log.ts";
import type { Simulation } from "../sim/simulation.ts";

/** Silence before a count-in, in which clients learn of it and schedule its first beat. */
const LEAD_IN_MS = 200;
/** A server that was held up for longer, as by sleep, counts in again instead of playing the gap in one go. */
const MAX_CATCH_UP_MS = 3000;

const PATCH_MS = tickToMs(PATCH_TICKS);
/**
 * Runs that start one after another wake together, so that the first warms the processor's caches for the rest. Each
 * such group wakes a little after the one before, so that a busy server's patches do not all fall due at once.
 */
const GROUP_SONGS = 32;
const GROUP_GAP_MS = 10;
let songsStarted = 0;

function startAfter(nowMs: number): number {
  const groupMs = (Math.floor(songsStarted++ / GROUP_SONGS) * GROUP_GAP_MS) % PATCH_MS;
  return groupMs + Math.ceil((nowMs + LEAD_IN_MS - groupMs) / PATCH_MS) * PATCH_MS;
}

/** Owns a simulation, and steps it one tick at a time with its heroes' input. */
export interface SimulationDriver {
  readonly simulation: Simulation;
  step(): void;
  isStoodInFor?(heroId: number, isShot: boolean): boolean;
}

/** A run kept in time with the server's monotonic clock. Ticks are counted from the song's origin, so none is lost. */
export class LiveRun<Driver extends SimulationDriver> {
  readonly driver: Driver;
  readonly log = new InputLog();
  isPaused = false;
  readonly partySize: PartySize = new PartySize(() => this.driver.simulation.view.heroes);
  result: RunResult | undefined;
  protected song: SongView;
  protected readonly tallier: Tallier = new Tallier((id, isShot) => this.driver.isStoodInFor?.(id, isShot) ?? false);
  private readonly unsent: GameEvent[] = [];

  constructor(
    private readonly rules: Rules,
    createDriver: (onEvent: (event: GameEvent) => void, log: InputLog) => Driver,
    nowMs: number,
    /** A run that has been made private never becomes public again. */
    public isPublic: boolean,
  ) {
    this.song = { originMs: startAfter(nowMs), playBeat: COUNT_IN_BEATS };
    this.driver = createDriver((event) => {
      this.tallier.add(event);
      this.partySize.note(event);
      this.unsent.push(event);
    }, this.log);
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
    return this.song.originMs + tickToMs((Math.floor(this.tick / PATCH_TICKS) + 1) * PATCH_TICKS);
  }

  /** Steps the world to the last patch's tick that has come due. */
  catchUp(nowMs: number): void {
    if (this.status !== "playing") return;
    if (nowMs - this.nextPatchMs > MAX_CATCH_UP_MS) this.countIn(this.tick, nowMs);
    const { simulation } = this.driver;
    const songTick = this.songTick(nowMs);
    const dueTick = songTick - (songTick % PATCH_TICKS);
    while (simulation.view.tick < dueTick && !simulation.view.outcome) this.driver.step();
    if (simulation.view.outcome) this.finish();
  }

  /** Resumes from the first beat at or after `fromTick`, after a count-in of one bar during which the world waits. */
  countIn(fromTick: number, nowMs: number): void {
    const playBeat = Math.max(COUNT_IN_BEATS, Math.ceil(fromTick / TICKS_PER_BEAT));
    this.song = { originMs: startAfter(nowMs) - (playBeat - COUNT_IN_BEATS) * BEAT_MS, playBeat };
    this.isPaused = false;
  }

  publish(party: PartyState): RoomSnapshot {
    const { rules, song, result } = this;
    return { party, rules, song, world: this.driver.simulation.view, result };
  }

  /** The events since the last call. */
  takeEvents(): readonly GameEvent[] {
    return this.unsent.splice(0);
  }

  protected finish(): void {
    this.result = { tally: this.tallier.run, hash: this.driver.simulation.hash() };
  }
}
