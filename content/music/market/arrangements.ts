import { pitchOf } from "../../../client/audio/score/notation.ts";
import type { Arrangement, ArrangementPart } from "../../../client/audio/score/part.ts";

const backing = { channel: "backing", plays: "drum" } as const;
const lead = { channel: "lead", plays: "melody" } as const;

/** In both eras the bar's last beat has the clap to itself. */
const CLAP: ArrangementPart = { ...backing, instrument: "clap", level: 0.3, patterns: ".... .... .... X..." };

/** A street band: a fiddle, a hammered dulcimer, a plucked bass, hand drums and a stallholder's woodblock. */
export const PAST: Arrangement = {
  entrance: [
    { instrument: "gong", channel: "backing", level: 0.3, pitch: pitchOf("A3") },
    { instrument: "dulcimer", channel: "lead", level: 0.25, pitch: pitchOf("D5") },
  ],
  parts: [
    { ...lead, instrument: "fiddle", level: 0.19 },
    { ...lead, instrument: "dulcimer", level: 0.15, pan: 0.45, ringsOut: true, intensities: ["low", "mid"] },
    { instrument: "pizzicato", channel: "bass", level: 0.33, ringsOut: true, plays: "bass" },
    {
      ...{ instrument: "reeds", channel: "backing", level: 0.055, pan: 0.9, plays: "chord", from: "A3" },
      patterns: {
        calm: "x--- ---- ---- ----",
        low: "x--- --.. .... x---",
        mid: "..x- ..x- .... x---",
        high: "x--- --x- ---- x---",
      },
    },
    {
      ...{ instrument: "dulcimer", channel: "backing", level: 0.2, pan: -0.55, ringsOut: true },
      ...{ plays: "strings", from: "A3" },
      patterns: {
        calm: "0.2. 3.4. 5.4. 3333 | 0.2. 3.4. 6.5. 4444",
        low: "0... 2.3. .... 4.3. | 0... 2.3. ..2. 5.4.",
        mid: "0.23 .2.3 0.2. 4444",
        high: "0232 4232 0232 5544 | 0232 4232 0234 6543",
      },
    },
    {
      ...{ ...backing, instrument: "handDrum", level: 0.24, pan: -0.2 },
      patterns: {
        low: "x... ..o. ..x. X...",
        mid: "x..o ..x. o.x. X..o",
        high: "x.oo x.o. x.ox X.o. | x.oo x.o. xoxo X.oo",
      },
    },
    {
      ...{ ...backing, instrument: "woodblock", level: 0.28, pan: 0.35, pitch: "A5" },
      patterns: {
        calm: ".... o... .... x...",
        low: "o... x... x.x. ....",
        mid: "o.o. x..o x.x. ....",
        high: "o.o. x.oo x.xx ..o.",
      },
    },
    CLAP,
    { ...backing, instrument: "gong", level: 0.2, pitch: "A3", bar: "first", patterns: "X... .... .... ...." },
    { ...backing, instrument: "tambourine", level: 0.2, pan: 0.6, layer: 1, patterns: "o.x. o.x. o.xo X.x." },
    {
      ...{ instrument: "marimba", channel: "lead", level: 0.18, pan: 0.7, layer: 2, ringsOut: true },
      ...{ plays: "triad", from: "A4", patterns: "..1. ..2. .12. 3... | ..2. ..1. .21. 3.2." },
    },
    { ...lead, instrument: "flute", level: 0.12, pan: -0.4, layer: 3 },
  ],
};

/** Late-night funk from a vending machine: a square lead, an electric piano, a slapped bass and a drum machine. */
export const FUTURE: Arrangement = {
  entrance: [
    { instrument: "crash", channel: "backing", level: 0.24 },
    { instrument: "hop", channel: "lead", level: 0.22, pitch: pitchOf("A5") },
  ],
  parts: [
    { ...lead, instrument: "chip", level: 0.16 },
    { ...lead, instrument: "glass", level: 0.08, pan: 0.5, ringsOut: true, intensities: ["calm", "high"] },
    { instrument: "fmBass", channel: "bass", level: 0.19, plays: "bass" },
    {
      ...{ instrument: "glass", channel: "backing", level: 0.085, pan: 0.8, plays: "chord", from: "A3" },
      patterns: {
        calm: "x--- ---- ---- x---",
        low: "x--. ..x- .... x---",
        mid: "x-.x -... ..x. x--.",
        high: "x-.x -.x- ..x. x-x-",
      },
    },
    {
      ...{ instrument: "sawPad", channel: "backing", level: 0.06, pan: 0.95, plays: "chord", from: "D4" },
      patterns: { calm: "x--- ---- ---- ----", high: "x--- ---- ---- ----" },
    },
    {
      ...{ instrument: "blip", channel: "lead", level: 0.15, pan: -0.55, ringsOut: true, plays: "triad", from: "D4" },
      patterns: {
        calm: "0.1. 2.3. 4.3. 2.1.",
        low: "..0. ..2. .... ..32",
        mid: ".0.2 .0.2 .0.. ..43",
        high: "0.23 .2.3 0.23 .543",
      },
    },
    {
      ...{ ...backing, instrument: "snare", level: 0.36 },
      patterns: {
        low: ".... o... .... X...",
        mid: ".... x..o .... X...",
        high: ".... x..o .o.. X... | .... x..o .o.. X.oo",
      },
    },
    { ...backing, instrument: "hat", level: 0.22, pan: 0.3, patterns: "o.x. o.xo o.x. ..xo" },
    CLAP,
    { ...backing, instrument: "crash", level: 0.16, bar: "first", patterns: "X... .... .... ...." },
    { ...backing, instrument: "openHat", level: 0.17, pan: -0.4, layer: 1, patterns: "..x. ..x. ..X. ...." },
    {
      ...{ instrument: "brass", channel: "backing", level: 0.05, pan: 0.7, layer: 2, plays: "chord", from: "D4" },
      patterns: ".... .... ..x. x-.. | ...x ..x. .... x-..",
    },
    { ...lead, instrument: "sawLead", level: 0.12, pan: -0.4, layer: 3, octaves: -1 },
  ],
};
