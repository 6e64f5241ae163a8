import type { MeleeHitboxView } from "../../../../shared/protocol/attacks.ts";
import type { Rect } from "../../../../shared/protocol/space.ts";
import { REACH_BEHIND } from "../../../../shared/space/hitbox.ts";
import { LARGE, SHAPES, UNIT } from "../art/shapes.ts";
import { EFFECT_SHAPES } from "../art/effect-shapes.ts";
import type { Shape } from "../art/shape.ts";
import { fillOf, isLive, opacityOf } from "./side-hitboxes.ts";
import type { RenderScene } from "../scene.ts";

/** How far a strip is drawn past the room's edge, in px. */
const OVERHANG = 20;

/** How far a line runs before it leaves the room. */
function runIn({ left, right, top, bottom }: Rect, x: number, y: number, dirX: number, dirY: number): number {
  const across = Math.max(0, dirX > 0 ? right - x : x - left) / (Math.abs(dirX) + Number.EPSILON);
  return Math.min(across, Math.max(0, dirY > 0 ? bottom - y : y - top) / (Math.abs(dirY) + Number.EPSILON));
}

/**
 * The ground that a box hitbox covers in the top view, measured from the middle of its back edge and cut off at the
 * room's edge.
 */
export class HitboxStrip {
  readonly length: number;
  readonly angle: number;
  readonly alpha: number;
  readonly fill: number;
  readonly isLive: boolean;

  constructor(
    readonly scene: RenderScene,
    readonly hitbox: MeleeHitboxView,
  ) {
    const { x, y, dirX, dirY, halfWidth } = hitbox;
    const { tick, terrain } = scene.frame.view;
    // The room is widened by what the strip's corners stand out from its middle line.
    const [wider, deeper] = [halfWidth * Math.abs(dirY), halfWidth * Math.abs(dirX)];
    const room = {
      left: terrain.left - wider,
      right: terrain.right + wider,
      top: Math.min(y, terrain.top) - deeper,
      bottom: Math.max(y, terrain.bottom) + deeper,
    };
    this.length = REACH_BEHIND + Math.min(hitbox.reach, runIn(room, x, y, dirX, dirY) + OVERHANG);
    this.angle = Math.atan2(dirY, dirX);
    this.alpha = opacityOf(hitbox, scene);
    this.fill = fillOf(hitbox, tick);
    this.isLive = isLive(hitbox, tick);
  }

  /** `along` is from its back edge, and `aside` to the right of its middle line. */
  xAt(along: number, aside: number): number {
    return this.hitbox.x + this.hitbox.dirX * (along - REACH_BEHIND) - this.hitbox.dirY * aside;
  }

  yAt(along: number, aside: number): number {
    return this.hitbox.y + this.hitbox.dirY * (along - REACH_BEHIND) + this.hitbox.dirX * aside;
  }

  put(shape: Shape, along: number, aside: number, scaleX: number, scaleY: number, tint: number, alpha: number): void {
    this.scene.batch.draw(
      shape,
      this.xAt(along, aside),
      this.yAt(along, aside),
      this.angle,
      scaleX,
      scaleY,
      tint,
      alpha * this.alpha,
    );
  }

  /** Draws a band down the strip's whole length, over this share of its width. */
  band(shape: Shape, share: number, tint: number, alpha: number): void {
    this.put(shape, 0, 0, this.length / UNIT, (this.hitbox.halfWidth * 2 * share) / UNIT, tint, alpha);
  }

  outline(width: number, tint: number): void {
    const { halfWidth } = this.hitbox;
    for (const aside of [-halfWidth, halfWidth])
      this.put(EFFECT_SHAPES.rule, 0, aside, this.length / LARGE, width / 4, tint, 1);
    for (const along of [0, this.length])
      this.put(SHAPES.bar, along - width / 2, 0, width / UNIT, (halfWidth * 2) / UNIT, tint, 1);
  }
}
