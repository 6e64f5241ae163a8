import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import { COUNTDOWN_SECONDS } from "../../shared/protocol/growth.ts";
import type { PartyRun } from "./party-run.ts";

/** The longest that the first count-in waits for a page to draw. */
const FIRST_INPUT_MS = 10_000;
/** The run pauses this long before an upgrade step's deadline: before the countdown shows, even if the check runs late. */
const STEP_HOLD_TICKS = (COUNTDOWN_SECONDS + 2) * TICKS_PER_SECOND;

/** Pauses a solo run whenever its player is not there to play it. */
export class SoloPause {
  /** When a postponed first count-in will start if no input comes, on the server's clock. */
  heldUntilMs = 0;

  constructor(
    private readonly run: PartyRun,
    /** What ends the pause: any input from the player, or only a `resume` command. */
    public waitsFor?: "input" | "resume",
  ) {}

  /** Postpones the first count-in without pausing, so that the page draws the run and not a menu. */
  awaitFirstInput(nowMs: number): void {
    this.heldUntilMs = nowMs + FIRST_INPUT_MS;
    this.run.countIn(0, this.heldUntilMs);
  }

  pause(until: "input" | "resume"): void {
    if (until === "resume" || !this.run.isPaused) this.waitsFor = until;
    this.run.isPaused = true;
    this.heldUntilMs = 0;
  }

  /** Pauses before an upgrade step's deadline, which exists for a party and must not hurry a solo player. */
  holdStep(): void {
    if (this.isStepRunningOut) this.pause("resume");
  }

  /** Returns whether the input ended a pause. */
  noteInput(nowMs: number): boolean {
    if (nowMs < this.heldUntilMs) this.run.countIn(0, nowMs);
    this.heldUntilMs = 0;
    return this.waitsFor === "input" && this.resume(nowMs);
  }

  /** Returns whether the run resumed. */
  resume(nowMs: number): boolean {
    const { run } = this;
    if (!run.isPaused || this.isStepRunningOut) return false;
    run.countIn(Math.max(run.driver.lastInputTick, run.driver.simulation.view.heroes[0]?.tick ?? 0), nowMs);
    this.waitsFor = undefined;
    return true;
  }

  private get isStepRunningOut(): boolean {
    const { upgradeStep, tick, heroes } = this.run.driver.simulation.view;
    if (!upgradeStep || heroes[0]?.build?.ready) return false;
    // However short a tuning makes the step, its first half is played, so that its screen opens.
    return (
      upgradeStep.deadlineTick - tick <
      Math.min(STEP_HOLD_TICKS, (upgradeStep.deadlineTick - upgradeStep.startTick) / 2)
    );
  }
}
