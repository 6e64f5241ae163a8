import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import { COUNTDOWN_SECONDS } from "../../shared/protocol/growth.ts";
import type { PartyRun } from "./party-run.ts";

/** The most that a count-in waits for a page to draw. */
const FIRST_INPUT_MS = 10_000;
/** A step is held before its countdown can show, with a margin for a server that looks late. */
const STEP_HOLD_TICKS = (COUNTDOWN_SECONDS + 2) * TICKS_PER_SECOND;

/** Stops a solo run whenever its player is not there to play it. */
export class SoloPause {
  /** A run that waits for `input` goes on by itself when some comes. */
  private waitsFor: "input" | "resume" | undefined;
  /** Until when a count-in that has been put off would wait, on the server's clock. */
  heldUntilMs = 0;

  constructor(private readonly run: PartyRun) {}

  /** Puts the first count-in off without pausing, so that the page draws the run and not a menu. */
  awaitFirstInput(nowMs: number): void {
    this.heldUntilMs = nowMs + FIRST_INPUT_MS;
    this.run.countIn(0, this.heldUntilMs);
  }

  pause(until: "input" | "resume"): void {
    if (until === "resume" || !this.run.isPaused) this.waitsFor = until;
    this.run.isPaused = true;
    this.heldUntilMs = 0;
  }

  /** An upgrade step has a deadline for the sake of a party. A solo player is never hurried by it. */
  holdStep(): void {
    if (this.isStepRunningOut) this.pause("resume");
  }

  /** Returns whether the run went on. */
  noteInput(nowMs: number): boolean {
    if (nowMs < this.heldUntilMs) this.run.countIn(0, nowMs);
    this.heldUntilMs = 0;
    return this.waitsFor === "input" && this.resume(nowMs);
  }

  /** Returns whether the run went on. */
  resume(nowMs: number): boolean {
    const { run } = this;
    if (!run.isPaused || this.isStepRunningOut) return false;
    run.countIn(Math.max(run.driver.lastInputTick, run.driver.simulation.view.heroes[0]?.tick ?? 0), nowMs);
    this.waitsFor = undefined;
    return true;
  }

  private get isStepRunningOut(): boolean {
    const { upgradeStep: rest, tick, heroes } = this.run.driver.simulation.view;
    if (!rest || heroes[0]?.build?.ready) return false;
    // However short a tuning makes the step, its first half is played, so that its screen opens.
    return rest.deadlineTick - tick < Math.min(STEP_HOLD_TICKS, (rest.deadlineTick - rest.startTick) / 2);
  }
}
