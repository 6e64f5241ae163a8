import { NO_TINT } from "../batch.ts";
import type { HeroFigure } from "../heroes/hero-figure.ts";
import { HeroEffectPool } from "./hero-effect-pool.ts";
import type { FightScene } from "../scene.ts";
import { BurstPool } from "./burst-pool.ts";
import type { BurstKind } from "./bursts.ts";
import type { CameraShake } from "./camera-shake.ts";
import { Popups, type Word } from "./popups.ts";

const MOST_HERO_EFFECTS = 48;
const MOST_COINS = 40;

/** Everything that an event can set off. In a party it favours the player's own hero, or the fight would be buried. */
export class EffectSinks {
  readonly underFigures = new BurstPool();
  readonly overEnemies = new BurstPool();
  readonly popups = new Popups();
  readonly heroEffects = new HeroEffectPool(MOST_HERO_EFFECTS);
  readonly gold = new HeroEffectPool(MOST_COINS);
  nowMs = 0;
  /** What keeps a hail of hits on a horde from burying it. */
  sparksThisFrame = 0;
  unisonMs = -Infinity;
  private ownId: number | undefined;
  private partySize = 1;

  constructor(readonly shake: CameraShake) {}

  begin({ nowMs, frame }: FightScene): void {
    this.nowMs = nowMs;
    this.sparksThisFrame = 0;
    this.ownId = frame.heroId;
    this.partySize = frame.view.heroes.length;
  }

  /** How many rows of tags a number has to clear. */
  get tagRows(): number {
    return this.partySize === 1 ? 0 : this.partySize - 0.5;
  }

  /** How much of the picture this hero's effects may take, from 0 to 1. A spectator has no favourite. */
  emphasisOf(hero: HeroFigure | undefined): number {
    if (this.partySize === 1 || hero?.view.id === this.ownId) return 1;
    return this.ownId === undefined ? 0.7 : 0.5;
  }

  burst(kind: BurstKind, x: number, y: number, size: number, tint = NO_TINT, heading = 0, delayMs = 0): void {
    const pool = kind.isUnderFigures ? this.underFigures : this.overEnemies;
    pool.add(kind, this.nowMs + delayMs, x, y, size, tint, heading);
  }

  /** Under the hero's feet, where nothing else is written. */
  say(hero: HeroFigure, word: Word, tint: number): void {
    if (this.emphasisOf(hero) === 1)
      this.popups.addWord(this.nowMs, hero.view.id, hero.x, hero.groundY + 34, word, tint);
  }

  /** The player feels their own hero's blows, and a spectator feels everyone's, more gently. */
  jolt(hero: HeroFigure, x: number, y: number): void {
    const share = this.ownId === undefined ? 0.6 : Number(this.ownId === hero.view.id);
    this.shake.add(this.nowMs, x * share, y * share);
  }
}
