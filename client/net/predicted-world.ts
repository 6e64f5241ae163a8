import { CATALOG } from "../../content/catalog.ts";
import { landSwing } from "../../shared/combat/hits-on-enemies.ts";
import { predictPower } from "../../shared/combat/predicted-abilities.ts";
import { pressAnchor, resolveHits } from "../../shared/combat/resolve-hits.ts";
import type { AttackTiming, HeroContext, HeroState, Target } from "../../shared/hero/context.ts";
import { fieldPhaseAt } from "../../shared/hero/era-field.ts";
import type { Swing } from "../../shared/hero/melee.ts";
import { stepHero } from "../../shared/hero/step.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import type { HeroInput } from "../../shared/protocol/input.ts";
import type { Action, HeroAct, Phase } from "../../shared/protocol/names.ts";
import type { HeroView } from "../../shared/protocol/actors.ts";
import type { Flight } from "../../shared/protocol/attacks.ts";
import type { Terrain } from "../../shared/protocol/space.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { canTake } from "../../shared/space/pickup.ts";
import type { Judgement } from "../../shared/time/grading.ts";
import type { TempoMap } from "../../shared/time/tempo-map.ts";
import { tickToMs } from "../../shared/time/ticks.ts";
import { PredictedCombat, type PredictionSetup } from "./predicted-combat.ts";

/** Steps a copy of the server's latest hero with the server's own code. It is the client's `HeroTimeline`. */
export class PredictedWorld implements HeroContext {
  readonly hero: HeroState;
  readonly rules: Rules;
  readonly tempo: TempoMap;
  readonly catalog = CATALOG;
  readonly terrain: Terrain;
  readonly combat: PredictedCombat;
  /** The ids of the pickups that the hero has reached. */
  readonly taken = new Set<number>();
  /** The due tick of an anchor that the hero has held. */
  heldTick: number | undefined;

  /** `earlier` is the prediction that this one replaces. */
  constructor(
    known: HeroView,
    private readonly setup: PredictionSetup,
    earlier: PredictedWorld | undefined,
  ) {
    ({ rules: this.rules, tempo: this.tempo } = setup);
    // A build can heal in ways that are not predicted, so the fall of a hero who has one waits for the server.
    this.hero = { ...known, minHp: known.build ? Math.max(known.minHp, Math.min(1, known.hp)) : known.minHp };
    this.combat = new PredictedCombat(this.hero, setup, earlier?.combat);
    this.terrain = this.combat.terrain;
    this.heldTick = earlier?.heldTick;
  }

  /** Returns the tick's events. */
  step(input: HeroInput): readonly GameEvent[] {
    const { hero, combat } = this;
    const { x, y } = hero;
    combat.events = [];
    stepHero(hero, input, this);
    combat.isHeroMoving = x !== hero.x || y !== hero.y;
    resolveHits(hero, combat);
    this.takePickups();
    return combat.events;
  }

  targets(): readonly Target[] {
    return this.combat.enemies;
  }

  phaseOf(hero: HeroView): Phase {
    const { heroes } = this.combat;
    return fieldPhaseAt(heroes, hero, hero.floorZ, hero.tick) ?? this.setup.snapshots.before(hero.tick).phase;
  }

  judged({ id, tick }: HeroView, action: Action, judgement: Judgement): void {
    const { grade, errorMs } = judgement;
    this.combat.emit({ type: "judge", t: tickToMs(tick), id, action, grade, errorMs });
    const world = this.setup.snapshots.before(tick);
    if (action === "anchor" && pressAnchor(this.hero, world, judgement, this.combat))
      this.heldTick = world.anchor?.dueTick;
  }

  acted({ id, tick }: HeroView, act: HeroAct): void {
    this.combat.emit({ type: "act", t: tickToMs(tick), id, act });
  }

  swung(hero: HeroState, move: Swing, timing: AttackTiming): void {
    landSwing(hero, move, predictPower(hero, move, timing, this), this.combat);
  }

  fired(hero: HeroState, flight: Flight, timing: AttackTiming): void {
    this.combat.addVolley(flight, predictPower(hero, "shoot", timing, this));
  }

  private takePickups(): void {
    const { hero, taken } = this;
    for (const pickup of this.setup.snapshots.newest.pickups) {
      if (taken.has(pickup.id) || !canTake(hero, pickup)) continue;
      taken.add(pickup.id);
      const { kind, x, y, value: gold } = pickup;
      if (kind === "shard") this.combat.emit({ type: "shard", t: tickToMs(hero.tick), id: hero.id, x, y, gold });
    }
  }
}
