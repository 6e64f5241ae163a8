import type { Rect } from "../../shared/protocol/space.ts";
import type { ArenaTheme } from "./arena/layout.ts";
import type { CoverArt } from "./fight/art/cover.ts";
import type { RoomLooks } from "./rooms/themes.ts";
import type { ParticleEmitter } from "./scenery/ambient-particles.ts";
import type { ClimaxShade, Tint } from "./scenery/atmosphere.ts";
import type { Layer } from "./scenery/placement.ts";
import type { Painter, SceneryArt } from "./scenery/painter.ts";
import type { PieceBatch } from "./scenery/piece-batch.ts";
import type { Tones } from "./scenery/tones.ts";
import type { StageContext } from "./stage-context.ts";

interface CommonLook {
  /** The palette: `painter.tone` for each era and depth. */
  readonly tones: Tones;
  /** Particles round the camera, between the scenery and the fight. */
  readonly weather: readonly ParticleEmitter[];
  /** Factors on the scenery's light, which eases toward them. */
  light?(context: StageContext): Tint;
  /** Turns the fight and all but a lane's `backdrop` clockwise about the camera, in radians. It is meant for up to 0.07. */
  tilt?(context: StageContext): number;
  /** Draws what follows the view, such as belts and bells, in world px: behind the fight, and in front of it. */
  drawBehind?(pieces: PieceBatch, context: StageContext): void;
  drawInFront?(pieces: PieceBatch, context: StageContext): void;
}

/** The places of a level that its scenery is laid out by, in world px. */
export interface LaneLandmarks extends Pick<Rect, "left" | "right"> {
  /** The ends of the court that lies beyond the gate, and the height of its floor. With no gate it is out of reach. */
  readonly courtLeft: number;
  readonly courtRight: number;
  readonly courtZ: number;
  /** The height of the highest floor. */
  readonly highestZ: number;
}

/**
 * The art of a lane's terrain, in world px. A strip is repeated along a floor, whose walking surface is its baseline.
 * Paint each repeated piece right up to its edges. A part that is left out has a plain look in the setting's tones.
 */
export interface TerrainArt {
  /** A strip. */
  readonly platform: SceneryArt;
  /** It stands on a platform's right end, and is mirrored for the left. */
  readonly platformEnd?: SceneryArt;
  /** It is repeated downward from near each end of a platform to the floor under it. */
  readonly post?: SceneryArt;
  /** It is repeated across and down a block's face, and must be opaque. */
  readonly block: SceneryArt;
  /** A strip. */
  readonly blockTop: SceneryArt;
  /** It is repeated down a block's right side, and is mirrored for the left. */
  readonly blockSide: SceneryArt;
  /** A strip. */
  readonly lift: SceneryArt;
  /** It is repeated along a lift's whole run, at each of its ends. */
  readonly liftRail: SceneryArt;
  /** What is seen in a pit, repeated across. It is opaque, and reaches `PIT_VIEW_DEPTH` under its baseline. */
  readonly pit: SceneryArt;
  /** It is repeated upward from the ground. */
  readonly barrier: SceneryArt;
}

/** A setting of the side view. Its layers are listed from back to front, in the coordinates of perspective.ts. */
export interface LaneLook extends CommonLook {
  readonly view: "side";
  /** Factors on each era's light while the gate is locked, if the usual ones do not suit the palette. */
  readonly climaxShade?: ClimaxShade;
  /** The sky and all else behind the ground. Nothing is cleared under it, so it must cover what the ground does not. */
  backdrop(landmarks: LaneLandmarks): readonly Layer[];
  /**
   * Paints a stretch of ground from above, round x = 0: `PAVING_LENGTH` long, from y = 0 at the back to `PAVING_DEPTH`,
   * and then `PAVING_WALL` of its front wall. `isCourt` is true beyond the gate.
   */
  ground(painter: Painter, isCourt: boolean): void;
  /** The x on the screen at which the ground shines, under the sun or the moon. */
  readonly sheenX: number;
  /** What stands on the ground behind the fight, and what lies under the ground's front wall. */
  props(landmarks: LaneLandmarks): readonly Layer[];
  foreground(landmarks: LaneLandmarks): readonly Layer[];
  /** The gate's frame, round an opening of `GATE_HALF_WIDTH` to each side and `GATE_OPENING` high. */
  readonly gate: SceneryArt;
  /** It marks each end of the lane. */
  readonly boundary: SceneryArt;
  readonly terrain?: Partial<TerrainArt>;
}

/** A setting of the top view. With a `facade` it is indoors, and without one it looks out on the harbour. */
export interface PlaneLook extends CommonLook, ArenaTheme {
  readonly view: "top";
  /** How much of the light is lost toward the floor's corners, from 0 to 1. */
  readonly vignette?: number;
  readonly cover?: CoverArt;
  readonly rooms?: RoomLooks;
}

export type SettingLook = LaneLook | PlaneLook;
