import { strengthIn } from "../../../../shared/rules/strength.ts";
import type { EnemyInfo } from "../../enemy-info.ts";
import { canvasBatch } from "../../fight/atlas/canvas-batch.ts";
import { DISTANT_SHRINK, drawInHaze } from "../../fight/enemies/distance.ts";
import { Rig } from "../../fight/rig/rig.ts";
import { paletteFor } from "../../palette.ts";
import type { SceneryArt } from "../painter.ts";

/** A sleeping boss, facing left. Its rim light, its body and the haze over it never move apart, so they are baked as one. */
export function statue({ look, born, height: fullHeight }: EnemyInfo, worldScale: number): SceneryArt {
  const height = fullHeight * (1 - DISTANT_SHRINK) * worldScale;
  return {
    width: height * 1.8,
    height: height * 1.4,
    below: height * 0.1,
    paint({ context, future }) {
      const [phase, palette] = [future ? "future" : "past", paletteFor(false)] as const;
      const { a: density, e: x, f: y } = context.getTransform();
      const rig = new Rig().begin(x, y, (height * density) / look.height, -1);
      look.assembleStill(rig, {
        strength: strengthIn({ born }, phase),
        phase,
        palette,
        beat: 0,
        isDormant: true,
        stage: 1,
      });
      drawInHaze(canvasBatch(context, rig.scale * 1.5), rig, phase, palette, 1);
    },
  };
}
