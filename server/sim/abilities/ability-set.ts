import type { HeroHit } from "../../../shared/combat/context.ts";
import type { AbilityDefinition, Impact } from "../../../shared/content/ability.ts";
import {
  attributesOf,
  copyOfAttributes,
  emptyBuild,
  magazineFor,
  type Attributes,
} from "../../../shared/growth/attributes.ts";
import type { AttackTiming } from "../../../shared/hero/context.ts";
import { modifiersOf } from "../../../shared/hero/stats.ts";
import { isStanding } from "../../../shared/hero/status.ts";
import type { AbilityId, Build } from "../../../shared/protocol/growth.ts";
import type { HeroAct, HeroAttack } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import type { AbilityRules } from "../../../shared/rules/rules.ts";
import { exactDamage } from "../../../shared/rules/strength.ts";
import { lengthOf } from "../../../shared/space/geometry.ts";
import { STRIDE_TICKS } from "../../../shared/space/loops.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import type { AbilityBehavior } from "../state/ability-behavior.ts";
import type { HeroAbilities, Kill, Run } from "../state/run.ts";
import { isQuietRoom, type Enemy, type Hero, type Volley } from "../state/world.ts";
import { isMoving } from "../world/party.ts";
import { AbilityContext, SHOW_GAP_TICKS } from "./ability-context.ts";
import { addHooks, newHookLists } from "./hook-lists.ts";

type Context = AbilityContext<AbilityRules>;

interface Equipped {
  readonly definition: AbilityDefinition;
  readonly behavior: AbilityBehavior<Context>;
  readonly context: Context;
}

/** Runs one hero's build. It holds no state of its own: it is rebuilt from the hero's `build` and `abilityStates`. */
export class AbilitySet implements HeroAbilities {
  /** In the order of purchase. */
  private readonly equipped: Equipped[] = [];
  private readonly hooks = newHookLists();
  /** The tick of the half-beat that follows this beat. */
  private halfBeat = { beat: -1, tick: 0 };
  /** What upgrades alone give. Undefined for a hero with no build. */
  private own: Attributes | undefined;

  constructor(
    private readonly run: Run,
    readonly hero: Hero,
  ) {
    for (const id of hero.build?.abilities ?? []) this.equip(id);
    this.own = hero.build && attributesOf(hero.build, run.rules, hero.stats);
  }

  updateBuild(changes: Partial<Build>): void {
    const { hero, equipped } = this;
    const { rules, content } = this.run;
    const build = { ...(hero.build ?? emptyBuild()), ...changes };
    const added = build.abilities.slice(equipped.length);
    for (const { definition, behavior, context } of added.map((id) => this.equip(id))) {
      build.discount += (1 - build.discount) * (definition.discount?.(context.rules) ?? 0);
      behavior.onEquip?.(context);
    }
    if (added.some((id) => content.abilities.get(id).modify !== undefined))
      hero.modifiers = modifiersOf({ hero: hero.kind, weapon: hero.weapon }, build.abilities, rules, content);
    hero.build = build;
    this.own = attributesOf(build, rules, hero.stats);
    hero.magazine = hero.ammo = magazineFor(this.own.fireRate, hero.stats);
    this.adjust();
  }

  refit(): void {
    const { hero } = this;
    const { rules, content } = this.run;
    hero.modifiers = modifiersOf({ hero: hero.kind, weapon: hero.weapon }, hero.build?.abilities ?? [], rules, content);
    this.updateBuild({});
  }

  step(): void {
    const { hero } = this;
    const { tick } = hero;
    if (!this.own || !isStanding(hero)) return;
    if (tick % STRIDE_TICKS === 0 && this.hooks.onStride.length > 0) this.onStride();
    const { tempo } = this.run;
    const beat = tempo.beatOf(tick);
    const isOnBeat = tempo.isBeatTick(tick);
    if (beat !== this.halfBeat.beat) this.halfBeat = { beat, tick: tempo.tickOf(beat + 0.5) };
    if (isOnBeat) this.onBeat(beat);
    if (isOnBeat || tick === this.halfBeat.tick) this.adjust();
  }

  /** A hero who is down is not healed, nor is one who waits in a quiet room. */
  heal(hp: number): number {
    const { hero } = this;
    if (!isStanding(hero) || isQuietRoom(this.run.world)) return 0;
    const spare = Math.max(0, hero.hp + hp - hero.maxHp);
    hero.hp = Math.min(hero.maxHp, exactDamage(hero.hp + hp));
    return spare;
  }

  show(ability: AbilityId, { x, y }: Point, to: Point, radius: number): void {
    const { id, tick } = this.hero;
    this.run.emit({ type: "ability", t: tickToMs(tick), id, ability, x, y, toX: to.x, toY: to.y, radius });
  }

  attacking(move: HeroAttack, timing: AttackTiming): AttackTiming {
    let { power } = timing;
    for (const ability of this.equipped) {
      const { definition, behavior, context } = ability;
      const factor = definition.empower?.({ move, timing, tempo: this.run.tempo }, context.rules);
      if (factor !== undefined) trigger(ability);
      power *= (factor ?? 1) * (behavior.empower?.(context, move) ?? 1);
    }
    const empowered = { power, judgement: timing.judgement };
    for (const hook of this.hooks.onAttack) hook(move, empowered);
    return empowered;
  }

  guard(impact: Impact): void {
    const hit = { impact, hero: this.hero, isMoving: isMoving(this.hero), tempo: this.run.tempo };
    for (const ability of this.equipped) if (ability.definition.guard?.(hit, ability.context.rules)) trigger(ability);
  }

  fired(volley: Volley, timing: AttackTiming): void {
    for (const hook of this.hooks.onFire) hook(volley, timing);
  }

  acted(act: HeroAct): void {
    for (const hook of this.hooks.onAct) hook(act);
  }

  hit(enemy: Enemy, hit: HeroHit<Volley>): void {
    for (const hook of this.hooks.onHit) hook(enemy, hit);
  }

  damaged(hpLost: number): void {
    for (const hook of this.hooks.onDamage) hook(hpLost);
  }

  killed(kill: Kill): void {
    for (const hook of this.hooks.onKill) hook(kill);
  }

  hurt(damage: number): void {
    for (const hook of this.hooks.onHurt) hook(damage);
  }

  heldAnchor(): void {
    for (const hook of this.hooks.onHold) hook();
  }

  endRound(): void {
    for (const hook of this.hooks.onRoundEnd) hook();
    this.adjust();
  }

  enteredRoom(): void {
    for (const hook of this.hooks.onRoom) hook();
  }

  private equip(id: AbilityId): Equipped {
    const { run, hero } = this;
    const behavior = run.content.abilityBehavior(id) as AbilityBehavior<Context>;
    const state = (hero.abilityStates[id] ??= { shownTick: -SHOW_GAP_TICKS, memory: structuredClone(behavior.memory) });
    const context: Context = new AbilityContext(id, hero, run, state);
    const ability = { definition: run.content.abilities.get(id), behavior, context };
    this.equipped.push(ability);
    addHooks(this.hooks, behavior, context);
    return ability;
  }

  private onStride(): void {
    const stride = lengthOf(this.hero.velocityX, this.hero.velocityY) * STRIDE_TICKS;
    for (const hook of this.hooks.onStride) hook(stride);
  }

  private onBeat(beat: number): void {
    const { hero } = this;
    const { world, tempo } = this.run;
    const spare = this.heal((hero.regeneration * tempo.beatMs(beat - 1)) / 1000);
    if (spare > 0) for (const hook of this.hooks.onOverflow) hook(spare);
    if (hero.tick === world.flipTick) for (const hook of this.hooks.onFlip) hook();
    for (const hook of this.hooks.onBeat) hook(beat);
  }

  /** A change of max HP keeps the HP that is missing, but never downs or revives the hero. */
  private adjust(): void {
    const { hero, own } = this;
    if (!own) return;
    const total = copyOfAttributes(own);
    for (const hook of this.hooks.adjust) hook(total, own);
    if (isStanding(hero) && total.maxHp !== hero.maxHp) hero.hp = Math.max(1, hero.hp + total.maxHp - hero.maxHp);
    hero.maxHp = total.maxHp;
    hero.power = total.damage;
    hero.shots = total.fireRate;
    hero.regeneration = total.regeneration;
    hero.speed = Math.min(total.speed, this.run.rules.growth.topSpeed);
  }
}

function trigger({ behavior, context }: Equipped): void {
  if (behavior.onTrigger) behavior.onTrigger(context);
  else context.show();
}
