import type { Hazard, HazardState } from "../../../../shared/levels/hazards.ts";
import type { Strength } from "../../../../shared/protocol/names.ts";
import type { Flight, MeleeHitboxView, VolleyView } from "../../../../shared/protocol/attacks.ts";
import type { Path } from "../art/paths.ts";
import { flat, shape, type Shape } from "../art/shape.ts";
import { inked, inkedLine } from "../art/shapes.ts";
import type { EffectSinks } from "../effects/effect-sinks.ts";
import type { EnemyFigure } from "../enemies/enemy-figure.ts";
import type { EnemyPainter } from "../enemies/enemy-look.ts";
import type { RenderScene } from "../scene.ts";
import type { HitboxStrip } from "./hitbox-strip.ts";

/** The arc that a blade leaves in the side view: the height of its centre, and how far above that it starts, in px. */
export interface AttackTrail {
  readonly centre: number;
  readonly rise: number;
}

export interface ShotArt {
  readonly body: Shape;
  /** The bright centre that a strong shot has. */
  readonly centre: Shape;
  /** For the warning before it leaves. */
  readonly outline: Shape;
  /** The size of the shot that it is drawn for, in px. */
  readonly radius: number;
  readonly halfHeight: number;
  readonly glows?: boolean;
}

/** `path` points right. It is filled white, and takes the colour of danger or of a hero's seat. */
export const shotArt = (path: Path, radius: number, halfHeight = radius): ShotArt => ({
  body: inked(path),
  centre: shape(flat(path)),
  outline: inkedLine(path, 2),
  radius,
  halfHeight,
});

/** Shots whose flight is known, and which have not left yet. `fill` runs from 0 to 1 over the wind-up. */
export interface PlannedShots {
  readonly flight: Flight;
  readonly strength: Strength;
  readonly fill: number;
}

/** All of one move's shots in this frame. */
export interface ShotGroup {
  readonly volleys: VolleyView[];
  readonly planned: PlannedShots[];
}

/** One of a level's hazards in this frame. The beats are from its last strike and to its next, were it running. */
export interface Fixture {
  readonly hazard: Hazard;
  readonly state: HazardState;
  readonly sinceBeats: number;
  readonly untilBeats: number;
}

/** Whether its machinery is there to be seen. One that needs a breakable is not built until that is placed. */
export const isBuilt = ({ frame }: RenderScene, { hazard, state }: Fixture): boolean =>
  state === "running" || (state === "idle" && !hazard.needs && (hazard.era ?? frame.view.phase) === frame.view.phase);

type FixturePainter = (scene: RenderScene, fixture: Fixture) => void;
type GroupPainter = (scene: RenderScene, group: ShotGroup) => void;

/** Something that keeps state from one frame to the next. One is made for each run. */
export interface PersistentLayer {
  draw(scene: RenderScene, effects: EffectSinks): void;
}

/**
 * The default export of content/attacks/<id>/look.ts, or one of an enemy look's `attacks`. Every field is optional: by
 * default a hitbox is marked by its shape, and a shot is a dart with a line of arrows before it.
 */
export interface AttackLook {
  /** Further shapes that it draws. */
  readonly art?: unknown;
  /** For the menus: SVG path data on a 24 px grid, to be filled by the even-odd rule. */
  readonly icon?: string;
  /** The colour of that icon, if it is not the colour of danger. */
  readonly colour?: number;
  /** A sprite that stands for the attack in a fight, such as its own shot, and its tint if that is not the colour of danger. */
  readonly sign?: Shape;
  readonly signTint?: number;
  /** While a boss winds it up, the HUD shows its name and a bar. */
  readonly isNamedInHud?: boolean;
  readonly trail?: AttackTrail;
  /** Replaces that trail. `age` runs from 0 to 1 after the hitbox lands. */
  drawSideStrike?(scene: RenderScene, hitbox: MeleeHitboxView, age: number): void;
  /** Replaces the default marks of a box hitbox in the top view, under the figures and over them. */
  readonly hitbox?: { ground(strip: HitboxStrip): void; air(strip: HitboxStrip): void };
  /** Replaces the default fill of a round hitbox in the top view. Its edge is still marked as any other's is. */
  drawCircleFill?(
    scene: RenderScene,
    hitbox: MeleeHitboxView,
    state: Pick<HitboxStrip, "fill" | "alpha" | "isLive">,
  ): void;
  /** Draws a hazard's machinery on every frame, under the figures and over them. */
  readonly fixture?: { readonly ground?: FixturePainter; readonly air?: FixturePainter };
  readonly shot?: ShotArt;
  /** For a shot that is launched while its maker is weak. */
  readonly weakShot?: ShotArt;
  /** Replaces the default drawing of its shots: under the figures, under the player's hero, and over everything. */
  readonly shots?: { readonly ground?: GroupPainter; readonly warnings?: GroupPainter; readonly air?: GroupPainter };
  /** The layer is drawn over everything. */
  createLayer?(): PersistentLayer;
  /** Drawn over its maker. `share` runs from 0 to 1. */
  drawWindUp?(scene: RenderScene, figure: EnemyFigure, share: number): void;
  /** Drawn behind its maker, for as long as this is that enemy's latest move. */
  drawFollowThrough?: EnemyPainter;
  /** Starts effects at its `attack` event. */
  onAttack?(scene: RenderScene, effects: EffectSinks, figure: EnemyFigure): void;
}

/** A dart, for a move with no shot of its own. */
export const DEFAULT_SHOT = shotArt("M14 0 L-8 -14 L-2 -4 L-22 0 L-2 4 L-8 14 Z", 14);
