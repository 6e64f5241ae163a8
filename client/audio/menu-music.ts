import { TempoMap } from "../../shared/time/tempo-map.ts";
import { SYSTEM_THEMES } from "./content-sounds.ts";
import { added, NO_NOTES, type MusicSource } from "./music-source.ts";
import { chordAt, notesAt, type ThemePlayback } from "./score/playback.ts";
import { StepGrid } from "./step-grid.ts";

const grid = new StepGrid(new TempoMap());
const playback: ThemePlayback = { theme: SYSTEM_THEMES.menu, startStep: 0, phase: "past", layers: 0 };

/** The music of the menus and the lobby. There is no beat to press on, so it has no kick. */
export const MENU_MUSIC: MusicSource = {
  grid,
  kick: () => NO_NOTES,
  beatCues: () => NO_NOTES,
  theme: (step) => (step < 0 ? NO_NOTES : added(notesAt(playback, grid, step, false))),
  chordAt: (step) => chordAt(playback, grid, step),
};
