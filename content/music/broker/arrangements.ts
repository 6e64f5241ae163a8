import { pitchOf } from "../../../client/audio/score/notation.ts";
import type { Arrangement } from "../../../client/audio/score/part.ts";

const backing = { channel: "backing", plays: "drum" } as const;
const lead = { channel: "lead", plays: "melody" } as const;

/** A tea-house tango, with an abacus for castanets. The claps fall on the last two beats, where her parasol opens. */
export const PAST: Arrangement = {
  entrance: [
    { instrument: "gong", channel: "backing", level: 0.36, pitch: pitchOf("B2") },
    { instrument: "tambourine", channel: "backing", level: 0.3 },
  ],
  parts: [
    { ...lead, instrument: "clarinet", level: 0.13 },
    { ...lead, instrument: "fiddle", level: 0.13, pan: 0.4, octaves: -1, intensities: ["boss"] },
    { instrument: "pizzicato", channel: "bass", level: 0.35, ringsOut: true, plays: "bass" },
    {
      ...{ instrument: "accordion", channel: "backing", level: 0.06, pan: 0.8, plays: "chord", from: "F#3" },
      patterns: { mid: "x--. ..x. x-.. x-..", high: "x-.. x-.. x-.. x--.", boss: "x--- -.x. x--. x-x." },
    },
    {
      ...{ instrument: "dulcimer", channel: "backing", level: 0.18, pan: -0.55, ringsOut: true },
      ...{ plays: "triad", from: "B3" },
      patterns: { mid: ".... 0123 .... ..21", high: "0.1. 2.1. 3333 2.1.", boss: "0123 4321 2222 3333" },
    },
    { ...backing, instrument: "woodblock", level: 0.24, pan: 0.4, pitch: "F#6", patterns: "x.oo xoox .... ..oo" },
    { ...backing, instrument: "clap", level: 0.28, patterns: ".... .... x... X..." },
    {
      ...{ ...backing, instrument: "taiko", level: 0.26, pan: -0.15, pitch: "B2" },
      patterns: { mid: "X... .... x... x...", high: "X... x... X... x.o.", boss: "X... ..o. X... X.o." },
    },
    { ...backing, instrument: "gong", level: 0.26, pitch: "B2", bar: "first", patterns: "X... .... .... ...." },
    { ...backing, instrument: "tambourine", level: 0.2, pan: 0.6, layer: 1, patterns: "xooo x.x. X.o. X.xx" },
    {
      ...{ instrument: "musicBox", channel: "lead", level: 0.16, pan: 0.7, layer: 2, ringsOut: true },
      ...{ plays: "triad", from: "F#5", patterns: "3.2. 1.0. .... .... | 0.1. 2.3. .... ...." },
    },
    { ...lead, instrument: "dulcimer", level: 0.17, pan: -0.4, layer: 3, ringsOut: true },
  ],
};

/** A trading floor after hours. The claps move to the backbeat, as her guard does. */
export const FUTURE: Arrangement = {
  entrance: [
    { instrument: "crash", channel: "backing", level: 0.28 },
    { instrument: "dive", channel: "lead", level: 0.2, pitch: pitchOf("B5") },
  ],
  parts: [
    { ...lead, instrument: "theremin", level: 0.12 },
    { ...lead, instrument: "chip", level: 0.1, pan: 0.4, octaves: -1, intensities: ["high", "boss"] },
    { instrument: "acid", channel: "bass", level: 0.15, plays: "bass" },
    {
      ...{ instrument: "sawPad", channel: "backing", level: 0.08, pan: 0.9, plays: "chord", from: "F#3" },
      patterns: { mid: "x--. x-.. ..x. x--.", high: "x-x. x-.. x-x. x-..", boss: "x--- x--. x-x. x---" },
    },
    {
      ...{ instrument: "blip", channel: "lead", level: 0.17, pan: -0.55, ringsOut: true, plays: "triad", from: "B3" },
      patterns: { mid: "0.00 ..3. 0.00 ..4.", high: "0303 .303 0404 .404", boss: "0123 .234 2345 .432" },
    },
    { ...backing, instrument: "hat", level: 0.22, pan: 0.3, patterns: "xoxo ..xo xoxo ..xx" },
    { ...backing, instrument: "clap", level: 0.28, patterns: ".... X... .... X..." },
    {
      ...{ ...backing, instrument: "snare", level: 0.34 },
      patterns: { high: ".... x... .... X.oo", boss: ".... X..o .... X... | .... X..o .o.. X.oo" },
    },
    { ...backing, instrument: "crash", level: 0.2, bar: "first", patterns: "X... .... .... ...." },
    { ...backing, instrument: "openHat", level: 0.17, pan: -0.4, layer: 1, patterns: "..x. ..x. ..x. ..x." },
    {
      ...{ instrument: "brass", channel: "backing", level: 0.05, pan: 0.7, layer: 2, plays: "chord", from: "B3" },
      patterns: ".... x-.. .... x-x.",
    },
    { ...lead, instrument: "glass", level: 0.12, pan: -0.4, layer: 3, ringsOut: true },
  ],
};
