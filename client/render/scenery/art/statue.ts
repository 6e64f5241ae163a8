import type { Rules } from "../../../../shared/rules/rules.ts";
import { costumeOf, lightOf } from "../../fight/art/wardrobe.ts";
import { canvasBatch } from "../../fight/atlas/canvas-batch.ts";
import { DISTANT_SHRINK, drawInHaze } from "../../fight/figures/distant.ts";
import { clipsOf } from "../../fight/poses/choose.ts";
import { samplePose } from "../../fight/rig/pose.ts";
import { Puppet } from "../../fight/rig/puppet.ts";
import { paletteFor } from "../../palette.ts";
import type { SceneryArt } from "../painter.ts";
import { worldScaleOf } from "../perspective.ts";

/** The sleeping boss, facing left. Its rim, its body and the haze over it never move against each other, so they are one piece. */
export function statue(rules: Rules): SceneryArt {
  const height = rules.enemies.boss.height * (1 - DISTANT_SHRINK) * worldScaleOf(rules);
  return {
    width: height * 1.8,
    height: height * 1.4,
    below: height * 0.1,
    paint({ context, future }) {
      const [phase, palette] = [future ? "future" : "past", paletteFor(false)] as const;
      const { a: density, e: x, f: y } = context.getTransform();
      const puppet = new Puppet(costumeOf("boss", phase));
      const scale = (height * density) / puppet.skin.proportions.height;
      const { dormant, idle } = clipsOf("boss", phase);
      Object.assign(puppet, { x, y, scale, facing: -1, beat: 0.99, colour: lightOf("boss", phase, palette) });
      samplePose(dormant ?? idle, 0, puppet.pose);
      puppet.solve();
      drawInHaze(canvasBatch(context, scale * 1.5), puppet, phase, palette, 1);
    },
  };
}
