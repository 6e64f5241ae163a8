import { beatToTick } from "../../../shared/time/ticks.ts";
import type { Hero, Run } from "../world.ts";

/** The wounds of heroes who have left. Newcomers take them over, so that leaving and coming back is no cure. */
export class Vacancies {
  private open: { readonly untilTick: number; readonly hpShare: number }[] = [];

  constructor(private readonly run: Run) {}

  vacate({ hp, maxHp }: Hero): void {
    const { world, rules } = this.run;
    this.open.push({ untilTick: world.tick + beatToTick(rules.coop.woundBeats), hpShare: hp / maxHp });
  }

  /** Gives a newcomer the share of HP of the last to leave, but never less than a revive would. */
  fill(hero: Hero): void {
    const { world, rules } = this.run;
    this.open = this.open.filter(({ untilTick }) => untilTick > world.tick);
    const vacancy = this.open.pop();
    if (vacancy) hero.hp = hero.maxHp * Math.max(vacancy.hpShare, rules.coop.reviveHp);
  }
}
