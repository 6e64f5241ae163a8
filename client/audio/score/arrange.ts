import type { Phase } from "../../../shared/protocol/names.ts";
import type { Note } from "../note.ts";
import type { Chord } from "./chords.ts";
import { FUTURE } from "./future.ts";
import { convertMeter } from "./meter.ts";
import { OCTAVE, pitchOf, readMelody, readPattern, toneAbove, type WrittenNote } from "./notation.ts";
import { ARRANGEMENT_BEATS, type Arrangement, type ArrangementPart } from "./part.ts";
import { PAST } from "./past.ts";
import { barAt, lengthInBars, type Intensity, type Theme, type ThemeBar } from "./theme.ts";

const STANDARD_ARRANGEMENTS: Record<Phase, Arrangement> = { past: PAST, future: FUTURE };

export const arrangementOf = (theme: Theme, phase: Phase): Arrangement =>
  (theme.arrangements ?? STANDARD_ARRANGEMENTS)[phase];

const DRUM_LEVELS: Partial<Record<string, number>> = { X: 1, x: 0.68, o: 0.38 };
/** A pitched note's gain, by its step within the beat. Accenting the beat keeps a run of notes from sounding mechanical. */
const ACCENTS = [1, 0.66, 0.84, 0.66];
const DYNAMICS: Record<Intensity, number> = { calm: 0.76, low: 0.85, mid: 0.94, high: 1.05, boss: 1, sting: 1.1 };

/** A note at its place in a bar, before a tempo gives it a time and a length. */
export interface ArrangedNote extends Omit<Note, "hold"> {
  /** Counted from the start of the bar. */
  readonly step: number;
  /** How many steps it is held. Undefined if its sample plays to the end. */
  readonly steps: number | undefined;
  /** The Groove layer that it belongs to, or 0 if it always plays. */
  readonly layer: number;
}

/** What a part plays in one bar. The melody and bass are in the theme's meter, and the other parts in the arrangement's. */
function writtenNotesOf(part: ArrangementPart, theme: Theme, bar: ThemeBar, beatsPerBar: number): WrittenNote[] {
  const { section, index, melody } = bar;
  const themeBeats = theme.beatsPerBar ?? ARRANGEMENT_BEATS;
  if (part.sections?.includes(section.name) === false) return [];
  if (part.bar && index !== (part.bar === "first" ? 0 : section.bars.length - 1)) return [];
  if (part.plays === "bass") return convertMeter(readPattern(section.bass, index, themeBeats), themeBeats, beatsPerBar);
  if (part.plays === "melody") {
    if (part.intensities?.includes(section.intensity) === false) return [];
    return convertMeter(readMelody(melody, themeBeats), themeBeats, beatsPerBar);
  }
  const pattern = typeof part.patterns === "string" ? part.patterns : part.patterns[section.intensity];
  if (pattern === undefined) return [];
  const patternBeats = theme.arrangements ? themeBeats : ARRANGEMENT_BEATS;
  return convertMeter(readPattern(pattern, index, patternBeats), patternBeats, beatsPerBar);
}

function pitchesOfSymbol(part: ArrangementPart, symbol: string, chord: Chord): (number | undefined)[] {
  switch (part.plays) {
    case "drum":
      return [part.pitch === undefined ? undefined : pitchOf(part.pitch)];
    case "melody":
      return [pitchOf(symbol) + OCTAVE * (part.octaves ?? 0)];
    case "bass":
      return [toneAbove(chord.triad, chord.root, Number(symbol)) + OCTAVE * (part.octaves ?? 0)];
    case "chord":
      return chord.triad.map((_, count) => toneAbove(chord.triad, pitchOf(part.from), count));
    case "triad":
    case "strings":
      return [toneAbove(chord[part.plays], pitchOf(part.from), Number(symbol))];
  }
}

export function arrangePart(part: ArrangementPart, theme: Theme, bar: ThemeBar, beatsPerBar: number): ArrangedNote[] {
  const { instrument, channel, layer = 0, pan = 0 } = part;
  const level = part.level * DYNAMICS[bar.section.intensity];
  return writtenNotesOf(part, theme, bar, beatsPerBar).flatMap(({ symbol, step, steps }) => {
    const accent = part.plays === "drum" ? DRUM_LEVELS[symbol] : ACCENTS[step % ACCENTS.length];
    if (accent === undefined) throw new Error(`"${symbol}" is not a drum stroke`);
    return pitchesOfSymbol(part, symbol, bar.chord).map((pitch, voice) => ({
      instrument,
      channel,
      layer,
      step,
      pitch,
      level: level * accent,
      pan: part.plays === "chord" ? pan * (voice - 1) : pan,
      steps: part.ringsOut || part.plays === "drum" ? undefined : steps,
    }));
  });
}

const cache = new WeakMap<Theme, Record<string, readonly ArrangedNote[]>>();

/** Every note of one bar, with all of Groove's layers. */
export function arrangeBar(theme: Theme, number: number, phase: Phase, beatsPerBar: number): readonly ArrangedNote[] {
  const bars = cache.get(theme) ?? {};
  cache.set(theme, bars);
  return (bars[`${number % lengthInBars(theme)} ${phase} ${beatsPerBar}`] ??= arrangementOf(theme, phase).parts.flatMap(
    (part) => arrangePart(part, theme, barAt(theme, number), beatsPerBar),
  ));
}
