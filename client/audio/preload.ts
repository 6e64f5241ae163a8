import { COUNT_IN_BEATS } from "../../shared/time/ticks.ts";
import { PHASES } from "../../shared/protocol/names.ts";
import { centred, notesOfCue, type SoundCue } from "./cues/cue.ts";
import { DEATH_CUES, RELEASE_CUES, STATE_CUES, TELEGRAPH_CUES } from "./cues/enemy-cues.ts";
import { EXPEDITION_CUES } from "./cues/room-cues.ts";
import { ABILITY_CUES, SHOP_CUES } from "./cues/growth-cues.ts";
import { ACT_CUES, GRADE_CUES, HIT_CUES, HURT_CUES } from "./cues/combat-cues.ts";
import { ANCHOR_CUES, GATE_CUES, ROUND_CUES } from "./cues/world-cues.ts";
import type { Note } from "./note.ts";
import { arrangeBar, ARRANGEMENTS, lengthInBars } from "./score/arrange.ts";
import { BOSS_THEME } from "./score/boss-theme.ts";
import { countCall, KICKS } from "./cues/beat-cues.ts";
import { CHORDS } from "./score/chords.ts";
import { ROOMS_THEME, STILL_ROOMS_THEME } from "./score/expedition-themes.ts";
import { LEVEL1_THEME } from "./score/level1-theme.ts";
import { CALM_THEME, DEFEAT_THEME, VICTORY_THEME } from "./score/short-themes.ts";
import { CLIMAX_THEME, ROUND_THEMES, UPGRADE_THEME } from "./score/survival-themes.ts";
import { WARDEN_THEMES } from "./score/warden-themes.ts";

const CUE_TABLES: readonly Record<string, SoundCue>[] = [
  GRADE_CUES,
  ACT_CUES,
  HIT_CUES,
  HURT_CUES,
  TELEGRAPH_CUES,
  RELEASE_CUES,
  STATE_CUES,
  DEATH_CUES,
  ANCHOR_CUES,
  GATE_CUES,
  ROUND_CUES,
  ABILITY_CUES,
  SHOP_CUES,
  EXPEDITION_CUES,
];

/** The notes whose samples are worth rendering before a fight needs them, roughly in order of need. */
export function* repertoire(): Generator<Note, undefined> {
  yield KICKS.level1;
  for (let beats = COUNT_IN_BEATS; beats > 0; beats--) yield* countCall(beats);
  for (const theme of [CALM_THEME, LEVEL1_THEME]) yield* arrangeBar(theme, 0, "past");
  for (const cue of CUE_TABLES.flatMap((table) => Object.values(table))) {
    yield* notesOfCue(centred(cue), CHORDS.Dm, "effects");
  }
  for (const phase of PHASES) yield* ARRANGEMENTS[phase].entrance;
  const survival = [...ROUND_THEMES, UPGRADE_THEME, CLIMAX_THEME];
  const expedition = [STILL_ROOMS_THEME, ROOMS_THEME, ...WARDEN_THEMES];
  for (const theme of [LEVEL1_THEME, CALM_THEME, ...survival, ...expedition, BOSS_THEME, VICTORY_THEME, DEFEAT_THEME]) {
    for (let bar = 0; bar < lengthInBars(theme); bar++)
      for (const phase of PHASES) yield* arrangeBar(theme, bar, phase);
  }
}
