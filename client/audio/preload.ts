import { PHASES } from "../../shared/protocol/names.ts";
import { CONTENT_SOUNDS, LATE_SOUNDS, SYSTEM_THEMES } from "./content-sounds.ts";
import { anchorApproachCue, countInCue, FLIP_PICKUP_CUE } from "./cues/beat-cues.ts";
import { GRADE_CUES, HIT_CUES, UNISON_CUE } from "./cues/combat-cues.ts";
import { centred, notesOfCue, type SoundCue } from "./cues/cue.ts";
import { DEFAULT_ATTACK_SOUNDS, DEFAULT_ENEMY_SOUND, RANK_SOUNDS } from "./cues/enemy-cues.ts";
import { ABILITY_GROUP_CUES, GOLD_CUE, SHOP_CUES } from "./cues/growth-cues.ts";
import { LINK_CUES } from "./cues/link-cues.ts";
import { ROOM_CUES } from "./cues/room-cues.ts";
import { ANCHOR_CUES, GATE_CUES, WORLD_CUES } from "./cues/world-cues.ts";
import { MENU_MUSIC } from "./menu-music.ts";
import type { Note } from "./note.ts";
import { arrangeBar, arrangementOf } from "./score/arrange.ts";
import { CHORDS } from "./score/chords.ts";
import { ARRANGEMENT_BEATS } from "./score/part.ts";
import { lengthInBars, type Theme } from "./score/theme.ts";

const { music, ...pieces } = CONTENT_SOUNDS;
const BEATS_LEFT = [4, 3, 2, 1, 0];

const isCue = (value: object): value is SoundCue =>
  Array.isArray(value) && Array.isArray(value[0]) && typeof value[0][0] === "string";

/** Every cue in a tree of tables and sound definitions. */
function cuesIn(value: unknown): SoundCue[] {
  if (typeof value !== "object" || value === null) return [];
  return isCue(value) ? [value] : [...(value instanceof Map ? value.values() : Object.values(value))].flatMap(cuesIn);
}

const notesIn = (...tables: unknown[]): Note[] =>
  cuesIn(tables).flatMap((cue) => notesOfCue(centred(cue), { grid: MENU_MUSIC.grid, step: 0, chord: CHORDS.Dm }));

/**
 * The notes whose samples are rendered before a run needs them, roughly in order of need. Bars in four-time hold every
 * note of the same bars in three-time.
 */
export function* notesToPreload(): Generator<Note, undefined> {
  yield { instrument: "kick", channel: "kick", level: 1 };
  yield* notesIn(BEATS_LEFT.map((left) => countInCue(left, BEATS_LEFT.length)));
  for (const theme of [SYSTEM_THEMES.menu, ...music.values()]) yield* arrangeBar(theme, 0, "past", ARRANGEMENT_BEATS);
  yield* notesIn(GRADE_CUES, pieces.heroes, pieces.weapons, HIT_CUES, DEFAULT_ENEMY_SOUND, pieces, ANCHOR_CUES);
  yield* notesIn(BEATS_LEFT.map(anchorApproachCue), FLIP_PICKUP_CUE, UNISON_CUE, WORLD_CUES, GATE_CUES);
  yield* notesIn(DEFAULT_ATTACK_SOUNDS, RANK_SOUNDS, ABILITY_GROUP_CUES, GOLD_CUE, SHOP_CUES, ROOM_CUES, LINK_CUES);
  yield* notesOfThemes([...music.values()]);
}

/** The same for what has been loaded on demand, of which the latest is the likeliest to be played next. */
export function* lateNotesToPreload(): Generator<Note, undefined> {
  const themes = LATE_SOUNDS.themes.toReversed();
  for (const theme of themes) yield* arrangeBar(theme, 0, "past", ARRANGEMENT_BEATS);
  yield* notesIn(LATE_SOUNDS.pieces.toReversed());
  yield* notesOfThemes(themes);
}

function* notesOfThemes(themes: readonly Theme[]): Generator<Note, undefined> {
  for (const theme of themes) for (const phase of PHASES) yield* arrangementOf(theme, phase).entrance;
  for (let bar = 0; bar < Math.max(...themes.map(lengthInBars)); bar++) {
    for (const theme of themes.filter((each) => bar < lengthInBars(each)))
      for (const phase of PHASES) yield* arrangeBar(theme, bar, phase, ARRANGEMENT_BEATS);
  }
}
