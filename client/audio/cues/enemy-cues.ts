/** The sounds of an enemy or attack that has none of its own, and presets for a sound.ts to build on. */
import type { EnemyDefinition } from "../../../shared/content/enemy.ts";
import type { AttackSound, EnemySound } from "../sound-definitions.ts";
import { arpeggio, type SoundCue } from "./cue.ts";

/** A shot leaves this long after the beat on which its move is released. */
export const SHOT_LAUNCH_MS = 110;

export const DEFAULT_ATTACK_SOUNDS: Record<"hitbox" | "shot", Required<AttackSound>> = {
  hitbox: { telegraph: [["scrape", 0.38, { pitch: "F5", tone: 0 }]], release: [["swing", 0.3, { pitch: "D4" }]] },
  shot: {
    telegraph: [["charge", 0.17, { pitch: "F5", tone: 0, hold: 1 }]],
    release: [["shot", 0.34, { pitch: "F4", tone: 0, delayMs: SHOT_LAUNCH_MS }]],
  },
};

const SHATTER: SoundCue = [
  ["shatter", 0.4],
  ["boom", 0.24, { pitch: "E4" }],
];

export const DEATH_CUES = {
  low: [...SHATTER, ...arpeggio("bell", 0.15, "D4", [0, 2, 3], 0.125)],
  high: [...SHATTER, ...arpeggio("bell", 0.15, "D5", [0, 2, 3], 0.125)],
  large: [
    ["boom", 0.55, { pitch: "B3" }],
    ["shatter", 0.4, { pitch: "B3" }],
    ["shatter", 0.3, { after: 0.5 }],
    ["dive", 0.3, { pitch: "D4" }],
  ],
} satisfies Record<string, SoundCue>;

export const DEFAULT_ENEMY_SOUND: Required<EnemySound> = {
  warning: [0, 0.5, 1].map((after) => ["buzz", 0.36, { pitch: "A4", after }]),
  spawn: [
    ["gust", 0.26, { pitch: "B3" }],
    ["taiko", 0.24, { pitch: "D3" }],
  ],
  death: DEATH_CUES.low,
  states: {
    chase: [["horn", 0.13, { pitch: "A2", tone: 0, hold: 0.28 }]],
    retreat: [["gust", 0.24, { pitch: "B3" }]],
    escape: arpeggio("hop", 0.2, "D5", [0, 3], 0.125),
    leap: [
      ["horn", 0.3, { pitch: "D2" }],
      ["horn", 0.2, { pitch: "Eb3", after: 0.5 }],
    ],
    dash: [
      ["gust", 0.42, { pitch: "B3" }],
      ["chain", 0.2, { pitch: "B3" }],
    ],
    cast: arpeggio("sonar", 0.14, "D4", [3, 2, 1, 0], 0.25),
    stagger: [
      ["gong", 0.34, { pitch: "A3", hold: 1.4 }],
      ["shatter", 0.2, { pitch: "B3" }],
    ],
  },
  moves: {
    tell: {
      telegraph: [
        ["clank", 0.2, { pitch: "D4" }],
        ["clank", 0.26, { pitch: "D4", after: 0.5 }],
      ],
    },
    breather: { telegraph: [["steam", 0.13, { pitch: "B3" }]] },
  },
  isSwarm: false,
  playsWithMusic: false,
};

/** A horde's warnings and spawns come in every bar, so they are soft enough to pass as part of the music. */
export const SWARM_SOUND = {
  warning: arpeggio("blip", 0.14, "A3", [0, 0, 2], 0.25),
  spawn: [["gust", 0.2, { pitch: "C4" }]],
  death: [
    ["shatter", 0.18, { pitch: "E4", hold: 0.24 }],
    ["zither", 0.18, { pitch: "A4", tone: 0, hold: 0.3 }],
  ],
  isSwarm: true,
} satisfies EnemySound;

const ELITE_SOUND = {
  // A horn climbs the chord beat by beat, and a riser ends with it.
  warning: [
    ...[0, 1, 2, 3].map((tone) => ["horn", 0.14 + 0.03 * tone, { pitch: "D3", tone, hold: 0.7, after: tone }] as const),
    ["longRiser", 0.26, { after: 2, stretch: 2 }],
  ],
  spawn: [
    ["boom", 0.4],
    ["gong", 0.32, { pitch: "D3" }],
    ["chain", 0.24],
  ],
  death: DEATH_CUES.large,
} satisfies EnemySound;

/** How an enemy of each rank differs from `DEFAULT_ENEMY_SOUND`, unless its sound.ts says otherwise. */
export const RANK_SOUNDS: Record<EnemyDefinition["rank"], EnemySound> = {
  minion: {},
  elite: ELITE_SOUND,
  boss: { death: DEATH_CUES.large },
};
