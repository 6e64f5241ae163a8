import { addHitbox, definedDamage } from "../../../server/sim/combat/enemy-attacks.ts";
import { face, isWithin, release, setAct, windUp } from "../../../server/sim/enemies/actions.ts";
import { addEnemy } from "../../../server/sim/enemies/add-enemy.ts";
import { climbToward, hopToward, placeBeside } from "../../../server/sim/enemies/floor-following.ts";
import { continueTravel } from "../../../server/sim/enemies/free-movement.ts";
import type { EnemyBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import { nearestHero } from "../../../server/sim/world/party.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import definition from "./definition.ts";

interface Memory {
  /** The height of the floor that it is going to, and its own height above its floor. */
  floorZ: number;
  altitude: number;
}

/** It takes this many ticks to drop, and rises at this many px per tick. */
const DROP_TICKS = 7;
const RISE_SPEED = 6;
/** It drops at a target that is within so many of its reaches. */
const EAGERNESS = 1.6;
/** Bats keep this far apart over one target, in px. */
const SPACING = 50;

export default {
  spawn(run, kind, at, { ground, hp }) {
    const { altitude } = definition.rulesIn(run.rules);
    const memory = { floorZ: at.floorZ ?? 0, altitude };
    return addEnemy(run, kind, at, { state: "chase", ground, hp, z: altitude, memory });
  },

  decide(run, bat, beat) {
    const { world, tempo } = run;
    const { memory } = bat;
    const { speed, reach, altitude, dazedBeats } = definition.rulesIn(run.rules);
    if (bat.act === "plummet") {
      release(run, bat, "plummet");
      setAct(run, bat, "breather", dazedBeats);
    }
    if (world.tick < bat.actEndTick) return;
    setAct(run, bat, "none");
    const target = nearestHero(world, bat) ?? nearestHero(world, { x: bat.x, y: bat.y });
    if (!target) return;
    const isPoised = memory.altitude === altitude && bat.floorZ === memory.floorZ;
    if (isPoised && tempo.barAt(beat + 1).beat === 0 && isWithin(bat, target, reach * EAGERNESS)) {
      windUp(run, bat, "plummet", 1, target);
      addHitbox(run, bat, definedDamage(run, bat, "plummet"), { shape: "ring", reach, halfWidth: 0, height: altitude });
      return;
    }
    const place = placeBeside(run, bat, target, ((bat.id % 3) - 1) * SPACING);
    memory.floorZ = place.z;
    face(bat, target);
    hopToward(run, bat, place, (speed * tempo.beatMs(beat)) / 1000, 0);
  },

  move(run, bat) {
    const { memory, act } = bat;
    const { altitude } = definition.rulesIn(run.rules);
    continueTravel(run, bat);
    climbToward(bat, memory.floorZ);
    if (act === "plummet") memory.altitude = altitude * clamp((bat.actEndTick - run.world.tick) / DROP_TICKS, 0, 1);
    else memory.altitude = act === "breather" ? 0 : Math.min(altitude, memory.altitude + RISE_SPEED);
    bat.z = bat.floorZ + memory.altitude;
  },
} satisfies EnemyBehavior<Memory>;
