import { clearAttacks } from "../../../server/sim/combat/enemy-attacks.ts";
import { face, setState } from "../../../server/sim/enemies/actions.ts";
import { addEnemy } from "../../../server/sim/enemies/add-enemy.ts";
import * as player from "../../../server/sim/enemies/pattern-player.ts";
import { isFreeToAct, walkToward } from "../../../server/sim/enemies/segment-movement.ts";
import type { EnemyBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import type { Run } from "../../../server/sim/state/run.ts";
import { isQuietRoom, type Enemy } from "../../../server/sim/state/world.ts";
import { nearestHero } from "../../../server/sim/world/party.ts";
import { leadBeats } from "../../../shared/content/attack.ts";
import { isStanding } from "../../../shared/hero/status.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { RULE_BAR_BEATS } from "../../../shared/time/tempo-map.ts";
import { LONG_AGO, NEVER, tickToMs } from "../../../shared/time/ticks.ts";
import { CYCLES } from "./cycles.ts";
import definition from "./definition.ts";

interface Memory extends player.PatternMemory {
  /** From 1, and the beat on which that stage's first cycle starts. */
  stage: number;
  stageBeat: number;
}

type Warden = Enemy<Memory>;

const STAGES = definition.stages ?? 1;
/** It makes for the middle of its hall, unless its nearest hero is further off than this, in px. */
const LEASH = 460;

/** It roars, and cannot be hurt, for a bar and on to a bar line. Damage never carries over to the next stage. */
function nextStage(run: Run, warden: Warden, beat: number): void {
  const { world, tempo } = run;
  const { memory } = warden;
  const stage = ++memory.stage;
  memory.stageBeat = tempo.nextBarBeat(beat + RULE_BAR_BEATS);
  warden.minHp = (warden.maxHp * (STAGES - stage)) / STAGES;
  if (stage > 1) warden.invulnerableFromTick = world.tick;
  warden.invulnerableTick = tempo.tickOf(memory.stageBeat);
  player.cancelWaves(warden, LONG_AGO);
  clearAttacks(world);
  setState(run, warden, "cast", warden.invulnerableTick);
  run.emit({ type: "stage", t: tickToMs(world.tick), stage });
}

/** Starts each pattern of the stage's cycle whose first sign is on this beat. */
function planAttacks(run: Run, warden: Warden, beat: number): void {
  const { memory } = warden;
  warden.frozenTick = LONG_AGO;
  if (memory.stage === 0 || warden.hp <= warden.minHp) nextStage(run, warden, beat);
  if (beat === memory.stageBeat) setState(run, warden, "fight");
  const phrases = CYCLES[memory.stage - 1] ?? [];
  const cycleBeats = phrases.reduce((sum, { bars }) => sum + bars * RULE_BAR_BEATS, 0);
  let phraseBeat = memory.stageBeat;
  for (const { bars, patterns } of phrases) {
    for (const pattern of patterns) {
      const sinceFirst = beat + leadBeats(pattern.move, run.rules, run.content) - (phraseBeat + pattern.at);
      if (sinceFirst >= 0 && sinceFirst % cycleBeats === 0) player.startPattern(run, warden, pattern, beat);
    }
    phraseBeat += bars * RULE_BAR_BEATS;
  }
}

export default {
  spawn(run, kind, at, { ground, hp, attack = 1 }) {
    const memory = {
      stage: 0,
      stageBeat: NEVER,
      ...player.newPatternMemory(definition.rulesIn(run.rules).attack * attack),
    };
    const warden = addEnemy(run, kind, at, { state: "dormant", walksBySegments: true, ground, hp, memory });
    warden.invulnerableTick = NEVER;
    return warden;
  },

  decide(run, warden, beat) {
    const { world } = run;
    if (!isQuietRoom(world)) planAttacks(run, warden, beat);
    player.playWaves(run, warden, world.heroes.filter(isStanding), beat);
    warden.shoveX = warden.shoveY = 0;
    const hero = nearestHero(world, warden);
    if (!isFreeToAct(run, warden) || !hero || warden.state !== "fight" || player.isPlayingPattern(run, warden)) return;
    const { left, right, top, bottom } = warden.ground ?? world.terrain;
    const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
    walkToward(
      run,
      warden,
      distanceBetween(warden, hero) > LEASH ? hero : middle,
      definition.rulesIn(run.rules).speed,
      0,
    );
    face(warden, hero);
  },
} satisfies EnemyBehavior<Memory>;
