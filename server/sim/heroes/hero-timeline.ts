import { landSwing } from "../../../shared/combat/hits-on-enemies.ts";
import { pressAnchor, resolveHits } from "../../../shared/combat/resolve-hits.ts";
import type { Catalog } from "../../../shared/content/catalog.ts";
import type { AttackTiming, HeroContext, Target } from "../../../shared/hero/context.ts";
import { fieldPhaseAt } from "../../../shared/hero/era-field.ts";
import type { Swing } from "../../../shared/hero/melee.ts";
import { stepHero } from "../../../shared/hero/step.ts";
import type { HeroInput } from "../../../shared/protocol/input.ts";
import type { Action, HeroAct, Phase } from "../../../shared/protocol/names.ts";
import type { Flight } from "../../../shared/protocol/attacks.ts";
import type { Terrain } from "../../../shared/protocol/space.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { STRIDE_TICKS } from "../../../shared/space/loops.ts";
import type { Judgement } from "../../../shared/time/grading.ts";
import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import type { CombatResolver } from "../combat/combat-resolver.ts";
import { addVolley } from "../combat/volleys.ts";
import type { HeroPlace, Run } from "../state/run.ts";
import type { Hero } from "../state/world.ts";
import { phaseAt } from "../world/phase.ts";
import { isHittableAt, targetAt } from "../world/position-history.ts";
import { takePickups } from "./pickups.ts";
import { tendFind } from "./weapon-finds.ts";

function measureVelocity(hero: Hero): void {
  hero.velocityX = (hero.x - hero.strideX) / STRIDE_TICKS;
  hero.velocityY = (hero.y - hero.strideY) / STRIDE_TICKS;
  hero.strideX = hero.x;
  hero.strideY = hero.y;
}

/** A teleport does not count as distance run. It ends the hero's field, and whatever its weapon had under way. */
export function teleport(hero: Hero, { x, y, z = 0 }: HeroPlace): void {
  hero.x = hero.strideX = hero.groundX = x;
  hero.y = hero.strideY = y;
  // A jump goes on from the new floor, and a fall ends.
  hero.z = z + Math.max(0, hero.z - hero.floorZ);
  hero.floorZ = z;
  hero.eraField = undefined;
  hero.weaponState = undefined;
}

/**
 * Steps heroes on the timelines that their players saw. A hero acts first, against enemies where they stood at that
 * tick, and only then meets that tick's attacks. So a dodge that worked on screen works here.
 */
export class HeroTimeline implements HeroContext {
  readonly rules: Rules;
  readonly tempo: TempoMap;
  readonly catalog: Catalog;

  constructor(
    private readonly run: Run,
    private readonly combat: CombatResolver,
  ) {
    ({ rules: this.rules, tempo: this.tempo, content: this.catalog } = run);
  }

  get terrain(): Terrain {
    return this.run.world.terrain;
  }

  step(hero: Hero, input: HeroInput): void {
    const { run } = this;
    stepHero(hero, input, this);
    resolveHits(hero, this.combat);
    if (run.world.pickups.length > 0) takePickups(run, hero);
    if (run.world.weaponFind) tendFind(run, hero, input);
    if (hero.tick % STRIDE_TICKS === 0) measureVelocity(hero);
    if (hero.build) run.abilitiesOf(hero).step();
  }

  targets({ tick }: Hero): readonly Target[] {
    const targets: Target[] = [];
    for (const enemy of this.run.world.enemies) if (isHittableAt(enemy, tick)) targets.push(targetAt(enemy, tick));
    return targets;
  }

  phaseOf(hero: Hero): Phase {
    const { world } = this.run;
    return fieldPhaseAt(world.heroes, hero, hero.floorZ, hero.tick) ?? phaseAt(world, hero.tick);
  }

  judged(hero: Hero, action: Action, judgement: Judgement): void {
    const { run } = this;
    const { anchor } = run.world;
    const { grade, errorMs } = judgement;
    run.emit({ type: "judge", t: tickToMs(hero.tick), id: hero.id, action, grade, errorMs });
    if (action !== "anchor") return;
    if (!pressAnchor(hero, { anchor, phase: phaseAt(run.world, hero.tick) }, judgement, this.combat) || !anchor) return;
    anchor.held = true;
    run.abilitiesOf(hero).heldAnchor();
  }

  acted(hero: Hero, act: HeroAct): void {
    this.run.emit({ type: "act", t: tickToMs(hero.tick), id: hero.id, act });
    this.run.abilitiesOf(hero).acted(act);
  }

  swung(hero: Hero, attack: Swing, timing: AttackTiming): void {
    landSwing(hero, attack, this.run.abilitiesOf(hero).attacking(attack, timing), this.combat);
  }

  fired(hero: Hero, flight: Flight, pressed: AttackTiming): void {
    const abilities = this.run.abilitiesOf(hero);
    const timing = abilities.attacking("shoot", pressed);
    const origin = { source: hero.id, move: "shoot", timing, pierces: hero.modifiers.pierces };
    abilities.fired(addVolley(this.run.world, flight, origin), timing);
  }
}
