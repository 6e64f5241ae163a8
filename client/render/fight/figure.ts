import { SHAPES, UNIT } from "./art/shapes.ts";
import { INK_TINT, NO_TINT } from "./batch.ts";
import { progress } from "./easing.ts";
import { isPlane } from "./lines.ts";
import { Rig } from "./rig/rig.ts";
import { flashAlpha, type RenderScene } from "./scene.ts";

/** A hit holds the poses of both figures this long. Only the picture stops. */
export const HIT_STOP_MS = 60;
const FLASH_MS = 110;
/** A figure that heads nearly straight up or down the picture keeps facing the side that it faced. */
const LEAST_TURN = 0.2;
/** How fast a figure that is in the air when the run ends comes down, in px per ms. */
const SETTLE_SPEED = 0.5;

/** One hero or enemy in the picture. Lengths are in world px, and times are on the effects' clock. */
export abstract class ActorFigure {
  readonly rig = new Rig();
  /** The position of its feet in the picture, and the y of the ground under them. */
  x = 0;
  y = 0;
  groundY = 0;
  /** The y of the middle of its body, and of the top of its head. */
  chestY = 0;
  headY = 0;
  radius = 0;
  height = 0;
  /** 1 is right and −1 is left. */
  facing = 1;
  /** A hero's seat colour, or the colour of an enemy's eyes and fire. */
  colour = NO_TINT;
  /** When it was last in the view. */
  seenMs = -Infinity;
  flashTint = NO_TINT;
  protected flashPower = 0;
  private flashMs = -Infinity;

  abstract draw(scene: RenderScene): void;

  /** Covers it with a flat colour for a moment, from `startMs`. `power` is that colour's opacity. */
  flash(startMs: number, power: number, tint = NO_TINT): void {
    this.flashMs = startMs;
    this.flashPower = power;
    this.flashTint = tint;
  }

  /** How much of the latest flash is left, from 1 to 0. */
  flashLeft(scene: RenderScene): number {
    const age = scene.nowMs - this.flashMs;
    return age < 0 ? 0 : flashAlpha(1 - progress(age, HIT_STOP_MS / 2, FLASH_MS), scene);
  }

  drawShadow(scene: RenderScene): void {
    const size = (this.radius * 1.5) / UNIT / (1 + (this.groundY - this.y) / 220);
    const depth = isPlane(scene) ? size * 0.45 : Math.min(size * 0.2, 0.34);
    scene.batch.draw(SHAPES.disc, this.x, this.groundY + 1, 0, size, depth, INK_TINT, 0.5);
  }

  protected face(dirX: number): void {
    if (Math.abs(dirX) > LEAST_TURN) this.facing = Math.sign(dirX);
  }

  /** The view stops when the run ends, so from then on a figure in the air is brought down here. */
  protected moveTo({ nowMs, frame }: RenderScene, x: number, groundY: number, z: number): void {
    const isSettling = frame.view.outcome !== undefined && this.seenMs > -Infinity;
    this.y = isSettling ? Math.min(groundY, this.y + (nowMs - this.seenMs) * SETTLE_SPEED) : groundY - z;
    this.x = x;
    this.groundY = groundY;
    this.chestY = this.y - this.height * 0.55;
    this.headY = this.y - this.height;
    this.seenMs = nowMs;
  }
}
