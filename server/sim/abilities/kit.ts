import { BEAT_MS, beatOf, isBeatTick, TICKS_PER_BEAT, tickToMs } from "../../../shared/time/ticks.ts";
import { attributesOf, emptyBuild, magazineFor, type Attributes } from "../../../shared/growth/attributes.ts";
import type { AttackTiming } from "../../../shared/hero/context.ts";
import { isStanding } from "../../../shared/hero/status.ts";
import { TRAITS } from "../../../shared/hero/traits.ts";
import type { AbilityId, Build } from "../../../shared/protocol/growth.ts";
import type { HeroAct, HeroAttack } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/view.ts";
import { exactDamage } from "../../../shared/rules/strength.ts";
import { lengthOf } from "../../../shared/space/geometry.ts";
import { STRIDE_TICKS } from "../../../shared/space/loops.ts";
import type { HeroHit } from "../combat/combat-resolver.ts";
import { isQuietRoom, type Enemy, type Hero, type Run, type Volley } from "../world.ts";
import { Bearer } from "./bearer.ts";
import { makeAbility } from "./catalogue.ts";
import type { Hooks, Impact, Kill } from "./hooks.ts";

const ADJUST_TICKS = TICKS_PER_BEAT / 2;

type HookLists = { [Name in keyof Hooks]-?: NonNullable<Hooks[Name]>[] };

const noHooks = (): HookLists => ({
  ...{ adjust: [], onStride: [], onBeat: [], onAct: [], empower: [], onAttack: [], onFire: [], onHit: [] },
  ...{ onWound: [], onKill: [], guard: [], onHurt: [], onOverflow: [], onHold: [], onFlip: [], onRoundEnd: [] },
  onRoom: [],
});

/** One hero's build at work: it keeps the hero's figures up to date, and tells its abilities what happens. */
export class Kit {
  /** How the hero has moved lately, in px per tick. */
  driftX = 0;
  driftY = 0;
  readonly #run: Run;
  readonly #hero: Hero;
  readonly #hooks = noHooks();
  #own: Attributes;
  #total: Attributes;
  private lastX: number;
  private lastY: number;

  constructor(run: Run, hero: Hero) {
    this.#run = run;
    this.#hero = hero;
    hero.build = emptyBuild();
    this.#own = this.#total = attributesOf(hero.build, run.rules);
    this.lastX = hero.x;
    this.lastY = hero.y;
  }

  get build(): Build {
    return this.#hero.build ?? emptyBuild();
  }

  /** Abilities are only ever added. */
  rebuild(changes: Partial<Build>): void {
    const hero = this.#hero;
    const added = changes.abilities?.slice(this.build.abilities.length) ?? [];
    hero.build = { ...this.build, ...changes };
    for (const id of added) this.equip(id);
    this.#own = attributesOf(hero.build, this.#run.rules);
    hero.magazine = hero.ammo = magazineFor(this.#own.fireRate, this.#run.rules);
    this.adjust();
  }

  /** After each of the hero's ticks. */
  step(): void {
    const hero = this.#hero;
    const { tick } = hero;
    if (tick % STRIDE_TICKS !== 0) return;
    this.driftX = (hero.x - this.lastX) / STRIDE_TICKS;
    this.driftY = (hero.y - this.lastY) / STRIDE_TICKS;
    this.lastX = hero.x;
    this.lastY = hero.y;
    if (!isStanding(hero)) return;
    for (const hook of this.#hooks.onStride) hook(lengthOf(this.driftX, this.driftY) * STRIDE_TICKS);
    if (isBeatTick(tick)) this.onBeat();
    if (tick % ADJUST_TICKS === 0) this.adjust();
  }

  /** Returns what there was no room for. A hero who is down is not healed, nor one who waits in a quiet room. */
  heal(hp: number): number {
    const hero = this.#hero;
    if (!isStanding(hero) || isQuietRoom(this.#run.world)) return 0;
    const spare = Math.max(0, hero.hp + hp - hero.maxHp);
    hero.hp = Math.min(hero.maxHp, exactDamage(hero.hp + hp));
    return spare;
  }

  show(ability: AbilityId, { x, y }: Point, to: Point, radius: number): void {
    const { id, tick } = this.#hero;
    this.#run.emit({ type: "ability", t: tickToMs(tick), id, ability, x, y, toX: to.x, toY: to.y, radius });
  }

  /** Returns the effort with what abilities add to it. */
  attacking(move: HeroAttack, { power, judgement }: AttackTiming): AttackTiming {
    const timing = { power, judgement };
    for (const hook of this.#hooks.empower) timing.power *= hook(move, timing);
    for (const hook of this.#hooks.onAttack) hook(move, timing);
    return timing;
  }

  fired(volley: Volley): void {
    if (volley.timing) for (const hook of this.#hooks.onFire) hook(volley, volley.timing);
  }

  acted(act: HeroAct): void {
    for (const hook of this.#hooks.onAct) hook(act);
  }

  hit(enemy: Enemy, hit: HeroHit): void {
    for (const hook of this.#hooks.onHit) hook(enemy, hit);
  }

  wounded(hpLost: number): void {
    for (const hook of this.#hooks.onWound) hook(hpLost);
  }

  killed(kill: Kill): void {
    for (const hook of this.#hooks.onKill) hook(kill);
  }

  guard(impact: Impact): void {
    for (const hook of this.#hooks.guard) hook(impact);
  }

  hurt(damage: number): void {
    for (const hook of this.#hooks.onHurt) hook(damage);
  }

  held(): void {
    for (const hook of this.#hooks.onHold) hook();
  }

  endRound(): void {
    for (const hook of this.#hooks.onRoundEnd) hook();
    this.adjust();
  }

  /** Being moved there is no run. */
  enteredRoom(): void {
    this.lastX = this.#hero.x;
    this.lastY = this.#hero.y;
    for (const hook of this.#hooks.onRoom) hook();
  }

  private equip(id: AbilityId): void {
    const hero = this.#hero;
    const hooks = makeAbility(id, new Bearer(id, hero, this, this.#run), this.#run.rules);
    for (const [name, hook] of Object.entries(hooks)) (this.#hooks[name as keyof Hooks] as unknown[]).push(hook);
    if (id in TRAITS) hero.traits |= TRAITS[id as keyof typeof TRAITS];
  }

  private onBeat(): void {
    const { tick } = this.#hero;
    const spare = this.heal((this.#total.regeneration * BEAT_MS) / 1000);
    if (spare > 0) for (const hook of this.#hooks.onOverflow) hook(spare);
    if (tick === this.#run.world.flipTick) for (const hook of this.#hooks.onFlip) hook();
    for (const hook of this.#hooks.onBeat) hook(beatOf(tick));
  }

  /** A change of max HP keeps the HP that is missing, but never fells or revives. */
  private adjust(): void {
    const hero = this.#hero;
    const total = (this.#total = { ...this.#own });
    for (const hook of this.#hooks.adjust) hook(total, this.#own);
    if (isStanding(hero) && total.maxHp !== hero.maxHp) hero.hp = Math.max(1, hero.hp + total.maxHp - hero.maxHp);
    hero.maxHp = total.maxHp;
    hero.power = total.damage;
    hero.shots = total.fireRate;
    hero.speed = Math.min(total.speed, this.#run.rules.growth.topSpeed);
  }
}
