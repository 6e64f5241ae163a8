import { definedDamage } from "../../../server/sim/combat/enemy-attacks.ts";
import { distanceTo, isWithin, paceOf, setState, windUp } from "../../../server/sim/enemies/actions.ts";
import { addEnemy } from "../../../server/sim/enemies/add-enemy.ts";
import { approach, continueTravel, retreatPoint, travelTo } from "../../../server/sim/enemies/free-movement.ts";
import { newMinionMemory, type MinionMemory } from "../../../server/sim/enemies/minion-behavior.ts";
import { markUnder, releaseDueMove } from "../../../server/sim/enemies/own-moves.ts";
import type { EnemyBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import type { Run } from "../../../server/sim/state/run.ts";
import { findHero, type Enemy, type Hero } from "../../../server/sim/state/world.ts";
import { isStanding } from "../../../shared/hero/status.ts";
import { nearestTo } from "../../../shared/space/geometry.ts";
import { TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import definition from "./definition.ts";

type Hawker = Enemy<MinionMemory>;

/** The burst is above any jump, in px. */
const BURST_HEIGHT = 200;

/** It throws in every bar while it is strong, and in every other bar while it is weak. */
function tryThrow(run: Run, hawker: Hawker, target: Hero, beat: number): void {
  const { tempo, rules } = run;
  const { throwRange, fuseBeats, burstRadius } = definition.rulesIn(rules);
  const restBeats = rules.strength[paceOf(run, hawker)].everyBeats * tempo.beatsPerBar;
  const isDue = tempo.barAt(beat + fuseBeats).beat === 0 && beat - hawker.memory.windUpBeat >= restBeats;
  if (!isDue || !isWithin(hawker, target, throwRange)) return;
  hawker.memory.windUpBeat = beat;
  windUp(run, hawker, "cracker", fuseBeats, target);
  markUnder(run, hawker, target, definedDamage(run, hawker, "cracker"), { reach: burstRadius, height: BURST_HEIGHT });
}

function backAway(run: Run, hawker: Hawker, target: Hero): void {
  const { speed, keepAway } = definition.rulesIn(run.rules);
  if (!isWithin(hawker, target, keepAway)) return;
  const ticks = run.tempo.ticksIn(1, run.world.tick);
  const { point, isPastHero } = retreatPoint(run, hawker, target, (speed * ticks) / TICKS_PER_SECOND);
  if (!isPastHero && distanceTo(hawker, point) > 0) travelTo(run, hawker, point, ticks, 0);
}

export default {
  spawn: (run, kind, at, { ground, post, hp }) =>
    addEnemy(run, kind, at, { state: post ? "entry" : "hold", ground, hp, memory: newMinionMemory(at) }),

  decide(run, hawker, beat) {
    const { world, rules } = run;
    releaseDueMove(run, hawker);
    // A lob reaches any floor, so a hero on a roof or under one is a target too.
    const target = nearestTo(hawker, world.heroes, isStanding);
    hawker.memory.targetId = target?.id ?? 0;
    if (!target || hawker.act !== "none") return;
    if (isWithin(hawker, target, definition.rulesIn(rules).throwRange)) setState(run, hawker, "hold");
    if (hawker.lastMoveTick === world.tick) backAway(run, hawker, target);
    else tryThrow(run, hawker, target, beat);
  },

  move(run, hawker) {
    const target =
      continueTravel(run, hawker) && hawker.state === "entry" && findHero(run.world, hawker.memory.targetId);
    const { speed, keepAway } = definition.rulesIn(run.rules);
    if (target) approach(run, hawker, target, speed, keepAway);
  },
} satisfies EnemyBehavior<MinionMemory>;
