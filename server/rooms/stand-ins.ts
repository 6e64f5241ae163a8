import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import { isStanding } from "../../shared/hero/status.ts";
import type { HeroInput } from "../../shared/protocol/input.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { isAwake } from "../bots/side-view/target-tracker.ts";

/** How much fighting a ranked run may leave to a stand-in: enough for a few reloads. */
const ALLOWANCE_TICKS = 15 * TICKS_PER_SECOND;

/** The heroes whose players are away, and how much a bot may do for them without winning the run for its party. */
export class StandIns {
  /** Whether the run is still in the running for a board that ranks by time. */
  isRace: () => boolean = () => false;
  /** For each hero that has a stand-in, the start of the upgrade step that it last passed. */
  readonly passed = new Map<number, number | undefined>();
  private readonly fought = new Map<number, number>();
  private aloneTicks = 0;

  /** They have fought on with no player on their feet for longer than a ranked run allows. */
  get haveCarriedRun(): boolean {
    return this.aloneTicks > ALLOWANCE_TICKS;
  }

  has(heroId: number): boolean {
    return this.passed.has(heroId);
  }

  ticksFought(heroId: number): number {
    return this.fought.get(heroId) ?? 0;
  }

  forget(heroId: number): void {
    this.passed.delete(heroId);
    this.fought.delete(heroId);
  }

  /** Each tick. Time with no enemy about, as in an upgrade step, is free. */
  count({ enemies, heroes }: WorldView): void {
    if (this.passed.size === 0 || !enemies.some(isAwake)) return;
    const standing = heroes.filter(isStanding);
    for (const { id } of standing) if (this.has(id)) this.fought.set(id, this.ticksFought(id) + 1);
    if (standing.every(({ id }) => this.has(id))) this.aloneTicks++;
  }

  /** A stand-in leaves anchors to the players. Past its allowance it holds its fire in a race, which it would speed up. */
  restrain(heroId: number, input: HeroInput): HeroInput {
    if (input.presses.length === 0 || !this.has(heroId)) return input;
    const mayAttack = this.ticksFought(heroId) <= ALLOWANCE_TICKS || !this.isRace();
    const presses = input.presses.filter(({ action }) => action === "dash" || (action !== "anchor" && mayAttack));
    return { ...input, presses };
  }
}
