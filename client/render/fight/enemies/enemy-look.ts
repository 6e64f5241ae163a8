import type { GameEvent } from "../../../../shared/protocol/events.ts";
import type { Phase, Strength } from "../../../../shared/protocol/names.ts";
import type { EnemyView } from "../../../../shared/protocol/actors.ts";
import type { WarningView } from "../../../../shared/protocol/view.ts";
import type { Rules } from "../../../../shared/rules/rules.ts";
import type { Palette } from "../../palette.ts";
import type { Shape } from "../art/shape.ts";
import type { AttackLook } from "../attacks/attack-look.ts";
import type { SpriteBatch } from "../batch.ts";
import type { EffectSinks } from "../effects/effect-sinks.ts";
import type { Rig } from "../rig/rig.ts";
import type { RenderScene } from "../scene.ts";
import type { EnemyFigure } from "./enemy-figure.ts";

/** What an enemy looks like apart from its pose. */
export interface Appearance {
  readonly strength: Strength;
  readonly phase: Phase;
  readonly palette: Palette;
  /** The song's beat, fractional. */
  readonly beat: number;
  readonly isDormant: boolean;
  /** A boss's stage, from 1. */
  readonly stage: number;
  readonly variant?: EnemyView["variant"] | undefined;
  readonly affix?: EnemyView["affix"];
}

/** How a figure is framed in its square portrait. */
export interface PortraitFrame {
  /** The side of the square, in the art's px. */
  readonly side: number;
  /** Where the feet are, as shares of the side from the left and from the top. */
  readonly feetX: number;
  readonly feetY?: number;
}

export type EnemyPainter = (scene: RenderScene, figure: EnemyFigure) => void;

/** Poses one enemy, and holds whatever that needs from one frame to the next. */
export interface EnemyAnimator {
  /** Fills the figure's rig, which has just been emptied and placed. */
  update: EnemyPainter;
  /** The same, once, with the pose in which it dies. */
  die: EnemyPainter;
  /** Draws its rim light and after-images, under the rig. */
  drawOutline?: EnemyPainter;
  /** Draws what shows over every figure, such as a tell. */
  drawSigns?: EnemyPainter;
  /** Bends the pose `px` to the right. Without this method, a hit pushes the whole figure back. */
  takeHit?(nowMs: number, px: number): void;
  /** Called as it lands from a leap. */
  land?(nowMs: number): void;
}

export interface DeathEffect {
  /** From the death until nothing of the figure is left. */
  readonly ms: number;
  start(scene: RenderScene, effects: EffectSinks, figure: EnemyFigure): void;
  draw(scene: RenderScene, figure: EnemyFigure, ageMs: number): void;
}

/** In px. `drop` is how far under the feet it is. */
export interface HealthBar {
  readonly width: number;
  readonly height: number;
  readonly drop: number;
}

/** What any enemy's look may state, whichever way it is animated. */
export interface EnemyLookOptions {
  /** SVG path data on a 24 px grid, to be stroked. It stands for the enemy on doors and edge pointers. */
  readonly glyph?: string;
  readonly portrait?: PortraitFrame;
  /** Further shapes that it draws. Any nesting of lists and objects will do. */
  readonly art?: unknown;
  /** The looks of its own moves, by their names. */
  readonly attacks?: Readonly<Record<string, AttackLook>>;
  /** It comes in hundreds: figures that overlap are drawn apart, and a group's spawn mark shows no figure. */
  readonly isCrowd?: boolean;
  /** In the side view it sleeps in the distance as a statue, and leaps into the fight from there. */
  readonly sleepsInScenery?: boolean;
  /** It changes its form this many ticks after a flip. */
  readonly flipDelayTicks?: number;
  readonly death?: DeathEffect;
  /** Returns undefined while no bar is to show. */
  healthBar?(figure: EnemyFigure, nowMs: number): HealthBar | undefined;
  /** Replaces the default shadow. */
  drawShadow?: EnemyPainter;
  /** These are drawn on the ground under every figure, just behind this one, just over it, and over every figure. */
  drawGround?: EnemyPainter;
  drawBehind?: EnemyPainter;
  drawOver?: EnemyPainter;
  drawSigns?: EnemyPainter;
  /** Adds to its spawn mark at (x, y) in the top view. `fill` runs from 0 to 1 as the spawn nears. */
  drawArrival?(scene: RenderScene, warning: WarningView, x: number, y: number, fill: number): void;
  /** The ids of its variants and affixes that first appear in this round, for the round's banner. */
  variantsNewIn?(round: number, rules: Rules): readonly string[];
  /** Starts effects for an event of this enemy's, beyond the default ones. */
  onEvent?(scene: RenderScene, effects: EffectSinks, figure: EnemyFigure, event: GameEvent): void;
}

/** The default export of content/enemies/<id>/look.ts. `jointedLook` and `humanoidLook` each make one. */
export interface EnemyLook extends EnemyLookOptions {
  /** The height of the body that the art is drawn for, in px. It is scaled to the height in the rules. */
  readonly height: number;
  createAnimator(): EnemyAnimator;
  /** Fills a rig with the enemy standing still, for portraits, spawn marks and statues. */
  assembleStill(rig: Rig, appearance: Appearance): void;
  /** Draws the rim light of a portrait. */
  drawRim?(batch: SpriteBatch, rig: Rig, tint: number): void;
  /** The whole figure as one shape, made by `ghostOf`. */
  ghost?(appearance: Pick<Appearance, "strength" | "phase">): Shape;
}

/** The colour of an enemy's eyes, and of its fire or its core. */
export const lightOf = ({ strength, palette }: Pick<Appearance, "strength" | "palette">): number =>
  strength === "boss" ? palette.danger : palette[strength];
