import { cancelAttacksOf } from "../../../server/sim/combat/enemy-attacks.ts";
import { face, setAct, setState, stop } from "../../../server/sim/enemies/actions.ts";
import { addEnemy } from "../../../server/sim/enemies/add-enemy.ts";
import { continueTravel, travelTo } from "../../../server/sim/enemies/free-movement.ts";
import { hasHitsInARow, withHit, type HitLog } from "../../../server/sim/enemies/hit-log.ts";
import { releaseDueMove } from "../../../server/sim/enemies/own-moves.ts";
import type { EnemyBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import type { Run } from "../../../server/sim/state/run.ts";
import type { Enemy, Hero } from "../../../server/sim/state/world.ts";
import { nearestHero } from "../../../server/sim/world/party.ts";
import { announceAnchor } from "../../../server/sim/world/time-anchor-event.ts";
import type { Terrain } from "../../../shared/protocol/space.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { clearOfCover, terrainOf } from "../../../shared/space/terrain.ts";
import { connectDelay } from "../../../shared/time/grading.ts";
import { LONG_AGO, NEVER } from "../../../shared/time/ticks.ts";
import * as moves from "./behavior-moves.ts";
import { BOSS_TREE, type BossChoice, type BossContext } from "./behavior-tree.ts";
import definition from "./definition.ts";

interface Memory extends moves.MoveCounts {
  hits: HitLog;
  /** Where it fights, once it has been woken. */
  room?: Terrain;
  /** A special that has been announced, and will be wound up once its hop has landed. */
  pendingSpecial?: moves.Special | undefined;
  lastChoice?: BossChoice;
  /** It decides nothing before this beat. */
  busyBeat: number;
  /** When it last did each of these. */
  decisionBeat: number;
  specialBeat: number;
  retreatBeat: number;
  staggerTick: number;
  /** Until this tick an announced special is under way, and nothing stops it. */
  unstoppableTick: number;
}

type Boss = Enemy<Memory>;

/** The anchor appears as a special is chosen, falls due a beat later, and the special lands a beat after that. */
const SPECIAL_BEATS = 2;
/** A special falls due this long before its limit, since a retreat and then a stagger can hold it back. */
const SLACK_BEATS = 6;
/** The height of the leap with which it wakes, in px. */
const WAKING_LEAP = 420;

function announce(run: Run, boss: Boss, special: moves.Special, target: Hero, beat: number): void {
  const { memory } = boss;
  memory.specialBeat = beat;
  memory.busyBeat = beat + SPECIAL_BEATS + 1;
  memory.unstoppableTick = run.tempo.tickOf(beat + SPECIAL_BEATS) + connectDelay(run.rules);
  announceAnchor(run, beat + SPECIAL_BEATS - 1, "boss", boss);
  if (moves.rangeTo(run, boss, target) === (special === "thrust" ? "mid" : "near"))
    return moves.windUpSpecial(run, boss, special, SPECIAL_BEATS, target);
  memory.pendingSpecial = special;
  moves.hopForSpecial(run, boss, special, target);
}

/** The cast bar that leads to a retreat. */
function cast(run: Run, boss: Boss, beat: number): void {
  const { memory } = boss;
  memory.retreatBeat = beat;
  memory.busyBeat = beat + definition.rulesIn(run.rules).retreat.castBeats;
  memory.hits = [];
  setState(run, boss, "cast", run.tempo.tickOf(memory.busyBeat));
}

function contextOf(run: Run, boss: Boss, target: Hero, beat: number): BossContext {
  const { world } = run;
  const { memory } = boss;
  const { special, retreat, keepAwayRange } = definition.rulesIn(run.rules);
  const waited = beat - memory.specialBeat;
  const urge = waited >= special.maxGapBeats - SLACK_BEATS ? "due" : "ready";
  const mayRetreat = beat - memory.retreatBeat >= retreat.cooldownBeats;
  return {
    phase: world.phase,
    range: moves.rangeTo(run, boss, target),
    special: waited < special.minGapBeats ? "cooling" : urge,
    isPinned: mayRetreat && hasHitsInARow(memory.hits, retreat.hits, retreat.gapMs, world.tick),
    isPressed: memory.lastChoice !== "skipAway" && distanceBetween(boss, target) <= keepAwayRange,
    choose(choice) {
      memory.lastChoice = choice;
      if (choice === "thrust" || choice === "twoWay") announce(run, boss, choice, target, beat);
      else if (choice === "cast") cast(run, boss, beat);
      else moves.PLAIN_MOVES[choice](run, boss, target);
    },
  };
}

/** `BOSS_TREE` chooses what the boss does, and this keeps its time. */
export default {
  spawn(run, kind, at, { hp }) {
    const memory = {
      combos: 0,
      barrages: 0,
      hits: [],
      busyBeat: NEVER,
      decisionBeat: LONG_AGO,
      specialBeat: LONG_AGO,
      retreatBeat: LONG_AGO,
      staggerTick: LONG_AGO,
      unstoppableTick: LONG_AGO,
    };
    // It has no cover until it is in its room, so that it can leap over the gate.
    const boss = addEnemy(run, kind, at, { state: "dormant", ground: terrainOf(run.world.terrain, []), hp, memory });
    boss.invulnerableTick = NEVER;
    return boss;
  },

  /** It leaps to the middle of its room, and lands on a beat. */
  wake(run, boss, room) {
    const { world, tempo } = run;
    const { memory } = boss;
    const middle = { x: (room.left + room.right) / 2, y: (room.top + room.bottom) / 2 };
    const landing = clearOfCover(middle, boss.radius, room);
    memory.room = room;
    memory.busyBeat = memory.specialBeat = tempo.beatOf(world.tick) + definition.rulesIn(run.rules).leapBeats;
    boss.invulnerableTick = tempo.tickOf(memory.busyBeat);
    face(boss, landing);
    setState(run, boss, "leap", travelTo(run, boss, landing, boss.invulnerableTick - world.tick - 1, WAKING_LEAP) + 1);
  },

  decide(run, boss, beat) {
    const { world } = run;
    const { memory } = boss;
    const { pastBeats, futureBeats } = definition.rulesIn(run.rules);
    releaseDueMove(run, boss);
    const target = nearestHero(world, boss);
    if (!target || !memory.room) return;
    if (memory.pendingSpecial) moves.windUpSpecial(run, boss, memory.pendingSpecial, SPECIAL_BEATS - 1, target);
    memory.pendingSpecial = undefined;
    if (beat < memory.busyBeat) return;
    boss.ground = memory.room;
    if (boss.state === "cast") {
      memory.busyBeat = beat + 1;
      return moves.retreat(run, boss, target);
    }
    setState(run, boss, "fight");
    // An anchor that is still pending, such as one announced just before the gate locked, is settled first.
    if (world.anchor || beat - memory.decisionBeat < (world.phase === "past" ? pastBeats : futureBeats)) return;
    memory.decisionBeat = beat;
    BOSS_TREE(contextOf(run, boss, target, beat));
  },

  move: continueTravel,

  /** A Slam staggers it, unless an announced special is under way. */
  struck(run, boss, tick, move) {
    const { world, tempo } = run;
    const { memory } = boss;
    const { retreat, stagger } = definition.rulesIn(run.rules);
    memory.hits = withHit(memory.hits, tick, retreat.hits);
    if (move !== "slam" || tick <= memory.unstoppableTick) return;
    if (tick < tempo.tickAfter(memory.staggerTick, stagger.immuneBeats)) return;
    memory.staggerTick = tick;
    memory.busyBeat = tempo.beatOf(Math.max(tempo.tickAfter(tick, 0.5), world.tick)) + 1 + stagger.beats;
    stop(boss);
    setAct(run, boss, "none");
    cancelAttacksOf(run, boss, tick);
    setState(run, boss, "stagger", tempo.tickOf(memory.busyBeat));
  },
} satisfies EnemyBehavior<Memory>;
