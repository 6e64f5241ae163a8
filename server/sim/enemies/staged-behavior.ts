import { clearAttacks } from "../combat/enemy-attacks.ts";
import { face, setState } from "./actions.ts";
import { addEnemy } from "./add-enemy.ts";
import { pauseForStage } from "./bosses.ts";
import * as player from "./pattern-player.ts";
import { isFreeToAct, walkToward } from "./segment-movement.ts";
import type { EnemyBehavior } from "../state/enemy-behavior.ts";
import type { Run } from "../state/run.ts";
import { isQuietRoom, type Enemy } from "../state/world.ts";
import { nearestHero } from "../world/party.ts";
import { isPlayedIn, leadBeats, type Phrase } from "../../../shared/content/attack.ts";
import { isStanding } from "../../../shared/hero/status.ts";
import { enemyRules } from "../../../shared/rules/rules.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { RULE_BAR_BEATS } from "../../../shared/time/tempo-map.ts";
import { LONG_AGO, NEVER } from "../../../shared/time/ticks.ts";

interface Memory extends player.PatternMemory {
  /** From 1, and the beat on which that stage's first cycle starts. */
  stage: number;
  stageBeat: number;
}

type Boss = Enemy<Memory>;
/** By stage, the phrases that a boss plays over and over. */
type Cycles = readonly (readonly Phrase[])[];

/** It makes for the middle of its hall, unless its nearest hero is further off than this, in px. */
const LEASH = 460;

/** It roars, and cannot be hurt, for a bar and on to a bar line. */
function nextStage(run: Run, boss: Boss, stages: number, beat: number): void {
  const { world, tempo } = run;
  const { memory } = boss;
  const stage = ++memory.stage;
  if (stage === stages) memory.attack *= enemyRules(run.rules, boss.kind).lastStageAttack ?? 1;
  memory.stageBeat = tempo.nextBarBeat(beat + RULE_BAR_BEATS);
  player.cancelWaves(boss, LONG_AGO);
  clearAttacks(world);
  pauseForStage(run, boss, stage, stages, memory.stageBeat);
}

/** Starts each pattern of the stage's cycle whose first sign is on this beat. */
function planAttacks(run: Run, boss: Boss, cycles: Cycles, beat: number): void {
  const { memory } = boss;
  boss.frozenTick = LONG_AGO;
  if (memory.stage === 0 || boss.hp <= boss.minHp) nextStage(run, boss, cycles.length, beat);
  if (beat === memory.stageBeat) setState(run, boss, "fight");
  const phrases = cycles[memory.stage - 1] ?? [];
  const cycleBeats = phrases.reduce((sum, { bars }) => sum + bars * RULE_BAR_BEATS, 0);
  let phraseBeat = memory.stageBeat;
  for (const { bars, patterns } of phrases) {
    for (const pattern of patterns) {
      const sinceFirst = beat + leadBeats(pattern.move, run.rules, run.content) - (phraseBeat + pattern.at);
      const isDue = sinceFirst >= 0 && sinceFirst % cycleBeats === 0;
      if (isDue && isPlayedIn(pattern, run.world.phase)) player.startPattern(run, boss, pattern, beat);
    }
    phraseBeat += bars * RULE_BAR_BEATS;
  }
}

/** The behaviour of a boss whose HP is spent in stages, each with a written cycle of the shared attacks. */
export const stagedBehavior = (cycles: Cycles): EnemyBehavior<Memory> => ({
  spawn(run, kind, at, { ground, hp, attack = 1 }) {
    const memory = {
      stage: 0,
      stageBeat: NEVER,
      ...player.newPatternMemory(enemyRules(run.rules, kind).attack * attack),
    };
    const boss = addEnemy(run, kind, at, { state: "dormant", walksBySegments: true, ground, hp, memory });
    boss.invulnerableTick = NEVER;
    return boss;
  },

  decide(run, boss, beat) {
    const { world } = run;
    if (!isQuietRoom(world)) planAttacks(run, boss, cycles, beat);
    player.playWaves(run, boss, world.heroes.filter(isStanding), beat);
    boss.shoveX = boss.shoveY = 0;
    const hero = nearestHero(world, boss);
    if (!isFreeToAct(run, boss) || !hero || boss.state !== "fight" || player.isPlayingPattern(run, boss)) return;
    const { left, right, top, bottom } = boss.ground ?? world.terrain;
    const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
    walkToward(
      run,
      boss,
      distanceBetween(boss, hero) > LEASH ? hero : middle,
      enemyRules(run.rules, boss.kind).speed,
      0,
    );
    face(boss, hero);
  },
});
