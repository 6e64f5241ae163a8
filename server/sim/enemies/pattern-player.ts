import { leadBeats, windUpBeats, type Pattern } from "../../../shared/content/attack.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { attackRules } from "../../../shared/rules/rules.ts";
import { damageDealtFactor, strengthIn } from "../../../shared/rules/strength.ts";
import { connectDelay } from "../../../shared/time/grading.ts";
import { NEVER } from "../../../shared/time/ticks.ts";
import type { AttackWave } from "../state/enemy-behavior.ts";
import type { Run } from "../state/run.ts";
import type { Enemy, Hero } from "../state/world.ts";
import { face, predictHero, release, setAct } from "./actions.ts";

// Plays patterns of the shared attacks on the beat grid, for an enemy that walks by segments and stands still meanwhile.

interface QueuedWave {
  readonly pattern: Pattern;
  readonly index: number;
  readonly startBeat: number;
  readonly releaseBeat: number;
}

export interface PatternMemory {
  /** The enemy's attack, before its strength. */
  attack: number;
  waves: QueuedWave[];
  /** Melee attacks go for each target in turn. */
  meleeAttacks: number;
  /** What each attack's behaviour keeps, by the attack's id. */
  readonly byAttack: Record<string, unknown>;
}

export type PatternEnemy = Enemy<PatternMemory>;

export const newPatternMemory = (attack: number): PatternMemory => ({
  attack,
  waves: [],
  meleeAttacks: 0,
  byAttack: {},
});

export const isPlayingPattern = ({ world }: Run, enemy: PatternEnemy): boolean =>
  enemy.memory.waves.length > 0 || enemy.lastMoveTick === world.tick;

/** The pattern's first sign is on this beat. Returns the beat on which its last wave is released. */
export function startPattern({ rules, content }: Run, enemy: PatternEnemy, pattern: Pattern, beat: number): number {
  const { move, waves = 1, every = 1 } = pattern;
  const firstBeat = beat + leadBeats(move, rules, content);
  for (let index = 0; index < waves; index++) {
    const releaseBeat = firstBeat + index * every;
    enemy.memory.waves.push({ pattern, index, startBeat: releaseBeat - windUpBeats(move, rules), releaseBeat });
  }
  return firstBeat + (waves - 1) * every;
}

/** Drops the waves whose wind-up starts on this beat or later. */
export function cancelWaves({ memory }: PatternEnemy, fromBeat: number): void {
  memory.waves = memory.waves.filter(({ startBeat }) => startBeat < fromBeat);
}

function faceTarget(run: Run, enemy: PatternEnemy, targets: readonly Hero[], ticksAhead: number): Point | undefined {
  const hero = targets[enemy.memory.meleeAttacks % targets.length];
  const place = hero && predictHero(run, enemy, hero, ticksAhead);
  if (place) face(enemy, place);
  return place;
}

class PlayedWave implements AttackWave {
  readonly pattern: Pattern;
  readonly index: number;
  readonly damage: number;

  constructor(
    readonly run: Run,
    readonly enemy: PatternEnemy,
    readonly targets: readonly Hero[],
    { pattern, index }: QueuedWave,
  ) {
    const strength = damageDealtFactor(run.rules, strengthIn(enemy, run.world.phase));
    this.pattern = pattern;
    this.index = index;
    this.damage = enemy.memory.attack * attackRules(run.rules, pattern.move).damage * strength;
  }

  get memory(): unknown {
    return this.enemy.memory.byAttack[this.pattern.move];
  }

  set memory(value: unknown) {
    this.enemy.memory.byAttack[this.pattern.move] = value;
  }

  faceTarget(ticksAhead: number): Point | undefined {
    return faceTarget(this.run, this.enemy, this.targets, ticksAhead);
  }
}

function windUpWave(run: Run, enemy: PatternEnemy, targets: readonly Hero[], wave: QueuedWave): void {
  const { world, rules, tempo, content } = run;
  const { move } = wave.pattern;
  const behavior = content.attackBehavior(move);
  const ticksToConnect = tempo.tickOf(wave.releaseBeat) - world.tick + connectDelay(rules);
  const aim = faceTarget(run, enemy, targets, ticksToConnect * (behavior.lead ?? 0));
  if (!aim) return;
  setAct(run, enemy, move, wave.releaseBeat - wave.startBeat);
  if (content.attacks.get(move).type === "melee") enemy.memory.meleeAttacks++;
  behavior.windUp?.(new PlayedWave(run, enemy, targets, wave), aim);
}

/** Of waves that overlap, the enemy's pose is for the one that is released first. */
function showNextWave(run: Run, enemy: PatternEnemy, targets: readonly Hero[], beat: number): void {
  const { tempo, content } = run;
  const { waves } = enemy.memory;
  let next: QueuedWave | undefined;
  for (const wave of waves) if (wave.startBeat <= beat && wave.releaseBeat < (next?.releaseBeat ?? NEVER)) next = wave;
  if (next) {
    enemy.act = next.pattern.move;
    enemy.actTick = tempo.tickOf(next.startBeat);
    enemy.actEndTick = tempo.tickOf(next.releaseBeat);
  } else if (
    waves.some(({ pattern, startBeat }) => startBeat === beat + 1 && content.attacks.get(pattern.move).hasTell)
  ) {
    faceTarget(run, enemy, targets, 0);
    setAct(run, enemy, "tell", 1);
  } else {
    setAct(run, enemy, "none");
  }
}

/** Call this on each beat. It releases and winds up the waves that are due, against these targets. */
export function playWaves(run: Run, enemy: PatternEnemy, targets: readonly Hero[], beat: number): void {
  const { memory } = enemy;
  // A stagger has called off the waves that were wound up, and skipped the warnings of others.
  if (enemy.stagger) memory.waves = memory.waves.filter(({ startBeat }) => startBeat >= beat);
  if (memory.waves.length === 0) return setAct(run, enemy, "none");
  for (const wave of memory.waves) {
    if (wave.releaseBeat !== beat) continue;
    release(run, enemy, wave.pattern.move);
    run.content.attackBehavior(wave.pattern.move).release?.(new PlayedWave(run, enemy, targets, wave));
  }
  memory.waves = memory.waves.filter(({ releaseBeat }) => releaseBeat > beat);
  for (const wave of memory.waves) if (wave.startBeat === beat) windUpWave(run, enemy, targets, wave);
  showNextWave(run, enemy, targets, beat);
}
