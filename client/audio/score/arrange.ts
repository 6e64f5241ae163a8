import type { Phase } from "../../../shared/protocol/names.ts";
import type { Note } from "../note.ts";
import { CHORDS, type Chord } from "./chords.ts";
import { FUTURE } from "./future.ts";
import { OCTAVE, pitchOf, readMelody, readPattern, STEP_SECONDS, STEPS_PER_BAR, toneAbove } from "./notation.ts";
import type { Stroke } from "./notation.ts";
import type { Arrangement, Part } from "./part.ts";
import { PAST } from "./past.ts";
import type { Intensity, ThemeSection, Theme } from "./theme.ts";

export const ARRANGEMENTS: Record<Phase, Arrangement> = { past: PAST, future: FUTURE };

const STROKE_LEVELS: Partial<Record<string, number>> = { X: 1, x: 0.68, o: 0.38 };
/** By a step's place in its beat. Leaning on the beat keeps a running figure from sounding typed. */
const ACCENTS = [1, 0.66, 0.84, 0.66];
/** A note is let go this much before the next, so that repeated ones are heard apart. */
const BREATH_SECONDS = 0.03;
const DYNAMICS: Record<Intensity, number> = { calm: 0.76, low: 0.85, mid: 0.94, high: 1.05, boss: 1, sting: 1.1 };

interface Bar {
  readonly section: ThemeSection;
  /** Within its section. */
  readonly index: number;
  readonly chord: Chord;
  readonly melody: string;
}

export interface ScoredNote extends Note {
  readonly step: number;
  /** 0 if it needs no Groove. */
  readonly layer: number;
}

export const lengthInBars = (theme: Theme): number => theme.sections.reduce((sum, { bars }) => sum + bars.length, 0);

/** A theme repeats without end, in both directions. */
export function barAt(theme: Theme, number: number): Bar {
  const length = lengthInBars(theme);
  let index = ((number % length) + length) % length;
  for (const section of theme.sections) {
    const bar = section.bars[index];
    if (bar) return { section, index, chord: CHORDS[bar[0]], melody: bar[1] };
    index -= section.bars.length;
  }
  throw new RangeError(`There is no bar ${number}`);
}

function strokesOf(part: Part, { section, index, melody }: Bar): Stroke[] {
  if (part.bar && index !== (part.bar === "first" ? 0 : section.bars.length - 1)) return [];
  if (part.plays === "bass") return readPattern(section.bass, index);
  if (part.plays === "melody") return part.intensities?.includes(section.intensity) === false ? [] : readMelody(melody);
  const pattern = part.patterns[section.intensity];
  return pattern === undefined ? [] : readPattern(pattern, index);
}

function pitchesOfStroke(part: Part, symbol: string, chord: Chord): (number | undefined)[] {
  switch (part.plays) {
    case "drum":
      return [part.pitch === undefined ? undefined : pitchOf(part.pitch)];
    case "melody":
      return [pitchOf(symbol) + OCTAVE * (part.octaves ?? 0)];
    case "bass":
      return [toneAbove(chord.triad, chord.root, Number(symbol))];
    case "chord":
      return chord.triad.map((_, count) => toneAbove(chord.triad, pitchOf(part.from), count));
    case "triad":
    case "strings":
      return [toneAbove(chord[part.plays], pitchOf(part.from), Number(symbol))];
  }
}

function notesOf(part: Part, bar: Bar): ScoredNote[] {
  const { instrument, channel, layer = 0, pan = 0 } = part;
  const level = part.level * DYNAMICS[bar.section.intensity];
  return strokesOf(part, bar).flatMap(({ symbol, step, steps }) => {
    const accent = part.plays === "drum" ? STROKE_LEVELS[symbol] : ACCENTS[step % ACCENTS.length];
    if (accent === undefined) throw new Error(`"${symbol}" is not a drum stroke`);
    return pitchesOfStroke(part, symbol, bar.chord).map((pitch, voice) => ({
      instrument,
      channel,
      layer,
      step,
      pitch,
      level: level * accent,
      pan: part.plays === "chord" ? pan * (voice - 1) : pan,
      hold: part.rings || part.plays === "drum" ? undefined : steps * STEP_SECONDS - BREATH_SECONDS,
    }));
  });
}

const arranged = new WeakMap<ThemeSection, Partial<Record<Phase, readonly ScoredNote[]>>[]>();

/** Every note of one bar, with all of Groove's layers. */
export function arrangeBar(theme: Theme, number: number, phase: Phase): readonly ScoredNote[] {
  const bar = barAt(theme, number);
  const bars = arranged.get(bar.section) ?? [];
  arranged.set(bar.section, bars);
  return ((bars[bar.index] ??= {})[phase] ??= ARRANGEMENTS[phase].parts.flatMap((part) => notesOf(part, bar)));
}

/** A place in a theme, and how it is played there. */
export interface Passage {
  readonly theme: Theme;
  /** From the theme's start. */
  readonly step: number;
  readonly phase: Phase;
  readonly layers: number;
}

/** The notes that start on a step. A band that is `entering` also takes up the notes that it would be holding. */
export function notesAt({ theme, step, phase, layers }: Passage, entering: boolean): Note[] {
  const bar = Math.floor(step / STEPS_PER_BAR);
  const stepInBar = step - bar * STEPS_PER_BAR;
  const notes: Note[] = [];
  for (const note of arrangeBar(theme, bar, phase)) {
    if (note.layer > layers || note.step > stepInBar) continue;
    const left = (note.hold ?? 0) - (stepInBar - note.step) * STEP_SECONDS;
    if (note.step === stepInBar) notes.push(note);
    else if (entering && left > 0) notes.push({ ...note, hold: left });
  }
  return notes;
}
