import type { Button } from "../../../client/input/bindings.ts";
import { Bot } from "../../../server/bots/bot.ts";
import { parseBotSpec } from "../../../server/bots/spec.ts";
import { tickAt, TICKS_PER_SECOND, tickToMs } from "../../../shared/time/ticks.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import type { WorldView } from "../../../shared/protocol/view.ts";
import { median, until, wallMs } from "./clock.ts";
import type { BrowserRun } from "./run.ts";

/** Ticks further back than this are skipped after a stall. */
const BACKLOG_TICKS = 6;
const WAYS = { x: ["left", undefined, "right"], y: ["up", undefined, "down"] } as const;

/** Plays a page's run: the expert bot chooses from a spectator's view, keeps time by the kick, and works a device. */
export class BotPlayer {
  private readonly bot: Bot;
  /** The direction that was held on each tick. */
  private readonly steps: Point[] = [];
  private tick = 0;
  private roundingError: Point = { x: 0, y: 0 };
  private readonly walking: Partial<Record<keyof Point, Button>> = {};
  private readonly sent: Promise<unknown>[] = [];

  constructor(private readonly run: BrowserRun) {
    const { hero, frame } = run.spectator;
    const { rules, tempo, level } = frame;
    this.bot = new Bot({ heroId: hero.id, rules, tempo, level, seed: 1, spec: parseBotSpec("expert") });
  }

  async playUntil(what: string, isDone: () => boolean, limitMs?: number): Promise<void> {
    const step = (): boolean => {
      if (isDone()) return true;
      if (this.run.spectator.frame.view.outcome === "lost") throw new Error(`The run was lost before ${what}`);
      this.catchUp();
      return false;
    };
    await until(what, step, limitMs);
    this.walk({ x: 0, y: 0 }, wallMs());
    await Promise.all(this.sent.splice(0));
  }

  /** A stall of the machine spoils a press, so it can take more than one fight to land a Perfect. */
  playUntilPerfect(): Promise<void> {
    return this.playUntil("a Perfect", () => this.run.spectator.all("judge").some(({ grade }) => grade === "perfect"));
  }

  /** The song time of the page, whose music runs a little apart from a spectator's. */
  private songMsAt(nowMs: number): number | undefined {
    const songMs = this.run.spectator.songMsAt(nowMs);
    const gaps = this.run.audio.heard.kick.slice(-5).map((atMs) => {
      const kickMs = this.run.spectator.songMsAt(atMs) ?? 0;
      const { tempo } = this.run.spectator.frame;
      return kickMs - tempo.msAt(tempo.nearestBeat(kickMs));
    });
    return songMs === undefined ? undefined : songMs - (median(gaps) || 0);
  }

  private catchUp(): void {
    const nowMs = wallMs();
    const songMs = this.songMsAt(nowMs);
    if (songMs === undefined) return;
    const lastTick = tickAt(songMs) - 1;
    for (this.tick = Math.max(this.tick, lastTick - BACKLOG_TICKS); this.tick <= lastTick; this.tick++) {
      const input = this.bot.readInput(this.extrapolatedView(), this.tick);
      const tickMs = nowMs - songMs + tickToMs(this.tick);
      const way = this.keyedWay(input.moveX, input.moveY);
      this.walk(way, Math.min(tickMs - 8, nowMs));
      if (input.jump) this.tap("jump", tickMs - 8);
      for (const { action, atMs } of input.presses) this.tap(action, nowMs - songMs + atMs);
      this.steps[this.tick] = way;
    }
  }

  /**
   * Keys give eight directions. Among cover the rounding error is carried over, or a hero would push at a corner for
   * ever.
   */
  private keyedWay(moveX: number, moveY: number): Point {
    const carries = this.run.spectator.frame.view.room !== undefined;
    const [x, y] = carries ? [moveX + this.roundingError.x, moveY + this.roundingError.y] : [moveX, moveY];
    const way = { x: Math.round(x), y: Math.round(y) };
    this.roundingError = { x: x - way.x, y: y - way.y };
    return way;
  }

  /** A spectator sees the hero late, so the steps taken since are added. */
  private extrapolatedView(): WorldView {
    const { hero, frame } = this.run.spectator;
    const steps = this.steps.slice(Math.max(0, Math.ceil(hero.tick)));
    const along = (axis: keyof Point): number =>
      hero[axis] +
      (steps.reduce((sum, step) => sum + step[axis] / (Math.hypot(step.x, step.y) || 1), 0) * hero.speed) /
        TICKS_PER_SECOND;
    const own = { ...hero, x: along("x"), y: along("y") };
    return { ...frame.view, heroes: frame.view.heroes.with(0, own) };
  }

  private walk(toward: Point, atMs: number): void {
    for (const axis of ["x", "y"] as const) {
      const [held, way] = [this.walking[axis], WAYS[axis][toward[axis] + 1]];
      if (way === held) continue;
      if (held) this.sent.push(this.run.input.set(held, false, atMs));
      if (way) this.sent.push(this.run.input.set(way, true, atMs));
      this.walking[axis] = way;
    }
  }

  private tap(button: Button, atMs: number): void {
    this.sent.push(this.run.input.set(button, true, atMs), this.run.input.set(button, false, atMs));
  }
}
