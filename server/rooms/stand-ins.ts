import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import { isStanding } from "../../shared/hero/status.ts";
import type { HeroInput } from "../../shared/protocol/input.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { isAwake } from "../bots/perception.ts";

/** How much fighting a ranked run may leave to a stand-in: enough for a few reloads. */
const ALLOWANCE_TICKS = 15 * TICKS_PER_SECOND;

/** Each list holds a map's entries, by hero id. JSON turns an undefined value in one into null. */
export interface StandInsSnapshot {
  readonly skippedSteps: [number, number | undefined | null][];
  readonly fought: [number, number][];
  readonly aloneTicks: number;
}

/** Tracks the heroes that a bot plays while their players are away, and limits the bot so that it cannot win a ranked run. */
export class StandIns {
  /** Whether the run can still reach a leaderboard that ranks by time. */
  isRace: () => boolean = () => false;
  /** For each hero that has a stand-in, the start tick of the last upgrade step that the stand-in skipped. */
  readonly skippedSteps = new Map<number, number | undefined>();
  private readonly fought = new Map<number, number>();
  private aloneTicks = 0;

  /** Whether stand-ins have fought with no player standing for longer than a ranked run allows. */
  get haveCarriedRun(): boolean {
    return this.aloneTicks > ALLOWANCE_TICKS;
  }

  snapshot(): StandInsSnapshot {
    return { skippedSteps: [...this.skippedSteps], fought: [...this.fought], aloneTicks: this.aloneTicks };
  }

  restore({ skippedSteps, fought, aloneTicks }: StandInsSnapshot): void {
    for (const [heroId, startTick] of skippedSteps) this.skippedSteps.set(heroId, startTick ?? undefined);
    for (const [heroId, ticks] of fought) this.fought.set(heroId, ticks);
    this.aloneTicks = aloneTicks;
  }

  has(heroId: number): boolean {
    return this.skippedSteps.has(heroId);
  }

  ticksFought(heroId: number): number {
    return this.fought.get(heroId) ?? 0;
  }

  forget(heroId: number): void {
    this.skippedSteps.delete(heroId);
    this.fought.delete(heroId);
  }

  /** Counts one tick of fighting. Time with no enemy awake, as in an upgrade step, does not count. */
  count({ enemies, heroes }: WorldView): void {
    if (this.skippedSteps.size === 0 || !enemies.some(isAwake)) return;
    const standing = heroes.filter(isStanding);
    for (const { id } of standing) if (this.has(id)) this.fought.set(id, this.ticksFought(id) + 1);
    if (standing.every(({ id }) => this.has(id))) this.aloneTicks++;
  }

  /** Removes a stand-in's Anchor presses. Past its allowance, it also removes attacks in a run that is ranked by time. */
  restrain(heroId: number, input: HeroInput): HeroInput {
    if (input.presses.length === 0 || !this.has(heroId)) return input;
    const mayAttack = this.ticksFought(heroId) <= ALLOWANCE_TICKS || !this.isRace();
    const presses = input.presses.filter(({ action }) => action === "dash" || (action !== "anchor" && mayAttack));
    return { ...input, presses };
  }
}
