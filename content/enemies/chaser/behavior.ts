import { launchShots, addHitbox, type MoveDamage } from "../../../server/sim/combat/enemy-attacks.ts";
import {
  becomeInvulnerable,
  distanceTo,
  isMidAttack,
  paceOf,
  predictHero,
  release,
  setAct,
  windUp,
} from "../../../server/sim/enemies/actions.ts";
import { addEnemy } from "../../../server/sim/enemies/add-enemy.ts";
import {
  beatTicks,
  coverRadius,
  isFreeToAct,
  setSegment,
  walkToward,
} from "../../../server/sim/enemies/segment-movement.ts";
import type { EnemyBehavior, SpawnOptions } from "../../../server/sim/state/enemy-behavior.ts";
import type { Run } from "../../../server/sim/state/run.ts";
import type { Enemy, Hero } from "../../../server/sim/state/world.ts";
import { nearestHero, partyFactor } from "../../../server/sim/world/party.ts";
import { isWindUp, type EnemyMove, type Phase } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { damageDealtFactor, strengthIn } from "../../../shared/rules/strength.ts";
import { Paths } from "../../../shared/space/paths.ts";
import { clearOfCover, isCoverBetween, pathMargin } from "../../../shared/space/terrain.ts";
import { connectDelay } from "../../../shared/time/grading.ts";
import { LONG_AGO } from "../../../shared/time/ticks.ts";
import definition from "./definition.ts";
import { chaserBlow, chaserFigures, type ChaserFigures, type ChaserSort } from "./figures.ts";

export interface ChaserPlan extends ChaserSort {
  readonly born: Phase | undefined;
  readonly round: number;
  /** How many beats ahead of a running hero it heads. A mix of these surrounds a hero instead of trailing it. */
  readonly lead: number;
}

interface Memory {
  readonly figures: ChaserFigures;
  readonly blow: EnemyMove;
  readonly lead: number;
  windUpBeat: number;
}

type Chaser = Enemy<Memory>;

/** A stomp can be jumped, and no other blow can. In px. */
const STOMP_HEIGHT = 40;
const BLOW_HEIGHT = 240;
/** How near it walks, and how far short of its blow's tip its lunge ends, in px. */
const ARMS_LENGTH = 70;
/** It aims this share of the way to where a hero who runs straight on will be when the blow connects. */
const AIM_LEAD = 0.7;

/** On beats that are shorter than this, in ms, its blows deal less. */
const FULL_DAMAGE_BEAT_MS = 500;

const PLAIN: ChaserPlan = { variant: "plain", affix: undefined, born: undefined, isChampion: false, round: 1, lead: 1 };

export function spawnChaser(run: Run, at: Point, plan: ChaserPlan, { ground, hp = 1 }: SpawnOptions = {}): Chaser {
  const { variant, affix, born, lead } = plan;
  const rules = definition.rulesIn(run.rules);
  const figures = chaserFigures(plan, run.rules);
  return addEnemy(run, definition.id, at, {
    state: "chase",
    walksBySegments: true,
    ground,
    variant,
    affix,
    born,
    size: plan.isChampion ? rules.champion.size : 1,
    hp: (figures.hp / rules.hp) * hp,
    memory: { figures, blow: chaserBlow(plan), lead, windUpBeat: LONG_AGO },
  });
}

/**
 * A horde's blows are survived by walking out of them, and a one-beat wind-up leaves less time for that as the tempo
 * rises, while the blows come more often. Each of the two takes a factor of the beat's length off their damage.
 */
function tempoFactor({ world, tempo }: Run): number {
  const share = Math.min(1, tempo.beatMs(tempo.beatOf(world.tick)) / FULL_DAMAGE_BEAT_MS);
  return share * share;
}

function damageOf(run: Run, chaser: Chaser, move: EnemyMove, damage: number, share: number): MoveDamage {
  const { world, rules } = run;
  const party = partyFactor(run, definition.rulesIn(rules).attackPerHero);
  const factor = damageDealtFactor(rules, strengthIn(chaser, world.phase)) * party * tempoFactor(run);
  return { move, damage: damage * factor, share: share * factor };
}

/** Releases the move whose wind-up ends now. A blow carries the chaser forward. */
function releaseAttack(run: Run, chaser: Chaser): void {
  const { act, x, y, faceX, faceY } = chaser;
  const { attack, reach } = chaser.memory.figures;
  release(run, chaser, act);
  if (act === "seed") {
    launchShots(run, chaser, damageOf(run, chaser, act, attack * definition.rulesIn(run.rules).sowing.damage, 0));
  } else if (act !== "stomp") {
    const lunge = Math.max(0, reach - ARMS_LENGTH);
    setSegment(run, chaser, { x: x + faceX * lunge, y: y + faceY * lunge }, connectDelay(run.rules));
  }
}

/** What a green's blow gains each way, in px. Without it, speed alone would sidestep the chaser meant to defeat it. */
function stretchAgainst({ rules }: Run, chaser: Chaser, hero: Hero): number {
  if (chaser.memory.blow === "stomp" || chaser.variant !== "green") return 0;
  return Math.round((Math.max(0, hero.speed - rules.hero.speed) * definition.rulesIn(rules).green.stretchMs) / 1000);
}

/** Only a few may start a blow at one hero in a beat, so that the warnings can be read. A champion always may. */
function takeTurn({ rules }: Run, chaser: Chaser, hero: Hero, beat: number): boolean {
  hero.attackers = hero.attackedBeat === beat ? hero.attackers + 1 : 1;
  hero.attackedBeat = beat;
  return chaser.size > 1 || hero.attackers <= rules.survival.attackers;
}

function strike(run: Run, chaser: Chaser, mark: Point, beat: number, stretch: number): void {
  const { blow, figures } = chaser.memory;
  const [damage, share] = blow === "rend" ? [0, figures.maxHpShare] : [figures.attack, 0];
  chaser.memory.windUpBeat = beat;
  windUp(run, chaser, blow, 1, mark);
  addHitbox(run, chaser, damageOf(run, chaser, blow, damage, share), {
    shape: blow === "stomp" ? "ring" : "box",
    reach: figures.reach + stretch,
    halfWidth: definition.rulesIn(run.rules).halfWidth + stretch,
    height: blow === "stomp" ? STOMP_HEIGHT : BLOW_HEIGHT,
  });
}

/** Takes a step round any cover that is in its way to the hero, and returns whether there was some. */
function walkRoundCover(run: Run, chaser: Chaser, hero: Hero): boolean {
  const { terrain } = run.world;
  const radius = coverRadius(chaser);
  if (!isCoverBetween(chaser, hero, terrain, pathMargin(radius))) return false;
  const goal = clearOfCover(hero, radius, terrain);
  const way = Paths.over(terrain, radius).way(chaser, goal);
  if (way.x === goal.x && way.y === goal.y) return false;
  walkToward(run, chaser, way, chaser.memory.figures.speed, 0, true);
  return true;
}

function hunt(run: Run, chaser: Chaser, hero: Hero, beat: number): void {
  const { rules, tempo } = run;
  const { figures, lead, windUpBeat } = chaser.memory;
  const ticks = beatTicks(run);
  const mark = predictHero(run, chaser, hero, AIM_LEAD * (ticks + connectDelay(rules)));
  const isReady = chaser.act === "tell" && beat - windUpBeat >= rules.strength[paceOf(run, chaser)].everyBeats;
  const stretch = stretchAgainst(run, chaser, hero);
  const isInReach = isReady && distanceTo(chaser, mark) <= figures.reach + stretch;
  if (isInReach && !isCoverBetween(chaser, hero, run.world.terrain) && takeTurn(run, chaser, hero, beat))
    return strike(run, chaser, mark, beat, stretch);
  const distance = distanceTo(chaser, hero);
  const leadTicks = lead * ticks * (distance < figures.speed ? distance / figures.speed : 1);
  if (!walkRoundCover(run, chaser, hero))
    walkToward(run, chaser, predictHero(run, chaser, hero, leadTicks), figures.speed, ARMS_LENGTH * chaser.size);
  const closingInABeat = (figures.speed + hero.speed) * (tempo.beatMs(beat) / 1000);
  const mayArrive = distance <= figures.reach + stretch + closingInABeat + ARMS_LENGTH;
  if (mayArrive !== (chaser.act === "tell")) setAct(run, chaser, mayArrive ? "tell" : "none", 1);
}

function sow(run: Run, chaser: Chaser, hero: Hero, beat: number): void {
  const { memory } = chaser;
  const { range, firstBeats, everyBeats } = definition.rulesIn(run.rules).sowing;
  if (walkRoundCover(run, chaser, hero)) return;
  const isRipe = beat - run.tempo.beatOf(chaser.spawnTick) >= firstBeats && beat - memory.windUpBeat >= everyBeats;
  if (!isRipe || distanceTo(chaser, hero) > range + 2 * ARMS_LENGTH)
    return walkToward(run, chaser, hero, memory.figures.speed, range);
  memory.windUpBeat = beat;
  windUp(run, chaser, "seed", 1, predictHero(run, chaser, hero, 3 * beatTicks(run)));
}

function renewWard(run: Run, chaser: Chaser, beat: number): void {
  const { wardBeats, openBeats } = definition.rulesIn(run.rules).warded;
  if ((beat - run.tempo.nextBeat(chaser.spawnTick)) % (wardBeats + openBeats) === 0)
    becomeInvulnerable(run, chaser, run.tempo.tickOf(beat + wardBeats));
}

export default {
  spawn: (run, _, at, options) => spawnChaser(run, at, PLAIN, options),

  decide(run, chaser, beat) {
    if (chaser.affix === "warded") renewWard(run, chaser, beat);
    if (isWindUp(chaser.act)) releaseAttack(run, chaser);
    if (!isFreeToAct(run, chaser) || isMidAttack(run, chaser)) return;
    const hero = nearestHero(run.world, chaser);
    if (hero) (chaser.affix === "sowing" ? sow : hunt)(run, chaser, hero, beat);
  },
} satisfies EnemyBehavior<Memory>;
