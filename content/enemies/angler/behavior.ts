import { addHitbox, definedDamage } from "../../../server/sim/combat/enemy-attacks.ts";
import { face, isWithin, paceOf, setState, windUp } from "../../../server/sim/enemies/actions.ts";
import { addEnemy } from "../../../server/sim/enemies/add-enemy.ts";
import { approach, continueTravel } from "../../../server/sim/enemies/free-movement.ts";
import { releaseDueMove } from "../../../server/sim/enemies/own-moves.ts";
import * as routines from "../../../server/sim/enemies/routines.ts";
import type { EnemyBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import { nearestHero } from "../../../server/sim/world/party.ts";
import angler from "./definition.ts";

type Step = "bite" | "pass" | "thrash" | "rest";
type Memory = routines.RoutineMemory<Step>;

const ROUTINES: Readonly<Record<"strong" | "weak", readonly Step[]>> = {
  strong: ["bite", "pass", "thrash"],
  weak: ["bite", "pass", "rest"],
};
/** In px. A bite is above any jump, and a thrash is under one. */
const [BITE_HEIGHT, THRASH_HEIGHT, HALF_WIDTH] = [240, 36, 60];
/** It keeps this share of its bite's reach from its prey, where a strike gets to it. */
const STAND_OFF = 0.55;

const STEPS: Readonly<Record<Step, routines.StepAction<Memory>>> = {
  bite(run, fish, target) {
    const area = { reach: angler.rulesIn(run.rules).biteReach, halfWidth: HALF_WIDTH, height: BITE_HEIGHT };
    windUp(run, fish, "bite", routines.STEP_BEATS, target);
    addHitbox(run, fish, definedDamage(run, fish, "bite"), { shape: "box", ...area });
  },
  thrash(run, fish, target) {
    const area = { reach: angler.rulesIn(run.rules).thrashReach, halfWidth: 0, height: THRASH_HEIGHT };
    windUp(run, fish, "thrash", routines.STEP_BEATS, target);
    addHitbox(run, fish, definedDamage(run, fish, "thrash"), { shape: "ring", ...area });
  },
  pass(run, fish, target) {
    face(fish, target);
    routines.moveBeside(run, fish, target, -angler.rulesIn(run.rules).biteReach * STAND_OFF, 0);
  },
  rest: (_run, fish, target) => face(fish, target),
};

export default {
  spawn: (run, kind, at, { ground, hp }) =>
    addEnemy(run, kind, at, { state: "hold", ground, hp, memory: { steps: [], stepBeat: 0 } }),

  decide(run, fish, beat) {
    const { alertRange, biteReach } = angler.rulesIn(run.rules);
    releaseDueMove(run, fish);
    const target = nearestHero(run.world, fish);
    if (!target) return;
    if (isWithin(fish, target, alertRange)) setState(run, fish, "chase");
    const next = (): readonly Step[] => (isWithin(fish, target, biteReach) ? ROUTINES[paceOf(run, fish)] : []);
    const step = routines.takeStep(fish.memory, beat, next);
    if (step) STEPS[step](run, fish, target);
  },

  move(run, fish) {
    const { speed, biteReach } = angler.rulesIn(run.rules);
    const target = continueTravel(run, fish) && fish.state === "chase" && nearestHero(run.world, fish);
    if (target) approach(run, fish, target, speed, biteReach * STAND_OFF);
  },

  struck: (run, fish) => setState(run, fish, "chase"),
} satisfies EnemyBehavior<Memory>;
