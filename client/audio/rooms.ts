import { COUNT_IN_BEATS } from "../../shared/time/ticks.ts";
import { WARDEN_MOVES } from "../../shared/protocol/names.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { centred, notesOfCue } from "./cues/cue.ts";
import { EXPEDITION_RELEASES } from "./cues/room-cues.ts";
import type { Note } from "./note.ts";
import type { Chord } from "./score/chords.ts";
import { ROOMS_THEME, STILL_ROOMS_THEME } from "./score/expedition-themes.ts";
import { STEP_SECONDS, stepOfTick, STEPS_PER_BEAT } from "./score/notation.ts";
import type { Theme } from "./score/theme.ts";
import { WARDEN_THEMES } from "./score/warden-themes.ts";

/** The bar line on which the Warden's latest stage starts. It is in the view a bar ahead. */
export const stageStep = ({ visit }: WorldView): number => (visit?.stage ? stepOfTick(visit.stageTick) : Infinity);

/**
 * Expedition's theme at a step, and the step at which it began. Music is booked before a fight's start or end is news,
 * so it changes on the beat after.
 */
export function expeditionThemeAt(view: WorldView, step: number): { theme: Theme; start: number } | undefined {
  const { visit, room } = view;
  if (!visit) return undefined;
  const staged = WARDEN_THEMES[visit.stage - 1];
  if (staged) return { theme: staged, start: stageStep(view) };
  const isChanged = step >= stepOfTick(visit.stateTick) + STEPS_PER_BEAT;
  const isFought = room?.kind !== "boss" && visit.state === (isChanged ? "fight" : "loot");
  return { theme: isFought ? ROOMS_THEME : STILL_ROOMS_THEME, start: COUNT_IN_BEATS * STEPS_PER_BEAT };
}

/** The Warden's attacks are a part in its theme, so each is booked for the beat to which it is being wound up. */
export function wardenCall({ enemies }: WorldView, step: number, chord: Chord): Note[] {
  const warden = enemies.find(({ kind }) => kind === "warden");
  if (!warden) return [];
  const isAhead = step >= stepOfTick(warden.actEndTick) && warden.act !== "none";
  const [act, tick] = isAhead ? [warden.act, warden.actEndTick] : [warden.lastMove, warden.lastMoveTick];
  const move = WARDEN_MOVES.find((each) => each === act);
  if (!move) return [];
  return notesOfCue(centred(EXPEDITION_RELEASES[move]), chord, "effects").filter(
    ({ after }) => stepOfTick(tick) + Math.round(after / STEP_SECONDS) === step,
  );
}
