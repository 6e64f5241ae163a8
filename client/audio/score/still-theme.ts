import type { Theme } from "./theme.ts";

/** A name, and a melody for each bar of one of a theme's sections. */
interface StillSection {
  readonly name: string;
  readonly melody: readonly string[];
}

/** A calm version of a theme. It has the same chords bar for bar, so either can take over from the other on any beat. */
export const stillTheme = (theme: Theme, sections: readonly StillSection[]): Theme => ({
  ...theme,
  ignoresGroove: true,
  sections: sections.map(({ name, melody }, section) => ({
    name,
    intensity: "calm",
    bass: "0--- ---- ---- 2---",
    bars: theme.sections[section]?.bars.map(([chord], bar) => [chord, melody[bar] ?? "."] as const) ?? [],
  })),
});
