import type { PickupView } from "../../../../shared/protocol/view.ts";
import { INK, line, type Shape } from "../art/shape.ts";
import { SHAPES } from "../art/shapes.ts";
import type { PersistentLayer } from "../attacks/attack-look.ts";
import { wave } from "../effects/animations.ts";
import type { EffectAnimation, HeroEffect } from "../effects/hero-effect-pool.ts";
import type { HeroFigure } from "../heroes/hero-figure.ts";
import type { RenderScene } from "../scene.ts";

/** The colours of abilities' effects. None is the red of danger. */
export const HUES = {
  blood: 0xff8fb4,
  life: 0x7cf0a0,
  fire: 0xffb03e,
  gold: 0xffd84f,
  steel: 0xd5e2f5,
  wind: 0x8ff5e4,
  ice: 0xa8e4ff,
  spark: 0x7fb8ff,
  abyss: 0xa98bff,
  song: 0xf0a8ff,
} as const;

/** Plays these animations together for `ms`. Keep it small if it fires on every beat. */
export const effect = (hue: keyof typeof HUES, ms: number, ...animations: readonly EffectAnimation[]): HeroEffect => ({
  ms,
  tint: HUES[hue],
  animations,
});

/** The default export of content/abilities/<id>/look.ts. */
export interface AbilityLook {
  /** SVG path data on a 24 px grid, to be stroked 2 px wide. */
  readonly icon: string;
  /** What its `ability` event looks like. Shots that it fires take this effect's colour. */
  readonly effect: HeroEffect;
  /** Further shapes that it draws. */
  readonly art?: unknown;
  /** Its counter is 1 or 0, for ready or spent. Any other counter is shown as a number of stacks. */
  readonly isCharge?: boolean;
  /** The colour in which an enemy flashes when this ability hits it. */
  readonly hitTint?: number;
  /** Draws the pickups that it leaves, by their kind. */
  readonly pickups?: Readonly<Record<string, (scene: RenderScene, pickup: PickupView) => void>>;
  /** Drawn on each standing hero who has the ability. */
  drawAura?(scene: RenderScene, hero: HeroFigure): void;
  /** The layer is drawn on the ground, under the figures. */
  createLayer?(): PersistentLayer;
}

/** Icons are drawn on a square of this side. */
const ICON_GRID = 24;

/** Parts of an icon's path, about (x, y). */
export const iconCircle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}A${r} ${r} 0 0 1 ${x + r} ${y}A${r} ${r} 0 0 1 ${x - r} ${y}z`;
export const iconDiamond = (x: number, y: number, r: number): string =>
  `M${x} ${y - r}l${r} ${r}l${-r} ${r}l${-r} ${-r}z`;

/** An icon as a shape for an effect, so that a player can tell which ability has fired. List it in the look's `art`. */
export function iconShape(icon: string): Shape {
  const paint = (context: CanvasRenderingContext2D): void => {
    context.translate(-ICON_GRID / 2, -ICON_GRID / 2);
    for (const step of [line("", 5.4, INK), line("", 2.2)]) step.paint(context, new Path2D(icon));
  };
  const half = ICON_GRID / 2 + 3;
  return { left: -half, right: half, top: -half, bottom: half, steps: [{ path: "", spread: 0, paint }] };
}

/** For an ability that has no look. */
export const DEFAULT_ABILITY_LOOK: AbilityLook = {
  icon: iconDiamond(12, 12, 9) + iconDiamond(12, 12, 3),
  effect: effect("steel", 400, wave(SHAPES.glint, 5, 56)),
};
