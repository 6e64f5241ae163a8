import { addHitbox, definedDamage } from "../../../server/sim/combat/enemy-attacks.ts";
import {
  isMidAttack,
  isWithin,
  release,
  setAct,
  setState,
  windUp,
  withinGround,
} from "../../../server/sim/enemies/actions.ts";
import { addEnemy } from "../../../server/sim/enemies/add-enemy.ts";
import { approach, continueTravel } from "../../../server/sim/enemies/free-movement.ts";
import {
  chooseTarget,
  isIntervalOver,
  newMinionMemory,
  type MinionBehavior,
  type MinionMemory,
} from "../../../server/sim/enemies/minion-behavior.ts";
import type { Run } from "../../../server/sim/state/run.ts";
import { findHero, type Enemy, type Hero } from "../../../server/sim/state/world.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { Random } from "../../../shared/random.ts";
import melee from "./definition.ts";

interface Memory {
  /** It patrols to either side of this in turn. `patrolSide` is -1 or 1. */
  patrolCentre: Point;
  patrolSide: number;
  wasShot: boolean;
  blowsInARow: number;
  /** Where its target stood, if that hero has left the run since the last beat. */
  lastSeen: Point | undefined;
}

type Minion = Enemy<MinionMemory & Memory>;

/** This is above any jump, so a swing has to be dashed through or stepped out of. In px. */
const SWING_HEIGHT = 240;

function swing(run: Run, minion: Minion, target: Hero, beat: number): void {
  const { hitbox: reach, hitboxHalfWidth: halfWidth } = melee.rulesIn(run.rules);
  minion.memory.windUpBeat = beat;
  minion.memory.blowsInARow++;
  windUp(run, minion, "swing", 1, target);
  addHitbox(run, minion, definedDamage(run, minion, "swing"), {
    shape: "box",
    reach,
    halfWidth,
    height: SWING_HEIGHT,
  });
}

/** In a chase it tells, winds up, swings at its interval, and after several blows takes a breather. */
function chase(run: Run, minion: Minion, target: Hero, beat: number): void {
  const { memory } = minion;
  const rules = melee.rulesIn(run.rules);
  if (minion.act === "breather" && run.world.tick < minion.actEndTick) return;
  if (memory.blowsInARow >= rules.blowsInARow) {
    memory.blowsInARow = 0;
    setAct(run, minion, "breather", rules.breatherBeats);
  } else if (isWithin(minion, target, rules.attackRange) && (minion.act === "tell" || memory.blowsInARow > 0)) {
    if (isIntervalOver(run, minion, beat)) swing(run, minion, target, beat);
  } else {
    memory.blowsInARow = 0;
    const oneBeatOfWalking = (rules.speed * run.tempo.beatMs(beat)) / 1000;
    if (isWithin(minion, target, rules.attackRange + oneBeatOfWalking)) setAct(run, minion, "tell", 1);
    else setAct(run, minion, "none");
  }
}

function patrolHere(run: Run, minion: Minion): void {
  const { memory, x, y } = minion;
  memory.patrolCentre = { x, y };
  memory.patrolSide *= -1;
  memory.blowsInARow = 0;
  setAct(run, minion, "none");
  setState(run, minion, "patrol");
}

/** Its states are Entry, and then Patrol and Chase by turns. */
export default {
  spawn(run, kind, at, { ground, post, hp }) {
    const common = newMinionMemory(post ?? at);
    const memory = {
      patrolCentre: common.post,
      patrolSide: 0,
      wasShot: false,
      blowsInARow: 0,
      lastSeen: undefined,
      ...common,
    };
    const minion = addEnemy(run, kind, at, { state: post ? "entry" : "patrol", ground, hp, memory });
    memory.patrolSide = new Random(run.seed, `patrol ${minion.id}`).chance(0.5) ? -1 : 1;
    return minion;
  },

  decide(run, minion, beat) {
    const { memory } = minion;
    const { alertRange, giveUp } = melee.rulesIn(run.rules);
    if (minion.act === "swing") release(run, minion, "swing");
    const target = chooseTarget(run, minion);
    const range = minion.state === "chase" ? alertRange * giveUp : alertRange;
    if (target && (memory.wasShot || isWithin(minion, target, range))) {
      setState(run, minion, "chase");
      chase(run, minion, target, beat);
    } else if (minion.state === "chase" ? !isMidAttack(run, minion) : minion.state === "entry" && memory.hasArrived) {
      patrolHere(run, minion);
    }
    memory.wasShot = false;
    memory.lastSeen = undefined;
  },

  move(run, minion) {
    if (!continueTravel(run, minion)) return;
    const { state, act, memory } = minion;
    const { speed, stopDistance, patrolSpeed, patrolRadius } = melee.rulesIn(run.rules);
    if (state === "entry") {
      memory.hasArrived = approach(run, minion, memory.post, speed, 0);
    } else if (state === "patrol") {
      const { x, y } = memory.patrolCentre;
      const end = withinGround(run, minion, x + memory.patrolSide * patrolRadius, y);
      if (approach(run, minion, end, speed * patrolSpeed, 0)) memory.patrolSide *= -1;
    } else if (act !== "breather") {
      const target = memory.lastSeen ?? findHero(run.world, memory.targetId);
      if (target) approach(run, minion, target, speed, stopDistance);
    }
  },

  struck(_run, minion, _tick, move) {
    if (move === "shoot") minion.memory.wasShot = true;
  },

  heroLeft({ memory }, { id, x, y }) {
    if (memory.targetId !== id) return;
    memory.targetId = 0;
    memory.lastSeen = { x, y };
  },
} satisfies MinionBehavior<Memory>;
