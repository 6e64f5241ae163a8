import { pitchOf } from "../../../client/audio/score/notation.ts";
import type { Arrangement } from "../../../client/audio/score/part.ts";

const drum = { channel: "backing", plays: "drum" } as const;
const lead = { channel: "lead", plays: "melody" } as const;

/** The kick falls on every beat, so the rest must tell one from two and three: bass and bell on one, and chords after. */
const AFTERBEATS = {
  calm: "x--- ---- ----",
  low: ".... x-.. x-..",
  mid: ".... x-.. x-..",
  high: ".... x-.x x-..",
  boss: ".... x-.x x-x.",
};

/** A dance band in a belfry: clarinet, accordion, a plucked bass, a music box, and the clock for a drummer. */
export const PAST: Arrangement = {
  entrance: [{ instrument: "churchBell", channel: "backing", level: 0.26, pitch: pitchOf("D4") }],
  parts: [
    { ...lead, instrument: "clarinet", level: 0.18, intensities: ["low", "mid", "high"] },
    { ...lead, instrument: "musicBox", level: 0.2, pan: 0.4, ringsOut: true, intensities: ["calm", "low"] },
    { ...lead, instrument: "brass", level: 0.16, intensities: ["boss"] },
    { instrument: "pizzicato", channel: "bass", level: 0.36, ringsOut: true, plays: "bass" },
    {
      instrument: "accordion",
      channel: "backing",
      level: 0.07,
      pan: 0.8,
      plays: "chord",
      from: "G3",
      patterns: AFTERBEATS,
    },
    {
      ...{ instrument: "organ", channel: "backing", level: 0.045, pan: 0.9, plays: "chord", from: "D4" },
      patterns: { high: "x--- ---- ----", boss: "x--- ---- ----" },
    },
    {
      ...{
        instrument: "churchBell",
        channel: "backing",
        level: 0.12,
        pan: -0.4,
        ringsOut: true,
        plays: "triad",
        from: "D4",
      },
      patterns: {
        calm: "0... .... .... | .... .... ....",
        low: "0... .... .... | .... .... ....",
        mid: "0... .... ....",
        high: "2... .... .... | 0... .... ....",
        boss: "0... .... ....",
      },
    },
    {
      ...drum,
      instrument: "taiko",
      level: 0.3,
      pitch: "D3",
      patterns: {
        low: "x... .... ....",
        mid: "X... .... ....",
        high: "X... .... ..o.",
        boss: "X... .... ..oo | X... ..o. o.xx",
      },
    },
    {
      ...drum,
      instrument: "escapement",
      level: 0.24,
      pan: 0.5,
      pitch: "A5",
      patterns: ".... x... x... | .... x... x.o.",
    },
    { ...drum, instrument: "tambourine", level: 0.18, pan: -0.6, layer: 1, patterns: ".... x.o. x.oo" },
    {
      ...{ instrument: "dulcimer", channel: "lead", level: 0.15, pan: 0.7, layer: 2, ringsOut: true },
      ...{ plays: "triad", from: "D4", patterns: "0.1. 2.3. 4.2. | 3.2. 1.2. 3.4." },
    },
    { ...lead, instrument: "fiddle", level: 0.11, pan: -0.4, layer: 3, octaves: -1 },
  ],
};

/** The same waltz in an empty spire: a theremin, a choir, glass chimes and a drum machine. */
export const FUTURE: Arrangement = {
  entrance: [
    { instrument: "crash", channel: "backing", level: 0.2 },
    { instrument: "chime", channel: "lead", level: 0.22, pitch: pitchOf("D5") },
  ],
  parts: [
    { ...lead, instrument: "theremin", level: 0.15, intensities: ["calm", "low", "mid", "high"] },
    { ...lead, instrument: "sawLead", level: 0.16, intensities: ["boss"] },
    { instrument: "fmBass", channel: "bass", level: 0.2, plays: "bass" },
    {
      instrument: "choir",
      channel: "backing",
      level: 0.055,
      pan: 0.95,
      plays: "chord",
      from: "G3",
      patterns: "x--- ---- ----",
    },
    {
      instrument: "glass",
      channel: "backing",
      level: 0.075,
      pan: 0.7,
      plays: "chord",
      from: "D4",
      patterns: AFTERBEATS,
    },
    {
      ...{ instrument: "chime", channel: "lead", level: 0.11, pan: -0.55, ringsOut: true, plays: "triad", from: "G4" },
      patterns: {
        calm: "3... 2... 1...",
        low: "3... .... ....",
        mid: "3... ..1. ..2.",
        high: "3.2. 1.0. 1.2.",
        boss: "3.21 0.12 3.21",
      },
    },
    {
      ...drum,
      instrument: "boom",
      level: 0.16,
      pitch: "D4",
      patterns: { low: "x... .... ....", mid: "x... .... ....", high: "X... .... ....", boss: "X... .... ...." },
    },
    {
      ...drum,
      instrument: "snare",
      level: 0.3,
      patterns: {
        low: ".... o... o...",
        mid: ".... o... x...",
        high: ".... x... x..o",
        boss: ".... x..o x... | .... x..o x.ox",
      },
    },
    { ...drum, instrument: "hat", level: 0.2, pan: 0.3, patterns: "..o. x.o. x.oo" },
    { ...drum, instrument: "crash", level: 0.15, bar: "first", patterns: "X... .... ...." },
    { ...drum, instrument: "openHat", level: 0.16, pan: -0.4, layer: 1, patterns: ".... ..x. ..X." },
    {
      ...{ instrument: "blip", channel: "lead", level: 0.13, pan: 0.6, layer: 2, ringsOut: true },
      ...{ plays: "triad", from: "D4", patterns: "0123 4321 2345" },
    },
    { ...lead, instrument: "sawPad", level: 0.1, pan: -0.4, layer: 3, octaves: -1 },
  ],
};
