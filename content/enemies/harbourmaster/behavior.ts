import { cancelAttacksOf } from "../../../server/sim/combat/enemy-attacks.ts";
import { setAct, setState } from "../../../server/sim/enemies/actions.ts";
import { addEnemy } from "../../../server/sim/enemies/add-enemy.ts";
import { pauseForStage } from "../../../server/sim/enemies/bosses.ts";
import { continueTravel } from "../../../server/sim/enemies/free-movement.ts";
import { releaseDueMove } from "../../../server/sim/enemies/own-moves.ts";
import { STEP_BEATS, takeStep } from "../../../server/sim/enemies/routines.ts";
import type { EnemyBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import type { Run } from "../../../server/sim/state/run.ts";
import { nearestHero } from "../../../server/sim/world/party.ts";
import { flipPhase } from "../../../server/sim/world/phase.ts";
import { announceTempo } from "../../../server/sim/world/tempo.ts";
import { LONG_AGO, MAX_LAG_TICKS, NEVER } from "../../../shared/time/ticks.ts";
import { INTERLUDE, ROUTINES, type Step } from "./behavior-routines.ts";
import { STEPS, type Harbourmaster, type Memory } from "./behavior-steps.ts";
import definition from "./definition.ts";

const STAGE_TEMPOS = ["firstBpm", "secondBpm", "thirdBpm"] as const;

/** She cannot be hurt until the new tempo starts. */
function nextStage(run: Run, boss: Harbourmaster): void {
  const { world, tempo } = run;
  const { memory } = boss;
  const bpm = definition.rulesIn(run.rules)[STAGE_TEMPOS[memory.stage] ?? "thirdBpm"];
  const stage = ++memory.stage;
  cancelAttacksOf(run, boss, world.tick);
  setAct(run, boss, "none");
  memory.stageBeat = announceTempo(run, bpm);
  memory.turn = 0;
  memory.steps = stage > 1 ? [...INTERLUDE] : [];
  memory.stepBeat = tempo.beatOf(world.tick) + 1;
  pauseForStage(run, boss, stage, ROUTINES.length, memory.stageBeat);
}

/** Her second stage opens in the Future and her third in the Past. */
function openStage(run: Run, boss: Harbourmaster): void {
  const { memory } = boss;
  memory.steps = [];
  memory.stepBeat = memory.stageBeat;
  const { phase, flipTick, tick } = run.world;
  const mayFlip = memory.stage > 1 && tick - flipTick > MAX_LAG_TICKS;
  if (mayFlip && phase !== (memory.stage === 2 ? "future" : "past")) flipPhase(run, boss);
}

function nextRoutine({ world }: Run, memory: Memory, beat: number): readonly Step[] {
  if (beat < memory.stageBeat) return [];
  const routines = ROUTINES[memory.stage - 1]?.[world.phase] ?? [];
  return routines[memory.turn++ % routines.length] ?? [];
}

export default {
  spawn(run, kind, at, { hp }) {
    const memory = { steps: [], stepBeat: NEVER, stage: 0, stageBeat: NEVER, turn: 0, haulTick: LONG_AGO };
    const boss = addEnemy(run, kind, at, { state: "dormant", hp, memory });
    boss.invulnerableTick = NEVER;
    return boss;
  },

  wake(run, boss, room) {
    boss.ground = room;
    nextStage(run, boss);
  },

  decide(run, boss, beat) {
    const { world } = run;
    const { memory } = boss;
    if (memory.stage === 0) return;
    if (boss.hp <= boss.minHp) return nextStage(run, boss);
    releaseDueMove(run, boss);
    if (beat === memory.stageBeat) openStage(run, boss);
    if (world.tick >= boss.stateEndTick) setState(run, boss, "fight");
    const target = nearestHero(world, boss);
    const step = takeStep(memory, beat, () => nextRoutine(run, memory, beat));
    if (step && target && (beat >= memory.stageBeat || beat + STEP_BEATS < memory.stageBeat))
      STEPS[step](run, boss, target);
  },

  move: continueTravel,
} satisfies EnemyBehavior<Memory>;
