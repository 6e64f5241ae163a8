import { launchShots, definedDamage } from "../../../server/sim/combat/enemy-attacks.ts";
import {
  becomeInvulnerable,
  face,
  isMidAttack,
  isWithin,
  release,
  setAct,
  setState,
  windUp,
} from "../../../server/sim/enemies/actions.ts";
import { addEnemy } from "../../../server/sim/enemies/add-enemy.ts";
import { approach, continueTravel, retreatPoint, travelTo } from "../../../server/sim/enemies/free-movement.ts";
import { hasHitsInARow, hasHitsWithin, withHit, type HitLog } from "../../../server/sim/enemies/hit-log.ts";
import {
  chooseTarget,
  isIntervalOver,
  newMinionMemory,
  type MinionBehavior,
  type MinionMemory,
} from "../../../server/sim/enemies/minion-behavior.ts";
import type { Run } from "../../../server/sim/state/run.ts";
import type { Enemy, Hero } from "../../../server/sim/state/world.ts";
import { nearestHero } from "../../../server/sim/world/party.ts";
import { distanceBetween, isOnScreen } from "../../../shared/space/geometry.ts";
import { LONG_AGO, msToTicks, NEVER, TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import ranged from "./definition.ts";

interface Memory {
  hits: HitLog;
  crowdedSinceTick: number;
  retreatTick: number;
}

type Minion = Enemy<MinionMemory & Memory>;

/** A leap of this height clears a hero's head, in px. */
const LEAP_HEIGHT = 130;

const canShoot = ({ rules }: Run, minion: Minion, hero: Hero): boolean =>
  isWithin(minion, hero, ranged.rulesIn(rules).attackRange) && isOnScreen(minion, hero, rules);

function isHeroWithin({ world }: Run, minion: Minion, range: number): boolean {
  const nearest = nearestHero(world, minion);
  return nearest !== undefined && isWithin(minion, nearest, range);
}

function aim(run: Run, minion: Minion, target: Hero, beat: number): void {
  if (!isWithin(minion, target, ranged.rulesIn(run.rules).alertRange)) return;
  if (canShoot(run, minion, target) && isIntervalOver(run, minion, beat)) {
    minion.memory.windUpBeat = beat;
    windUp(run, minion, "bolt", 1, target);
  } else if (!isMidAttack(run, minion)) {
    face(minion, target);
  }
}

/** The shot is held back if its target has left range or view during the wind-up. */
function fire(run: Run, minion: Minion, target: Hero | undefined): void {
  if (!target || !canShoot(run, minion, target)) return setAct(run, minion, "none");
  launchShots(run, minion, definedDamage(run, minion, "bolt"));
  release(run, minion, "bolt");
}

function wantsRoom({ world: { tick }, rules }: Run, { memory }: Minion): boolean {
  const { cooldownMs, crowdMs, hits, hitsWithinMs } = ranged.rulesIn(rules).retreat;
  if (memory.crowdedSinceTick === NEVER || tick - memory.retreatTick < msToTicks(cooldownMs)) return false;
  return tick - memory.crowdedSinceTick >= msToTicks(crowdMs) || hasHitsWithin(memory.hits, hits, hitsWithinMs, tick);
}

function flee(run: Run, minion: Minion, state: "retreat" | "escape", from: Hero): void {
  const rules = ranged.rulesIn(run.rules);
  const { distance, speed } = rules[state];
  const { point, isPastHero } = retreatPoint(run, minion, from, distance);
  const ticks = (distanceBetween(minion, point) * TICKS_PER_SECOND) / (rules.speed * speed);
  const leaps = state === "escape" || isPastHero;
  setState(run, minion, state, travelTo(run, minion, point, ticks, leaps ? LEAP_HEIGHT : 0));
}

/** Its states are Entry, and then Hold, which it leaves for a Retreat or an Escape. */
export default {
  spawn(run, kind, at, { ground, post, hp }) {
    const memory = { hits: [], crowdedSinceTick: NEVER, retreatTick: LONG_AGO, ...newMinionMemory(post ?? at) };
    return addEnemy(run, kind, at, { state: post ? "entry" : "hold", ground, hp, memory });
  },

  decide(run, minion, beat) {
    const { world } = run;
    const { memory } = minion;
    const { escape } = ranged.rulesIn(run.rules);
    const target = chooseTarget(run, minion);
    if (minion.act === "bolt") fire(run, minion, target);
    if (minion.travel || (minion.state === "entry" && !memory.hasArrived)) return;

    const nearest = nearestHero(world, minion);
    if (nearest && hasHitsInARow(memory.hits, escape.hits, escape.gapMs, world.tick)) {
      memory.hits = [];
      becomeInvulnerable(run, minion, world.tick + msToTicks(escape.blinkMs));
      return flee(run, minion, "escape", nearest);
    }
    setState(run, minion, "hold");
    if (nearest && wantsRoom(run, minion)) {
      memory.retreatTick = world.tick;
      flee(run, minion, "retreat", nearest);
    } else if (target) {
      aim(run, minion, target, beat);
    }
  },

  move(run, minion) {
    const { world } = run;
    const { memory } = minion;
    const { stopDistance, speed, retreat } = ranged.rulesIn(run.rules);
    if (continueTravel(run, minion) && minion.state === "entry" && !memory.hasArrived)
      memory.hasArrived = isHeroWithin(run, minion, stopDistance) || approach(run, minion, memory.post, speed, 0);
    const isCrowded = isHeroWithin(run, minion, retreat.crowdRange);
    memory.crowdedSinceTick = isCrowded ? Math.min(memory.crowdedSinceTick, world.tick) : NEVER;
  },

  struck({ rules }, { memory }, tick) {
    const { escape, retreat } = ranged.rulesIn(rules);
    memory.hits = withHit(memory.hits, tick, Math.max(escape.hits, retreat.hits));
  },

  heroLeft({ memory }, { id }) {
    if (memory.targetId === id) memory.targetId = 0;
  },
} satisfies MinionBehavior<Memory>;
