import { cancelAttacksOf } from "../../../server/sim/combat/enemy-attacks.ts";
import { linkEnemies } from "../../../server/sim/combat/links.ts";
import { becomeInvulnerable, setAct, setState, stop, withinGround } from "../../../server/sim/enemies/actions.ts";
import { addEnemy, summonEnemy } from "../../../server/sim/enemies/add-enemy.ts";
import { reserveLaterStages } from "../../../server/sim/enemies/bosses.ts";
import { continueTravel } from "../../../server/sim/enemies/free-movement.ts";
import { releaseDueMove } from "../../../server/sim/enemies/own-moves.ts";
import type { EnemyBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import type { Run } from "../../../server/sim/state/run.ts";
import { findEnemy, type Enemy } from "../../../server/sim/state/world.ts";
import { nearestHero } from "../../../server/sim/world/party.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import { clearOfCover } from "../../../shared/space/terrain.ts";
import { NEVER } from "../../../shared/time/ticks.ts";
import { phraseOnFloor, phraseOnRope, stepOf } from "./behavior/phrases.ts";
import { takeStep } from "./behavior/steps.ts";
import definition from "./definition.ts";

interface Memory {
  stage: number;
  /** He decides nothing before this beat. */
  busyBeat: number;
  /** While he is on his rope, the twins that he waits for. It is empty until they have dropped. */
  twinIds: number[] | undefined;
  /** His height above his floor. */
  altitude: number;
}

type Ringer = Enemy<Memory>;

const STAGES = definition.stages ?? 1;
/** In px per tick. */
const [CLIMB_SPEED, FALL_SPEED] = [5, 14];
/** The twins land this far to each side of him, in px. */
const TWIN_SPREAD = 220;

/** No burst of damage skips a stage. */
function enterStage(ringer: Ringer, stage: number): void {
  ringer.memory.stage = stage;
  reserveLaterStages(ringer, stage, STAGES);
}

/** He pauses in this state for so many beats. */
function pause(run: Run, ringer: Ringer, state: "cast" | "stagger", beats: number): void {
  const { tempo, world } = run;
  ringer.memory.busyBeat = tempo.beatOf(world.tick) + beats;
  ringer.travel = undefined;
  setAct(run, ringer, "none");
  cancelAttacksOf(run, ringer, world.tick);
  setState(run, ringer, state, tempo.tickOf(ringer.memory.busyBeat));
}

function climbRope(run: Run, ringer: Ringer): void {
  enterStage(ringer, ringer.memory.stage + 1);
  ringer.memory.twinIds = [];
  stop(ringer);
  becomeInvulnerable(run, ringer, NEVER);
  pause(run, ringer, "cast", run.tempo.beatsPerBar);
}

function dropTwins(run: Run, ringer: Ringer): void {
  const [first, second] = (definition.summons ?? []).map((kind, index) => {
    const place = withinGround(run, ringer, ringer.x + (2 * index - 1) * TWIN_SPREAD, ringer.y);
    return summonEnemy(run, ringer, kind, clearOfCover(place, ringer.radius, run.world.terrain));
  });
  if (!first || !second) return;
  linkEnemies(run, first, second);
  ringer.memory.twinIds = [first.id, second.id];
}

function fallFromRope(run: Run, ringer: Ringer): void {
  ringer.memory.twinIds = undefined;
  ringer.invulnerableTick = run.world.tick;
  pause(run, ringer, "stagger", definition.rulesIn(run.rules).dazedBeats);
}

export default {
  spawn(run, kind, at, { hp }) {
    const memory = { stage: 1, busyBeat: NEVER, twinIds: undefined, altitude: 0 };
    const ringer = addEnemy<Memory>(run, kind, at, { state: "dormant", hp, memory });
    ringer.invulnerableTick = NEVER;
    enterStage(ringer, 1);
    return ringer;
  },

  wake(run, ringer, room) {
    ringer.ground = room;
    ringer.x = clamp(ringer.x, room.left, room.right);
    pause(run, ringer, "cast", run.tempo.beatsPerBar);
    ringer.invulnerableTick = ringer.stateEndTick;
  },

  decide(run, ringer, beat) {
    const { world, tempo } = run;
    const { memory } = ringer;
    const { twinIds, stage } = memory;
    releaseDueMove(run, ringer);
    if (beat < memory.busyBeat) return;
    if (ringer.hp <= ringer.minHp) return climbRope(run, ringer);
    if (twinIds?.length === 0) dropTwins(run, ringer);
    else if (twinIds?.every((id) => !findEnemy(world, id))) return fallFromRope(run, ringer);
    setState(run, ringer, "fight");
    const target = nearestHero(world, ringer);
    if (!target || ringer.act !== "none") return;
    const phrase = twinIds ? phraseOnRope(stage) : phraseOnFloor(world.phase, stage);
    takeStep(run, ringer, stepOf(phrase, beat, tempo.beatsPerBar), target, beat);
  },

  move(run, ringer) {
    const { memory } = ringer;
    continueTravel(run, ringer);
    if (!memory.twinIds && memory.altitude === 0) return;
    const wanted = memory.twinIds ? definition.rulesIn(run.rules).ropeHeight : 0;
    memory.altitude += clamp(wanted - memory.altitude, -FALL_SPEED, CLIMB_SPEED);
    ringer.z = ringer.floorZ + memory.altitude;
  },
} satisfies EnemyBehavior<Memory>;
