import { addHitbox, cancelAttacksOf } from "../../../server/sim/combat/enemy-attacks.ts";
import * as actions from "../../../server/sim/enemies/actions.ts";
import { addEnemy } from "../../../server/sim/enemies/add-enemy.ts";
import { bossBlow, pauseForStage } from "../../../server/sim/enemies/bosses.ts";
import { retreatPoint } from "../../../server/sim/enemies/free-movement.ts";
import { releaseDueMove } from "../../../server/sim/enemies/own-moves.ts";
import { walkToward } from "../../../server/sim/enemies/segment-movement.ts";
import type { EnemyBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import type { Run } from "../../../server/sim/state/run.ts";
import type { Enemy, Hero } from "../../../server/sim/state/world.ts";
import { nearestHero } from "../../../server/sim/world/party.ts";
import { CALL_BEATS } from "../../../shared/protocol/call.ts";
import { isWindUp, type Phase } from "../../../shared/protocol/names.ts";
import { NEVER } from "../../../shared/time/ticks.ts";
import { canCall, playCalls, startCall } from "../../attacks/call-behavior.ts";
import definition, { type FerrymanMove } from "./definition.ts";
import { STAGES } from "./stages.ts";

interface Memory {
  /** From 1. It is 0 while he sleeps. */
  stage: number;
  /** The beat on which that stage's first phrase starts. */
  stageBeat: number;
  /** How many calls and moves of his own he has made. */
  calls: number;
  moves: number;
}

type Ferryman = Enemy<Memory>;

const PHRASE_BEATS = 2 * CALL_BEATS;
const WIND_UP_BEATS = 2;
/** The beats of a bout on which he starts to wind up a move. */
const MOVE_BEATS = [1, 4];
const MOVES: Readonly<Record<Phase, readonly [FerrymanMove, FerrymanMove]>> = {
  past: ["oarChop", "oarSweep"],
  future: ["bowWave", "sheetLightning"],
};
/** How near he comes to call or to swing, and how far he backs off to shoot. In px. */
const CLOSE = 170;
const BACK_OFF = 300;

/** He cannot be hurt for a bar, and on to a bar line. */
function nextStage(run: Run, boss: Ferryman, beat: number): void {
  const { memory } = boss;
  memory.stageBeat = run.tempo.nextBarBeat(beat + CALL_BEATS);
  cancelAttacksOf(run, boss, run.world.tick);
  actions.setAct(run, boss, "none");
  pauseForStage(run, boss, ++memory.stage, STAGES.length, memory.stageBeat);
}

function startMove(run: Run, boss: Ferryman, hero: Hero): void {
  const move = MOVES[run.world.phase][boss.memory.moves++ % 2 === 0 ? 0 : 1];
  actions.windUp(run, boss, move, WIND_UP_BEATS, hero);
  if (definition.moves?.[move]?.type !== "melee") return;
  const { radius, [move]: area } = definition.rulesIn(run.rules);
  const shape = move === "oarSweep" ? "ring" : "box";
  addHitbox(run, boss, bossBlow(run, boss, move), {
    shape,
    reach: area.reach,
    height: area.height,
    halfWidth: 2 * radius,
  });
}

function pole(run: Run, boss: Ferryman, hero: Hero, backsOff: boolean): void {
  const to = backsOff ? retreatPoint(run, boss, hero, BACK_OFF).point : hero;
  walkToward(run, boss, to, definition.rulesIn(run.rules).speed, backsOff ? 0 : CLOSE, true);
  actions.face(boss, hero);
}

function playPhrase(run: Run, boss: Ferryman, hero: Hero, beat: number): void {
  const { memory } = boss;
  const { phase } = run.world;
  const stage = STAGES[memory.stage - 1];
  const since = beat - memory.stageBeat;
  if (!stage || since < -1) return;
  const phraseAt = (beats: number): string | undefined =>
    stage.phrases[Math.floor(beats / PHRASE_BEATS) % stage.phrases.length];
  if ((since + 1) % PHRASE_BEATS === 0 && phraseAt(since + 1) === "call" && canCall(run, beat)) {
    const rhythms = stage.rhythms[phase];
    startCall(run, boss, rhythms[memory.calls++ % rhythms.length] ?? "", beat);
  }
  if (since < 0) return;
  const isBout = phraseAt(since) === "bout";
  actions.setState(run, boss, "fight");
  if (since % PHRASE_BEATS === 0) pole(run, boss, hero, isBout && phase === "future");
  else if (isBout && MOVE_BEATS.includes(since % PHRASE_BEATS)) startMove(run, boss, hero);
  else if (!isWindUp(boss.act) && !actions.isMidAttack(run, boss)) actions.face(boss, hero);
}

export default {
  spawn(run, kind, at, { hp }) {
    const memory = { stage: 0, stageBeat: NEVER, calls: run.seed % CALL_BEATS, moves: 0 };
    const boss = addEnemy(run, kind, at, { state: "dormant", walksBySegments: true, hp, memory });
    boss.invulnerableTick = NEVER;
    return boss;
  },

  wake(run, boss, room) {
    boss.ground = room;
    nextStage(run, boss, run.tempo.beatOf(run.world.tick));
  },

  decide(run, boss, beat) {
    if (boss.memory.stage === 0) return;
    playCalls(run, boss, beat, definition.rulesIn(run.rules).answer);
    if (boss.hp <= 0) return;
    if (boss.hp <= boss.minHp && boss.memory.stage < STAGES.length) nextStage(run, boss, beat);
    releaseDueMove(run, boss);
    const hero = nearestHero(run.world, boss);
    if (hero) playPhrase(run, boss, hero, beat);
  },
} satisfies EnemyBehavior<Memory>;
