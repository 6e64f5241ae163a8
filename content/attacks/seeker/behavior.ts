import { launchSeeker } from "../../../server/sim/combat/enemy-attacks.ts";
import { face, predictHero } from "../../../server/sim/enemies/actions.ts";
import type { AttackBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import { turned } from "../../../shared/space/angles.ts";
import { damageOf } from "../wave-behavior.ts";
import seeker from "./definition.ts";

/** Seekers set out this many turns to one side or the other, so that they are seen to curve in. */
const SWERVE = 0.2;

export default {
  release(wave) {
    const { run, enemy, targets, index } = wave;
    for (const target of targets) {
      face(enemy, predictHero(run, enemy, target, 0));
      const heading = turned(enemy.faceX, enemy.faceY, index % 2 === 0 ? SWERVE : -SWERVE);
      launchSeeker(run, enemy, damageOf(wave), { target, heading }, seeker.rulesIn(run.rules));
    }
  },
} satisfies AttackBehavior;
