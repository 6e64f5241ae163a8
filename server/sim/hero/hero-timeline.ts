import type { Judgement } from "../../../shared/time/grading.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import type { AttackTiming, HeroContext, Target } from "../../../shared/hero/context.ts";
import type { Swing } from "../../../shared/hero/melee.ts";
import { stepHero } from "../../../shared/hero/step.ts";
import type { HeroInput } from "../../../shared/protocol/input.ts";
import type { Action, HeroAct } from "../../../shared/protocol/names.ts";
import type { Flight, Terrain } from "../../../shared/protocol/view.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import type { CombatResolver } from "../combat/combat-resolver.ts";
import { meetBlows, meetShots } from "../combat/enemy-attacks.ts";
import { flyHeroShots, landSwing } from "../combat/hero-attacks.ts";
import { meetSeekers } from "../combat/seekers.ts";
import { addVolley } from "../combat/volleys.ts";
import { isTouchableAt, targetAt } from "../enemies/enemy.ts";
import { pressAnchor } from "../phase/time-anchor-event.ts";
import type { Hero, Run } from "../world.ts";
import { takePickups } from "./pickups.ts";
import { VolleyWatch } from "./volley-watch.ts";

/**
 * Steps heroes on the timelines that their players saw. The hero acts first, against enemies where they stood at that
 * tick, and only then meets that tick's blows and shots. So a dodge that worked on screen works here.
 */
export class HeroTimeline implements HeroContext {
  readonly rules: Rules;
  private readonly watches = new WeakMap<Hero, VolleyWatch>();

  constructor(
    private readonly run: Run,
    private readonly combat: CombatResolver,
  ) {
    this.rules = run.rules;
  }

  get terrain(): Terrain {
    return this.run.world.terrain;
  }

  step(hero: Hero, input: HeroInput): void {
    const { run, combat } = this;
    stepHero(hero, input, this);
    this.watchOf(hero).forEach((volley) => {
      if (volley.damageSpec) meetShots(run, combat, hero, volley, volley.damageSpec);
      else if (volley.timing) flyHeroShots(run, combat, hero, volley, volley.timing);
    });
    if (run.world.seekers.length > 0) meetSeekers(run, combat, hero);
    meetBlows(run, combat, hero);
    if (run.world.pickups.length > 0) takePickups(run, hero);
    hero.kit?.step();
  }

  targets({ tick }: Hero): readonly Target[] {
    return this.run.world.enemies.filter((enemy) => isTouchableAt(enemy, tick)).map((enemy) => targetAt(enemy, tick));
  }

  judged(hero: Hero, action: Action, judgement: Judgement): void {
    const { grade, errorMs } = judgement;
    this.run.emit({ type: "judge", t: tickToMs(hero.tick), id: hero.id, action, grade, errorMs });
    if (action === "anchor") pressAnchor(this.run, hero, judgement);
  }

  acted(hero: Hero, act: HeroAct): void {
    this.run.emit({ type: "act", t: tickToMs(hero.tick), id: hero.id, act });
    hero.kit?.acted(act);
  }

  swung(hero: Hero, attack: Swing, timing: AttackTiming): void {
    landSwing(this.run, this.combat, hero, attack, hero.kit?.attacking(attack, timing) ?? timing);
  }

  fired(hero: Hero, flight: Flight, timing: AttackTiming): void {
    const { kit } = hero;
    const volley = addVolley(
      this.run.world,
      flight,
      hero.id,
      "shoot",
      undefined,
      kit?.attacking("shoot", timing) ?? timing,
    );
    kit?.fired(volley);
  }

  private watchOf(hero: Hero): VolleyWatch {
    let watch = this.watches.get(hero);
    if (!watch) this.watches.set(hero, (watch = new VolleyWatch(this.run.world, hero, this.rules.hero.radius)));
    return watch;
  }
}
