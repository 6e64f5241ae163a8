import type { Point } from "../../../../shared/protocol/space.ts";
import { NO_TINT } from "../batch.ts";
import type { HeroFigure } from "../heroes/hero-figure.ts";
import type { RenderScene } from "../scene.ts";
import { coin } from "./animations.ts";
import { BurstPool } from "./burst-pool.ts";
import type { BurstKind } from "./bursts.ts";
import type { CameraShake } from "./camera-shake.ts";
import { HeroEffectPool, type HeroEffect } from "./hero-effect-pool.ts";
import { Popups, type PopupWord } from "./popups.ts";

const MOST_HERO_EFFECTS = 48;
const MOST_COINS = 40;
const COIN: HeroEffect = { ms: 760, tint: NO_TINT, animations: [coin] };

/**
 * The pools into which events put their effects. In a party they favour the player's own hero, or effects would hide
 * the fight.
 */
export class EffectSinks {
  readonly underFigures = new BurstPool();
  readonly overEnemies = new BurstPool();
  readonly popups = new Popups();
  readonly heroEffects = new HeroEffectPool(MOST_HERO_EFFECTS);
  readonly gold = new HeroEffectPool(MOST_COINS);
  nowMs = 0;
  /** These two limit the effects of many hits on a horde. */
  sparksThisFrame = 0;
  unisonMs = -Infinity;
  private ownId: number | undefined;
  private partySize = 1;
  private front: HeroFigure | undefined;

  constructor(readonly shake: CameraShake) {}

  /** `front` is the player's own hero, or for a spectator the one nearest the camera. */
  begin({ nowMs, frame }: RenderScene, front: HeroFigure | undefined): void {
    this.front = front;
    this.nowMs = nowMs;
    this.sparksThisFrame = 0;
    this.ownId = frame.heroId;
    this.partySize = frame.view.heroes.length;
  }

  /** How many rows of name tags a damage number has to clear. */
  get tagRows(): number {
    return this.partySize === 1 ? 0 : this.partySize - 0.5;
  }

  /** How strongly this hero's effects are shown, from 0 to 1. A spectator sees all heroes alike. */
  emphasisOf(hero: HeroFigure | undefined): number {
    if (this.partySize === 1 || hero?.view.id === this.ownId) return 1;
    return this.ownId === undefined ? 0.7 : 0.5;
  }

  burst(kind: BurstKind, x: number, y: number, size: number, tint = NO_TINT, heading = 0, delayMs = 0): void {
    const pool = kind.isUnderFigures ? this.underFigures : this.overEnemies;
    pool.add(kind, this.nowMs + delayMs, x, y, size, tint, heading);
  }

  /** Every hero is paid for a kill, but its coins fly only to the hero in front. */
  dropCoins({ x, y }: Point, count: number): void {
    for (let index = 0; this.front && index < count; index++)
      this.gold.add(COIN, this.nowMs, this.front, { x, y, toX: x, toY: y, radius: 0 });
  }

  /** Shows a word under the hero's feet, where nothing else is written. */
  say(hero: HeroFigure, word: PopupWord, tint: number): void {
    if (this.emphasisOf(hero) === 1)
      this.popups.addWord(
        this.nowMs,
        hero.view.id,
        hero.x,
        Math.min(hero.groundY, hero.y + hero.view.stats.jump.height) + 34,
        word,
        tint,
      );
  }

  /** The camera shakes for the player's own hero. A spectator's shakes for every hero, more gently. */
  shakeFor(hero: HeroFigure, x: number, y: number): void {
    const share = this.ownId === undefined ? 0.6 : Number(this.ownId === hero.view.id);
    this.shake.add(this.nowMs, x * share, y * share);
  }
}
