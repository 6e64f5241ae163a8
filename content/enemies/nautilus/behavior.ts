import { face, isWithin, paceOf, setAct } from "../../../server/sim/enemies/actions.ts";
import { addEnemy } from "../../../server/sim/enemies/add-enemy.ts";
import { approach, continueTravel } from "../../../server/sim/enemies/free-movement.ts";
import { releaseDueMove } from "../../../server/sim/enemies/own-moves.ts";
import * as routines from "../../../server/sim/enemies/routines.ts";
import type { EnemyBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import { nearestHero } from "../../../server/sim/world/party.ts";
import { announceTempo, latestBpm } from "../../../server/sim/world/tempo.ts";
import nautilus from "./definition.ts";

type Step = "wind" | "pearls" | "ink" | "jet" | "rest";
type Memory = routines.RoutineMemory<Step>;

const ROUTINES: Readonly<Record<"strong" | "weak", readonly Step[]>> = {
  strong: ["wind", "pearls", "ink", "jet", "pearls", "ink", "jet", "rest"],
  weak: ["wind", "pearls", "rest", "jet", "ink", "rest", "jet", "rest"],
};
/** It jets over a hero's head at this height, in px, to this share of its range on the other side. */
const [JET_HEIGHT, JET_RANGE] = [150, 0.6];

const STEPS: Readonly<Record<Step, routines.StepAction<Memory>>> = {
  wind(run, shell) {
    const { windBpm, mostBpm } = nautilus.rulesIn(run.rules);
    const bpm = latestBpm(run);
    setAct(run, shell, "tell", routines.STEP_BEATS);
    if (bpm !== undefined && bpm < mostBpm) announceTempo(run, Math.min(bpm + windBpm, mostBpm));
  },
  pearls: routines.shoot("pearls"),
  ink: routines.shoot("ink"),
  jet(run, shell, target) {
    routines.moveBeside(run, shell, target, -nautilus.rulesIn(run.rules).range * JET_RANGE, JET_HEIGHT);
  },
  rest: (_run, shell, target) => face(shell, target),
};

export default {
  spawn: (run, kind, at, { ground, hp }) =>
    addEnemy(run, kind, at, { state: "hold", ground, hp, memory: { steps: [], stepBeat: 0 } }),

  decide(run, shell, beat) {
    releaseDueMove(run, shell);
    if (run.world.tick >= shell.actEndTick) setAct(run, shell, "none");
    const target = nearestHero(run.world, shell);
    if (!target || !isWithin(shell, target, nautilus.rulesIn(run.rules).range)) return;
    const step = routines.takeStep(shell.memory, beat, () => ROUTINES[paceOf(run, shell)]);
    if (step) STEPS[step](run, shell, target);
  },

  move(run, shell) {
    const { speed, range } = nautilus.rulesIn(run.rules);
    const target = continueTravel(run, shell) && nearestHero(run.world, shell);
    if (target) approach(run, shell, target, speed, range * 0.9);
  },
} satisfies EnemyBehavior<Memory>;
