import { addHitbox, definedDamage } from "../../../server/sim/combat/enemy-attacks.ts";
import { isWithin, paceOf, release, setState, windUp } from "../../../server/sim/enemies/actions.ts";
import { addEnemy } from "../../../server/sim/enemies/add-enemy.ts";
import { isFreeToAct, setSegment, walkToward } from "../../../server/sim/enemies/segment-movement.ts";
import type { EnemyBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import type { Run } from "../../../server/sim/state/run.ts";
import type { Enemy } from "../../../server/sim/state/world.ts";
import { nearestHero } from "../../../server/sim/world/party.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { driftOf } from "../../../shared/space/currents.ts";
import { isNearAnswer } from "../../attacks/call-behavior.ts";
import definition from "./definition.ts";

interface Memory {
  /** It starts no roll before this beat. */
  readyBeat: number;
}

const ROLL = "barrelRoll";
/** It crosses the ground that it marked in so many ticks, which is about when the roll connects. */
const ROLL_TICKS = 12;

/** Whether a roll at this point, on this beat, would go against the ground's current. */
function isUphill({ world, tempo }: Run, cask: Enemy, point: Point, beat: number): boolean {
  const { features } = world.terrain;
  const drift = features && driftOf(cask, features, tempo, tempo.tickOf(beat));
  return drift !== undefined && drift.x * (point.x - cask.x) + drift.y * (point.y - cask.y) < 0;
}

export default {
  spawn: (run, kind, at, { ground, hp }) =>
    addEnemy(run, kind, at, { state: "entry", walksBySegments: true, ground, hp, memory: { readyBeat: 0 } }),

  decide(run, cask, beat) {
    const { world, rules } = run;
    const { roll, speed, keepAway, radius } = definition.rulesIn(rules);
    if (cask.act === ROLL && world.tick >= cask.actEndTick) {
      release(run, cask, ROLL);
      const end = { x: cask.x + cask.faceX * roll.reach, y: cask.y + cask.faceY * roll.reach };
      return setSegment(run, cask, end, ROLL_TICKS);
    }
    const hero = nearestHero(world, cask);
    if (!isFreeToAct(run, cask) || !hero) return;
    setState(run, cask, "chase");
    const landBeat = beat + roll.windUpBeats;
    // A roll during an answer could ask for a jump that the call leaves no time for.
    const isHeld = beat < cask.memory.readyBeat || isNearAnswer(run, landBeat) || isUphill(run, cask, hero, landBeat);
    if (isHeld || !isWithin(cask, hero, roll.reach - radius)) return walkToward(run, cask, hero, speed, keepAway);
    cask.memory.readyBeat = landBeat + 1 + rules.strength[paceOf(run, cask)].everyBeats;
    windUp(run, cask, ROLL, roll.windUpBeats, hero);
    const { reach, height } = roll;
    addHitbox(run, cask, definedDamage(run, cask, ROLL), { shape: "box", reach, height, halfWidth: 2 * radius });
  },
} satisfies EnemyBehavior<Memory>;
