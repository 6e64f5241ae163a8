import { addHitbox, definedDamage } from "../../server/sim/combat/enemy-attacks.ts";
import { face, isWithin, paceOf, release, windUp } from "../../server/sim/enemies/actions.ts";
import { addEnemy } from "../../server/sim/enemies/add-enemy.ts";
import { climbToward, hopToward, placeBeside } from "../../server/sim/enemies/floor-following.ts";
import { continueTravel } from "../../server/sim/enemies/free-movement.ts";
import type { EnemyBehavior } from "../../server/sim/state/enemy-behavior.ts";
import type { Run } from "../../server/sim/state/run.ts";
import { findEnemy, type Enemy, type Hero } from "../../server/sim/state/world.ts";
import { nearestHero } from "../../server/sim/world/party.ts";
import type { HasRules } from "../../shared/content/definition.ts";
import { linkOf } from "../../shared/protocol/links.ts";
import { LONG_AGO } from "../../shared/time/ticks.ts";
import type { jackRules } from "./jack-rules.ts";

interface Memory {
  blowBeat: number;
  /** The height of the floor that it is going to. */
  floorZ: number;
}

type Jack = Enemy<Memory>;

interface JackBlow {
  readonly move: string;
  readonly shape: "box" | "ring";
  /** The beat of the bar on which it lands: 0 is the first, and −1 the last. */
  readonly beat: number;
}

/** In px. The second clears a hero's head. */
const [STEP_HOP, VAULT_HOP] = [16, 120];
const BLOW_HALF_WIDTH = 60;
/** It attacks a target that is so far beyond its reach, in px, since that one may be closing in. */
const EAGERNESS = 50;

/** The first of a linked pair keeps to its side of their target, and the second takes the other. */
function sideOf({ world }: Run, jack: Jack, target: Hero): number {
  const leader = findEnemy(world, linkOf(world, jack.id)?.firstId ?? 0) ?? jack;
  return (leader.x < target.x ? -1 : 1) * (leader === jack ? 1 : -1);
}

/** A jack steps on each beat, from floor to floor if it must. It strikes in every bar while strong, and less often while weak. */
export function jackBehavior(
  definition: HasRules<ReturnType<typeof jackRules>>,
  blow: JackBlow,
): EnemyBehavior<Memory> {
  function step(run: Run, jack: Jack, target: Hero, beat: number): void {
    const { standOff, speed } = definition.rulesIn(run.rules);
    const place = placeBeside(run, jack, target, sideOf(run, jack, target) * standOff);
    const vaults = place.z !== jack.floorZ || place.x < target.x !== jack.x < target.x;
    jack.memory.floorZ = place.z;
    face(jack, target);
    hopToward(run, jack, place, (speed * run.tempo.beatMs(beat)) / 1000, vaults ? VAULT_HOP : STEP_HOP);
  }

  function isBlowDue(run: Run, jack: Jack, landBeat: number): boolean {
    const { beatsPerBar } = run.tempo;
    const restBars = run.rules.strength[paceOf(run, jack)].everyBeats;
    return (landBeat - blow.beat) % beatsPerBar === 0 && landBeat - jack.memory.blowBeat >= restBars * beatsPerBar;
  }

  return {
    spawn: (run, kind, at, { ground, hp }) =>
      addEnemy(run, kind, at, { state: "chase", ground, hp, memory: { blowBeat: LONG_AGO, floorZ: at.floorZ ?? 0 } }),

    decide(run, jack, beat) {
      const { memory } = jack;
      const { reach, blowHeight: height } = definition.rulesIn(run.rules);
      if (jack.act === blow.move) release(run, jack, blow.move);
      const target = nearestHero(run.world, jack) ?? nearestHero(run.world, { x: jack.x, y: jack.y });
      if (!target) return;
      const isInReach = jack.floorZ === memory.floorZ && isWithin(jack, target, reach + EAGERNESS);
      if (!isInReach || !isBlowDue(run, jack, beat + 1)) return step(run, jack, target, beat);
      memory.blowBeat = beat + 1;
      windUp(run, jack, blow.move, 1, target);
      const area = { shape: blow.shape, reach, height, halfWidth: BLOW_HALF_WIDTH };
      addHitbox(run, jack, definedDamage(run, jack, blow.move), area);
    },

    move(run, jack) {
      continueTravel(run, jack);
      climbToward(jack, jack.memory.floorZ);
    },
  };
}
