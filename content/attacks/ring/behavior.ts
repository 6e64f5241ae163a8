import type { AttackBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import { fireWave, spanOf } from "../wave-behavior.ts";
import ring from "./definition.ts";

export default {
  release(wave) {
    const { speed, halfWidth, height } = ring.rulesIn(wave.run.rules);
    const size = { radius: halfWidth, z: height / 2, halfHeight: height / 2 };
    fireWave(wave, { x: 1, y: 0 }, { shape: "ring", speed, range: spanOf(wave), ...size });
  },
} satisfies AttackBehavior;
