import { addHitbox, definedDamage } from "../../../server/sim/combat/enemy-attacks.ts";
import { isWithin, setAct, setState, windUp } from "../../../server/sim/enemies/actions.ts";
import { addEnemy } from "../../../server/sim/enemies/add-enemy.ts";
import { approach, continueTravel } from "../../../server/sim/enemies/free-movement.ts";
import { chooseTarget, newMinionMemory, type MinionMemory } from "../../../server/sim/enemies/minion-behavior.ts";
import { releaseDueMove } from "../../../server/sim/enemies/own-moves.ts";
import type { EnemyBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import type { Run } from "../../../server/sim/state/run.ts";
import { findHero } from "../../../server/sim/state/world.ts";
import type { Terrain } from "../../../shared/protocol/space.ts";
import { bridgeAt } from "../../../shared/space/floors.ts";
import { terrainOf } from "../../../shared/space/terrain.ts";
import definition from "./definition.ts";

/** The bash is above any jump, and as wide as a shield. In px. */
const BASH = { shape: "box", height: 240, halfWidth: 50 } as const;
/** A bearer who holds a bridge keeps so far from its ends, in px. That is out of a strike's reach from the bank. */
const BRIDGE_MARGIN = 150;

/** The beats that are left in the bar after this one. */
const beatsLeft = ({ tempo }: Run, beat: number): number => tempo.beatsPerBar - 1 - tempo.barAt(beat).beat;

/** One that is placed on a bridge holds it, and never steps off. */
function postOn({ world }: Run, x: number, z: number, ground = world.terrain): Terrain {
  const bridge = world.terrain.features && bridgeAt(world.terrain.features, x, z);
  if (!bridge) return ground;
  const [left, right] = [Math.min(x, bridge.left + BRIDGE_MARGIN), Math.max(x, bridge.right - BRIDGE_MARGIN)];
  return terrainOf({ ...ground, left, right }, ground.cover);
}

export default {
  spawn(run, kind, at, { ground, post, hp }) {
    const memory = newMinionMemory(at);
    const own = ground && postOn(run, at.x, at.floorZ ?? 0, ground);
    return addEnemy(run, kind, at, { state: post ? "chase" : "hold", ground: own, hp, memory });
  },

  decide(run, bearer, beat) {
    const { alertRange, reach } = definition.rulesIn(run.rules);
    releaseDueMove(run, bearer);
    const target = chooseTarget(run, bearer);
    if (target && (isWithin(bearer, target, alertRange) || bearer.hp < bearer.maxHp)) setState(run, bearer, "chase");
    const left = beatsLeft(run, beat);
    if (target && left === 2 && isWithin(bearer, target, reach)) {
      windUp(run, bearer, "bash", 1, target);
      addHitbox(run, bearer, definedDamage(run, bearer, "bash"), { reach, ...BASH });
    } else {
      setAct(run, bearer, "none");
    }
  },

  /** After a bash it stands still for the rest of the bar, so that a hero who dashed through it can strike its back. */
  move(run, bearer) {
    const { world, tempo, rules } = run;
    const target = bearer.state === "chase" && findHero(world, bearer.memory.targetId);
    if (!continueTravel(run, bearer) || !target) return;
    const { speed, stopDistance } = definition.rulesIn(rules);
    if (bearer.lastMoveTick < tempo.tickOf(tempo.beatOf(world.tick) - 1))
      approach(run, bearer, target, speed, stopDistance);
  },
} satisfies EnemyBehavior<MinionMemory>;
