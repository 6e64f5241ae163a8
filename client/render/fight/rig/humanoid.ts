import { mixColours } from "../../palette.ts";
import type { Shape } from "../art/shape.ts";
import { SHAPES, UNIT } from "../art/shapes.ts";
import { FLAME_CENTRE } from "../art/strength-art.ts";
import { NO_TINT, type SpriteBatch } from "../batch.ts";
import { DEGREE, fraction, pulse, slowDown, TURN, turnedX, turnedY } from "../easing.ts";
import { blankPose, samplePose, type Clip } from "./pose.ts";
import type { Rig } from "./rig.ts";
import { blankSkeleton, solveSkeleton } from "./skeleton.ts";
import type { Material, Skin } from "./skin.ts";

const FAR_SIDE = 0x9c96b4;
/** The offset of the rim light, in px. */
const RIM_PX = 1.5;

/** A skin on a two-legged skeleton. Set its pose, call `solve`, and then add it to a rig. */
export class Humanoid {
  readonly pose = blankPose();
  readonly bones = blankSkeleton();

  constructor(public skin: Skin) {}

  solve(): this {
    solveSkeleton(this.pose, this.skin.proportions, this.bones);
    return this;
  }

  /** Takes the pose that a clip has at this time, and solves it. */
  sample(clip: Clip, time: number): this {
    samplePose(clip, time, this.pose);
    return this.solve();
  }

  /** `colour` tints whatever is dyed or gives light. */
  addTo(rig: Rig, colour: number, beat: number): void {
    for (const { bone, part, material, x: boneX, y: boneY, scale } of this.skin.attachments) {
      const joint = this.bones[bone];
      const x = joint.x + turnedX(boneX, boneY, joint.angle);
      const y = joint.y + turnedY(boneX, boneY, joint.angle);
      const degrees = material === "wheel" || material === "halo" ? dialDegrees(beat) : joint.angle / DEGREE;
      const size = material === "gun" ? scale * this.pose.gun : scale;
      if (material === "flame")
        addFlame(rig, part, rig.worldX(x), rig.worldY(y), size * rig.scale, beat, boneX, colour);
      else if (material === "core") addCore(rig, part, x, y, degrees, size, beat, colour);
      else
        rig.add(part, x, y, degrees, size, tintOf(material, colour, beat)).isSolid =
          material !== "lit" && material !== "halo";
    }
  }
}

/** Goes under the figure. The light is high and to the right, whichever way the figure faces, unless `px` is negative. */
export function drawRimLight(batch: SpriteBatch, rig: Rig, tint: number, px = RIM_PX): void {
  rig.drawSilhouette(batch, px * rig.scale, -px * rig.scale, tint, 1);
}

/** A dial turns by one of its twelve hours on each beat. */
const dialDegrees = (beat: number): number => (Math.floor(beat) + slowDown(Math.min(1, fraction(beat) * 4))) * 30;

function tintOf(material: Material, colour: number, beat: number): number {
  if (material === "plain" || material === "gun" || material === "wheel") return NO_TINT;
  if (material === "far") return FAR_SIDE;
  return material === "lit" ? mixColours(colour, NO_TINT, 0.12 + 0.6 * pulse(beat)) : colour;
}

function addCore(
  rig: Rig,
  shape: Shape,
  x: number,
  y: number,
  degrees: number,
  size: number,
  beat: number,
  tint: number,
): void {
  const swell = 1 + 0.3 * pulse(beat);
  rig.addLight(SHAPES.glow, tint, x, y, degrees, (24 / UNIT) * swell * size).alpha = 0.85;
  rig.addLight(shape, tint, x, y, degrees, swell * size);
  rig.addLight(SHAPES.glint, NO_TINT, x, y, degrees, (10 / UNIT) * swell * swell * size);
}

/** A flame points up whichever way its bone is turned, and leaps on the beat. Each `seed` flickers differently. */
function addFlame(
  rig: Rig,
  shape: Shape,
  x: number,
  y: number,
  size: number,
  beat: number,
  seed: number,
  tint: number,
): void {
  const flicker = beat * TURN * 2 + seed;
  const height = size * (0.95 + 0.3 * pulse(beat) + 0.1 * Math.sin(flicker * 1.5));
  const width = size * (Math.sin(flicker) < 0 ? -1 : 1);
  const sway = 0.1 * Math.sin(flicker * 0.75);
  rig.addInWorld(shape, x, y, sway, width, height, tint);
  rig.addInWorld(shape, x, y, -sway, width * -0.62, height * 0.68, FLAME_CENTRE);
  const risen = fraction(beat / 2 + seed * 0.37);
  const spark = size * 0.5 * (1 - risen);
  const sparkX = x + 7 * size * Math.sin(risen * 5 + seed);
  rig.addInWorld(SHAPES.spark, sparkX, y - size * (24 + 40 * risen), -TURN / 4, spark, spark * 2, FLAME_CENTRE);
}
