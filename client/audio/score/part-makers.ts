/** Short ways to write the parts of an arrangement. */
import type { ArrangementPart } from "./part.ts";

export const HELD = "x--- ---- ---- ----";
export const ONCE = "X... .... .... ....";

type Voice = Pick<ArrangementPart, "instrument" | "level" | "pan" | "layer" | "bar" | "ringsOut">;
type MelodyVoice = Voice & Pick<Extract<ArrangementPart, { plays: "melody" }>, "intensities">;
type Patterns = Extract<ArrangementPart, { plays: "drum" }>["patterns"];

export const melody = (voice: MelodyVoice, octaves = 0): ArrangementPart => ({
  ...voice,
  channel: "lead",
  plays: "melody",
  octaves,
});
export const drum = (voice: Voice, patterns: Patterns, pitch?: string): ArrangementPart => ({
  ...{ ...voice, channel: "backing", plays: "drum", patterns },
  ...(pitch && { pitch }),
});
export const figure = (voice: Voice, plays: "triad" | "chord", from: string, patterns: Patterns): ArrangementPart => ({
  ...voice,
  ...{ channel: "backing", plays, from, patterns },
});
