import { cycleBeats, isPlayedIn, type Pattern } from "../../../shared/content/attack.ts";
import type { PatternTactics } from "../../../shared/content/enemy.ts";
import { isStanding } from "../../../shared/hero/status.ts";
import type { EnemyKind } from "../../../shared/protocol/names.ts";
import { Random, type RandomState } from "../../../shared/random.ts";
import { attackRules, enemyRules } from "../../../shared/rules/rules.ts";
import { turned } from "../../../shared/space/angles.ts";
import { distanceBetween, isOnScreen, nearestTo } from "../../../shared/space/geometry.ts";
import { Paths } from "../../../shared/space/paths.ts";
import { blockedBy } from "../../../shared/space/relief.ts";
import { clearOfCover, isCoverBetween, terrainOf } from "../../../shared/space/terrain.ts";
import { TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import type { EnemyBehavior } from "../state/enemy-behavior.ts";
import type { Run } from "../state/run.ts";
import { isQuietRoom, type Enemy, type Hero } from "../state/world.ts";
import { isOnOtherFloor, nearestHero } from "../world/party.ts";
import { face, paceOf, setState } from "./actions.ts";
import { addEnemy } from "./add-enemy.ts";
import * as player from "./pattern-player.ts";
import { beatTicks, coverRadius, isFreeToAct, walkToward } from "./segment-movement.ts";

interface TacticsMemory extends player.PatternMemory {
  readonly random: RandomState;
  /** Its place in its rotation of patterns. */
  turn: number;
  /** It stands still until the first of these, and starts no pattern until the second. */
  stillBeat: number;
  readyBeat: number;
}

type Tactician = Enemy<TacticsMemory>;

/** An enemy stands still for this much of the opening after an attack. */
const STILL_BEATS = 2;
/** A group's first attacks are spread over so many beats, so that they can be told apart. */
const STAGGER_BEATS = 4;
/** The most that a flying enemy circles its target in a beat, in turns. */
const SWOOP = 0.09;
/** A shy walker backs away from a target within this share of the distance that it likes. */
const SHY_SHARE = 0.75;

function tacticsOf({ content }: Run, kind: EnemyKind): PatternTactics {
  const { tactics } = content.enemies.get(kind);
  if (!tactics) throw new Error(`The enemy ${kind} needs tactics in its definition, or a behaviour of its own`);
  return tactics;
}

/** The nearest hero in sight, so that one who hides does not cover for one who shoots. */
function targetOf({ world }: Run, enemy: Enemy): Hero | undefined {
  const isInSight = (hero: Hero): boolean =>
    isStanding(hero) && !isOnOtherFloor(hero, enemy.floorZ) && !isCoverBetween(enemy, hero, world.terrain);
  return nearestTo(enemy, world.heroes, isInSight) ?? nearestHero(world, enemy);
}

/** The first of its patterns that the party has still to be shown. */
const unseenPattern = ({ world }: Run, { patterns }: PatternTactics): Pattern | undefined =>
  patterns.find(({ move }) => world.unseenMoves.includes(move));

function keepLastHp(run: Run, enemy: Enemy, tactics: PatternTactics): void {
  enemy.minHp = unseenPattern(run, tactics) ? Math.min(1, enemy.hp) : 0;
}

/** An attack that would fall short is passed over, so that keeping away does not stop the enemy's attacks. */
function choosePattern(run: Run, enemy: Tactician, tactics: PatternTactics, hero: Hero): Pattern | undefined {
  const { world, rules, content } = run;
  const { close, gait } = tactics;
  const patterns = tactics.patterns.filter((pattern) => isPlayedIn(pattern, world.phase));
  const rangeOf = ({ move }: Pattern): number =>
    content.attacks.get(move).range?.(attackRules(rules, move)) ?? Infinity;
  const isInRange = (pattern?: Pattern): boolean => !pattern || distanceBetween(enemy, hero) <= rangeOf(pattern);
  // A turret's attacks are marked across the room, so it need not be on screen.
  const canAim = ({ move }: Pattern): boolean =>
    (content.attacks.get(move).ignoresCover || !isCoverBetween(enemy, hero, world.terrain)) &&
    (gait === "stand" || isOnScreen(enemy, hero, rules));
  const urgent = unseenPattern(run, tactics) ?? (isInRange(close) ? close : undefined);
  if (urgent) return canAim(urgent) ? urgent : undefined;
  const turn = enemy.memory.turn + (isInRange(patterns[enemy.memory.turn % patterns.length]) ? 0 : 1);
  const pattern = patterns[turn % patterns.length];
  if (!pattern || !canAim(pattern)) return undefined;
  enemy.memory.turn = turn + 1;
  return pattern;
}

function planAttack(run: Run, enemy: Tactician, tactics: PatternTactics, hero: Hero, beat: number): void {
  const { memory } = enemy;
  if (enemy.state === "dormant" || enemy.state === "entry") {
    memory.readyBeat = beat + 1 + (enemy.id % STAGGER_BEATS);
    setState(run, enemy, tactics.gait === "stand" ? "hold" : "chase");
  }
  if (run.world.tick < enemy.frozenTick) return player.cancelWaves(enemy, beat);
  const pattern = beat >= memory.readyBeat && choosePattern(run, enemy, tactics, hero);
  if (!pattern) return;
  memory.stillBeat = player.startPattern(run, enemy, pattern, beat) + STILL_BEATS;
  memory.readyBeat = beat + cycleBeats(pattern, enemy.kind, paceOf(run, enemy), run.rules, run.content);
}

/** On its way round cover a walker squeezes past others, or one that stood at a corner would stop it for good. */
function walk(run: Run, enemy: Tactician, { keepAway, isShy }: PatternTactics, hero: Hero): void {
  const { terrain } = run.world;
  const { speed } = enemyRules(run.rules, enemy.kind);
  const isHidden = isCoverBetween(enemy, hero, terrain);
  const distance = distanceBetween(enemy, hero);
  if (isShy && !isHidden && distance < keepAway * SHY_SHARE) {
    walkToward(run, enemy, { x: enemy.x + (enemy.x - hero.x), y: enemy.y + (enemy.y - hero.y) }, speed, 0);
    return face(enemy, hero);
  }
  // It has no need to go round a pit or a ledge that it can shoot across.
  if (terrain.relief && !isHidden && distance <= keepAway) return face(enemy, hero);
  const ground = blockedBy(terrain, "both");
  // A hero can stand nearer to cover than the enemy can.
  const goal = clearOfCover(hero, coverRadius(enemy), ground);
  const way = Paths.over(ground, coverRadius(enemy)).way(enemy, goal);
  const isInSight = way.x === goal.x && way.y === goal.y && !isHidden;
  walkToward(run, enemy, way, speed, isInSight ? keepAway : 0, !isInSight);
}

/** A flying enemy darts round its target, one way or the other, and closes in on one that hides. */
function fly(run: Run, enemy: Tactician, { keepAway }: PatternTactics, hero: Hero): void {
  const distance = Math.max(1, distanceBetween(enemy, hero));
  const { speed } = enemyRules(run.rules, enemy.kind);
  const isHidden = isCoverBetween(enemy, hero, run.world.terrain);
  const wanted = isHidden ? distance - (speed * beatTicks(run)) / TICKS_PER_SECOND / 2 : keepAway;
  const { x, y } = turned(enemy.x - hero.x, enemy.y - hero.y, new Random(enemy.memory.random).between(-SWOOP, SWOOP));
  walkToward(run, enemy, { x: hero.x + (x * wanted) / distance, y: hero.y + (y * wanted) / distance }, speed, 0);
  face(enemy, hero);
}

/**
 * The behaviour of any enemy that has `tactics` and no behaviour of its own. If it knows an attack that the party has
 * still to be shown, it makes that first, and keeps its last HP until it has, however strong the party.
 */
export const tacticsBehavior: EnemyBehavior<TacticsMemory> = {
  spawn(run, kind, at, { ground, hp, attack = 1 }) {
    const { world, rules, seed } = run;
    const tactics = tacticsOf(run, kind);
    const figures = enemyRules(rules, kind);
    const isFlying = tactics.gait === "fly";
    const random = new Random(seed, `${kind} ${world.room?.template} ${at.x} ${at.y}`).state;
    const enemy = addEnemy(run, kind, at, {
      state: tactics.gait === "stand" ? "dormant" : "entry",
      walksBySegments: true,
      hp,
      z: isFlying ? figures.altitude : 0,
      ground: isFlying ? terrainOf(ground ?? world.terrain, []) : ground,
      memory: { random, turn: 0, stillBeat: 0, readyBeat: 0, ...player.newPatternMemory(figures.attack * attack) },
    });
    keepLastHp(run, enemy, tactics);
    return enemy;
  },

  decide(run, enemy, beat) {
    const { world } = run;
    const tactics = tacticsOf(run, enemy.kind);
    if (world.unseenMoves.includes(enemy.lastMove))
      world.unseenMoves = world.unseenMoves.filter((move) => move !== enemy.lastMove);
    keepLastHp(run, enemy, tactics);
    const hero = targetOf(run, enemy);
    if (hero && !isQuietRoom(world)) planAttack(run, enemy, tactics, hero, beat);
    player.playWaves(run, enemy, hero ? [hero] : [], beat);
    const isPlanted = tactics.gait === "stand" || player.isPlayingPattern(run, enemy);
    if (isPlanted) enemy.shoveX = enemy.shoveY = 0;
    if (!isFreeToAct(run, enemy) || isPlanted || !hero || beat < enemy.memory.stillBeat) return;
    (tactics.gait === "fly" ? fly : walk)(run, enemy, tactics, hero);
  },
};
