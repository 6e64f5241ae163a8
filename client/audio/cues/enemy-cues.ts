import {
  isElite,
  type EnemyAct,
  type EnemyKind,
  type EnemyMove,
  type EnemyState,
} from "../../../shared/protocol/names.ts";
import { arpeggio, type SoundCue } from "./cue.ts";
import { EXPEDITION_CUES, EXPEDITION_RELEASES, EXPEDITION_TELEGRAPHS } from "./room-cues.ts";

/** Heard as a wind-up begins, and over within a beat. Blades scrape and shots charge. */
export const TELEGRAPH_CUES: Record<Exclude<EnemyAct, "none">, SoundCue> = {
  ...EXPEDITION_TELEGRAPHS,
  tell: [
    ["clank", 0.2, { pitch: "D4" }],
    ["clank", 0.26, { pitch: "D4", after: 0.25 }],
  ],
  breather: [["steam", 0.13, { pitch: "B3" }]],
  swing: [["scrape", 0.4, { pitch: "A5" }]],
  bolt: [["charge", 0.17, { pitch: "A5", tone: 0 }]],
  combo1: [
    ["scrape", 0.36, { pitch: "D5" }],
    ["horn", 0.18, { pitch: "D3", tone: 0, hold: 0.2 }],
  ],
  combo2: [
    ["scrape", 0.36, { pitch: "F5" }],
    ["horn", 0.18, { pitch: "D3", tone: 1, hold: 0.08 }],
    ["horn", 0.18, { pitch: "D3", tone: 1, hold: 0.12, after: 0.25 }],
  ],
  combo3: [["chain", 0.24], ...arpeggio("hop", 0.42, "D3", [0, 1, 2, 3], 0.125)],
  thrust: [
    ["horn", 0.22, { pitch: "Eb4", hold: 0.4 }],
    ["scrape", 0.44, { pitch: "D6", after: 0.125 }],
  ],
  stream: arpeggio("charge", 0.16, "D3", [0, 3], 0),
  wave: arpeggio("shot", 0.42, "D4", [0, 1, 2, 3], 0.125),
  twoWay: [
    ["charge", 0.15, { pitch: "D5" }],
    ["charge", 0.15, { pitch: "Eb5" }],
  ],
  // Several chasers wind up at once, so each move has a register and a rhythm of its own, above the kick.
  claw: [["scrape", 0.3, { pitch: "D5", tone: 0 }]],
  crush: [
    ["horn", 0.22, { pitch: "D4", tone: 0, hold: 0.36 }],
    ["clank", 0.24, { pitch: "D4", tone: 0, after: 0.25 }],
  ],
  maul: [0, 0.25].map((after) => ["horn", 0.17, { pitch: "F3", tone: 0, hold: 0.12, after }]),
  dart: arpeggio("blip", 0.22, "D6", [0, 1, 2], 0.125),
  rend: [
    ["scrape", 0.32, { pitch: "D6" }],
    ["buzz", 0.24, { pitch: "A5", after: 0.125 }],
  ],
  stomp: [["horn", 0.24, { pitch: "D3", tone: 0, hold: 0.4 }], ...arpeggio("taiko", 0.3, "A3", [0, 1, 2], 0.125)],
  seed: arpeggio("sonar", 0.13, "A4", [2, 0], 0.25),
};

/** Heard as the move falls, whether or not it hits. */
export const RELEASE_CUES: Record<EnemyMove, SoundCue> = {
  ...EXPEDITION_RELEASES,
  swing: [["swing", 0.26, { pitch: "Db4" }]],
  combo1: [["swing", 0.44, { pitch: "B3" }]],
  combo2: [["swing", 0.44, { pitch: "C4" }]],
  combo3: [["boom", 0.42, { pitch: "B3" }]],
  thrust: [
    ["gust", 0.5, { pitch: "B3" }],
    ["boom", 0.3, { pitch: "E4" }],
  ],
  bolt: [["shot", 0.36, { pitch: "A4", after: 0.11 }]],
  stream: [0.11, 0.18, 0.25].map((after) => ["shot", 0.42, { pitch: "A3", after }]),
  wave: [["dive", 0.26, { pitch: "A4", after: 0.11 }]],
  twoWay: [
    ["dive", 0.24, { pitch: "D5", after: 0.11 }],
    ["boom", 0.3, { pitch: "E4", after: 0.11 }],
  ],
  claw: [["swing", 0.2, { pitch: "Eb4" }]],
  crush: [["crunch", 0.3, { pitch: "C4" }]],
  maul: [["swing", 0.28, { pitch: "B3" }]],
  dart: [["gust", 0.2, { pitch: "E4" }]],
  rend: [["steam", 0.16, { pitch: "E4", hold: 0.12 }]],
  stomp: [["boom", 0.4, { pitch: "D4" }]],
  seed: [["hop", 0.18, { pitch: "A4", tone: 0, after: 0.11 }]],
};

/** The states that are left out are silent. */
export const STATE_CUES: Partial<Record<EnemyState, SoundCue>> = {
  chase: [["horn", 0.13, { pitch: "A2", tone: 0, hold: 0.14 }]],
  retreat: [["gust", 0.24, { pitch: "B3" }]],
  escape: arpeggio("hop", 0.2, "D5", [0, 3], 0.0625),
  leap: [
    ["horn", 0.3, { pitch: "D2" }],
    ["horn", 0.2, { pitch: "Eb3", after: 0.25 }],
  ],
  dash: [
    ["gust", 0.42, { pitch: "B3" }],
    ["chain", 0.2, { pitch: "B3" }],
  ],
  cast: arpeggio("sonar", 0.14, "D4", [3, 2, 1, 0], 0.125),
  stagger: [
    ["gong", 0.34, { pitch: "A3", hold: 0.7 }],
    ["shatter", 0.2, { pitch: "B3" }],
  ],
};

export const WARNING_CUE: SoundCue = [0, 0.25, 0.5].map((after) => ["buzz", 0.36, { pitch: "A4", after }]);
const SPAWN_CUE: SoundCue = [
  ["gust", 0.26, { pitch: "B3" }],
  ["taiko", 0.24, { pitch: "D3" }],
];

/** A horde's marks and arrivals come in every bar, so they are part of the groove and no alarm. */
const MARK_CUE: SoundCue = arpeggio("blip", 0.14, "A3", [0, 0, 2], 0.125);
const GROUP_SPAWN_CUE: SoundCue = [["gust", 0.2, { pitch: "C4" }]];

/** The cues of an enemy's mark on the ground and of its arrival. */
export function entranceOf(kind: EnemyKind): { readonly mark: SoundCue; readonly spawn: SoundCue } {
  if (kind === "chaser") return { mark: MARK_CUE, spawn: GROUP_SPAWN_CUE };
  return isElite(kind)
    ? { mark: EXPEDITION_CUES.eliteWarning, spawn: EXPEDITION_CUES.eliteSpawn }
    : { mark: WARNING_CUE, spawn: SPAWN_CUE };
}

const SHATTER: SoundCue = [
  ["shatter", 0.4],
  ["boom", 0.24, { pitch: "E4" }],
];

const LOW_DEATH: SoundCue = [...SHATTER, ...arpeggio("bell", 0.15, "D4", [0, 2, 3], 0.0625)];
const HIGH_DEATH: SoundCue = [...SHATTER, ...arpeggio("bell", 0.15, "D5", [0, 2, 3], 0.0625)];
const GREAT_DEATH: SoundCue = [
  ["boom", 0.55, { pitch: "B3" }],
  ["shatter", 0.4, { pitch: "B3" }],
  ["shatter", 0.3, { after: 0.25 }],
  ["dive", 0.3, { pitch: "D4" }],
];

export const DEATH_CUES: Record<EnemyKind, SoundCue> = {
  melee: LOW_DEATH,
  ranged: HIGH_DEATH,
  chaser: [
    ["shatter", 0.18, { pitch: "E4", hold: 0.12 }],
    ["zither", 0.18, { pitch: "A4", tone: 0, hold: 0.15 }],
  ],
  boss: GREAT_DEATH,
  hound: LOW_DEATH,
  flyer: HIGH_DEATH,
  turret: HIGH_DEATH,
  bell: LOW_DEATH,
  stalker: GREAT_DEATH,
  herald: GREAT_DEATH,
  warden: GREAT_DEATH,
};
