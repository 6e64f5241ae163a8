import { defineEnemy, type MoveDefinition } from "../../../shared/content/enemy.ts";
import { rule, type Rule, type ValuesOf } from "../../../shared/rules/spec.ts";
import { MAX_BPM, MIN_BPM } from "../../../shared/time/tempo-map.ts";
import type { Shots } from "../../../shared/space/flight.ts";

const tempo = (bpm: number, stage: string): Rule =>
  rule(bpm, "count", `BPM of her ${stage} stage, in a level whose tempo may change`, { min: MIN_BPM, max: MAX_BPM });

const RULES = {
  hp: rule(12_600, "HP", "Health over her three stages, for one hero"),
  attack: rule(33, "attack", "Base attack"),
  speed: rule(620, "px/s", "Speed of her shards and waves", { min: 50, max: 1600 }),
  radius: rule(58, "px", "Half the body's width, against shots", { min: 1 }),
  height: rule(256, "px", "The body's height", { min: 1 }),
  knockback: rule(60, "px", "How far a hit throws a hero"),
  firstBpm: tempo(140, "first"),
  secondBpm: tempo(150, "second"),
  thirdBpm: tempo(160, "third"),
  sweepReach: rule(300, "px", "How far the anchor sweeps"),
  dragReach: rule(560, "px", "How far the chain drags along the ground, both ways"),
  dropRadius: rule(85, "px", "Half the width of a falling link", { min: 10 }),
};
type Own = ValuesOf<typeof RULES>;

/** It crosses her whole room, in px. */
const SHOT_RANGE = 1100;
const TALL = { z: 100, halfHeight: 100 };

const blow = (share: number): MoveDefinition<Own> => ({ type: "melee", damage: ({ attack }) => attack * share });

const shots = (share: number, pace: number, shape: Partial<Shots>): MoveDefinition<Own> => ({
  type: "shot",
  damage: ({ attack }) => attack * share,
  flight: ({ speed }) => ({ speed: speed * pace, range: SHOT_RANGE, radius: 14, z: 26, ...shape }),
});

/** The campaign's last boss. She holds the anchor, and each of her stages is faster than the one before. */
export default defineEnemy({
  id: "harbourmaster",
  order: 62,
  rank: "boss",
  stages: 3,
  canSleep: true,
  rules: RULES,
  bulk: () => 40,
  // Her attacks land on the other two beats, so this stage is played dodge, strike, dodge, strike.
  guard: (_rules, { phase, stage }) => (stage === 2 && phase === "future" ? [2, -1] : undefined),
  moves: {
    anchorSweep: blow(1),
    chainDrag: blow(0.9),
    linkDrop: blow(1),
    timeShards: shots(0.4, 1, { count: 3, gapTicks: 4 }),
    bore: shots(1, 0.85, TALL),
    flood: shots(1.5, 1.5, { shape: "bothWays", count: 2, turnCos: -1, ...TALL }),
  },
});
