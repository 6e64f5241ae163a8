import { addHitbox } from "../../../server/sim/combat/enemy-attacks.ts";
import { face, groundOf, setAct, setState, windUp } from "../../../server/sim/enemies/actions.ts";
import { bossBlow } from "../../../server/sim/enemies/bosses.ts";
import {
  moveBeside,
  shoot,
  STEP_BEATS,
  type RoutineMemory,
  type StepAction,
} from "../../../server/sim/enemies/routines.ts";
import type { Run } from "../../../server/sim/state/run.ts";
import type { Enemy, Hero } from "../../../server/sim/state/world.ts";
import { flipPhase } from "../../../server/sim/world/phase.ts";
import { announceAnchor } from "../../../server/sim/world/time-anchor-event.ts";
import { isStanding } from "../../../shared/hero/status.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { ROUTINES, type Step } from "./behavior-routines.ts";
import definition from "./definition.ts";

export interface Memory extends RoutineMemory<Step> {
  /** From 1. It is 0 while she sleeps. */
  stage: number;
  /** The bar line on which this stage's tempo starts. */
  stageBeat: number;
  /** How many routines of this stage she has begun. */
  turn: number;
  haulTick: number;
}

export type Harbourmaster = Enemy<Memory>;

/** In px. Only the chain can be jumped. */
const [HIGH, LOW, HALF_WIDTH] = [260, 36, 90];
/** How far from her target she stands to swing and to shoot, and the height of her vault, in px. */
const [NEAR, FAR, VAULT] = [140, 340, 230];
/** Links that rain fall this many of their radii apart, which leaves room to stand between them. */
const RAIN_GAP = 3.8;

/** A link is not marked where it would fall outside her room, or on another. */
function dropLinks(run: Run, boss: Harbourmaster, target: Hero, places: readonly Point[]): void {
  const reach = definition.rulesIn(run.rules).dropRadius;
  const { left, right } = groundOf(run, boss);
  const margin = boss.radius + reach;
  const marked: Point[] = [];
  windUp(run, boss, "linkDrop", STEP_BEATS, target);
  for (const { x, y } of places) {
    const isTaken = marked.some((other) => Math.abs(other.x - x) + Math.abs(other.y - y) < reach);
    if (isTaken || x < left - margin || x > right + margin) continue;
    marked.push({ x, y });
    addHitbox(run, boss, bossBlow(run, boss, "linkDrop"), {
      shape: "ring",
      reach,
      halfWidth: 0,
      height: HIGH,
      at: { x, y, z: boss.floorZ },
    });
  }
}

/** With her back to a wall she vaults past the hero instead. */
function withdraw(run: Run, boss: Harbourmaster, target: Hero): void {
  const { left, right } = groundOf(run, boss);
  const hasRoom = (boss.x < target.x ? target.x - left : right - target.x) >= FAR;
  face(boss, target);
  moveBeside(run, boss, target, hasRoom ? FAR : -FAR, hasRoom ? VAULT / 3 : VAULT);
}

/** A held anchor pulls her off her feet. One that slips lets the flood through. */
function tug(run: Run, boss: Harbourmaster, target: Hero): void {
  const { world, tempo } = run;
  const isHeld = world.anchor?.held ?? world.flipTick < boss.memory.haulTick;
  if (!isHeld) return windUp(run, boss, "flood", STEP_BEATS, target);
  setAct(run, boss, "none");
  setState(run, boss, "stagger", tempo.tickAfter(world.tick, 2 * STEP_BEATS));
}

export const STEPS: Readonly<Record<Step, StepAction<Memory>>> = {
  sweep(run, boss, target) {
    const reach = definition.rulesIn(run.rules).sweepReach;
    windUp(run, boss, "anchorSweep", STEP_BEATS, target);
    addHitbox(run, boss, bossBlow(run, boss, "anchorSweep"), {
      shape: "box",
      reach,
      halfWidth: HALF_WIDTH,
      height: HIGH,
    });
  },
  drag(run, boss, target) {
    const reach = definition.rulesIn(run.rules).dragReach;
    windUp(run, boss, "chainDrag", STEP_BEATS, target);
    addHitbox(run, boss, bossBlow(run, boss, "chainDrag"), { shape: "ring", reach, halfWidth: 0, height: LOW });
  },
  drop: (run, boss, target) => dropLinks(run, boss, target, run.world.heroes.filter(isStanding)),
  rain(run, boss, target) {
    const gap = RAIN_GAP * definition.rulesIn(run.rules).dropRadius;
    const places = [0, -1, 1, -2, 2].map((count) => ({ x: target.x + count * gap, y: target.y }));
    dropLinks(run, boss, target, places);
  },
  shards: shoot("timeShards"),
  bore: shoot("bore"),
  close(run, boss, target) {
    face(boss, target);
    setState(run, boss, "dash", moveBeside(run, boss, target, NEAR, 0));
  },
  vault(run, boss, target) {
    face(boss, target);
    setState(run, boss, "leap", moveBeside(run, boss, target, -NEAR, VAULT));
  },
  withdraw,
  rest: (_run, boss, target) => face(boss, target),
  haul(run, boss, target) {
    const { world, tempo } = run;
    boss.memory.haulTick = world.tick;
    face(boss, target);
    setAct(run, boss, "tell", 2 * STEP_BEATS);
    if (!world.anchor) announceAnchor(run, tempo.beatOf(world.tick) + STEP_BEATS, "boss", boss);
  },
  strain: () => undefined,
  tug,
  /** In her last stage time turns over even when the anchor is held. */
  recover(run, boss) {
    if (boss.state === "stagger" && boss.memory.stage === ROUTINES.length) flipPhase(run, boss);
  },
};
