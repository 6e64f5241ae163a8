import { pitchOf } from "../../../client/audio/score/notation.ts";
import type { Arrangement } from "../../../client/audio/score/part.ts";

// Neither arrangement has a barrel drum, a clap or a woodblock, so a drummer's call is never taken for the music.

const ONCE = "X... .... .... ....";

/** A ship's band: an accordion, a fiddle, a plucked bass, a tambourine and the crew's voices. */
const past: Arrangement = {
  entrance: [
    { instrument: "bell", channel: "backing", level: 0.3, pitch: pitchOf("A5") },
    { instrument: "steam", channel: "backing", level: 0.2, pitch: pitchOf("D3") },
  ],
  parts: [
    { instrument: "accordion", channel: "lead", level: 0.2, plays: "melody" },
    { instrument: "fiddle", channel: "lead", level: 0.12, pan: 0.5, plays: "melody", intensities: ["high", "boss"] },
    { instrument: "pizzicato", channel: "bass", level: 0.33, ringsOut: true, plays: "bass" },
    {
      instrument: "accordion",
      channel: "backing",
      level: 0.06,
      pan: 0.8,
      plays: "chord",
      from: "G3",
      patterns: {
        low: "x--- ---- x--- ----",
        mid: "..x- ..x- ..x- ..x-",
        high: "x-.x ..x- x-.x ..x-",
        boss: "x--x --x- x--x --x-",
      },
    },
    // The crew come in on every second bar, which is the tune's answer.
    {
      instrument: "choir",
      channel: "backing",
      level: 0.06,
      pan: 0.6,
      plays: "chord",
      from: "D3",
      patterns: ".... .... .... .... | x--- ---- ---- --..",
    },
    {
      instrument: "tambourine",
      channel: "backing",
      level: 0.2,
      pan: 0.35,
      plays: "drum",
      patterns: {
        low: ".... x... .... x...",
        mid: "..o. X... ..o. X..o",
        high: "..x. X..o ..x. X.oo",
        boss: "..xo X.o. ..xo X.oo",
      },
    },
    { instrument: "bell", channel: "backing", level: 0.16, bar: "first", plays: "drum", pitch: "A5", patterns: ONCE },
    {
      instrument: "shaker",
      channel: "backing",
      level: 0.2,
      pan: -0.55,
      layer: 1,
      plays: "drum",
      patterns: "x.ox x.ox x.ox x.xx",
    },
    {
      instrument: "dulcimer",
      channel: "lead",
      level: 0.15,
      pan: -0.6,
      layer: 2,
      ringsOut: true,
      plays: "triad",
      from: "A3",
      patterns: "0.1. 2.3. 4.3. 5.4. | 5.4. 3.2. 3.1. 2.0.",
    },
    { instrument: "flute", channel: "lead", level: 0.08, pan: -0.3, layer: 3, plays: "melody", octaves: 1 },
  ],
};

/** A hydrofoil's engine: a driving bass under a theremin, with rain in the hats. */
const future: Arrangement = {
  entrance: [
    { instrument: "crash", channel: "backing", level: 0.3 },
    { instrument: "dive", channel: "lead", level: 0.2, pitch: pitchOf("A5") },
  ],
  parts: [
    { instrument: "theremin", channel: "lead", level: 0.13, plays: "melody" },
    { instrument: "chip", channel: "lead", level: 0.1, pan: 0.5, plays: "melody", intensities: ["high", "boss"] },
    { instrument: "fmBass", channel: "bass", level: 0.19, plays: "bass" },
    {
      instrument: "sawPad",
      channel: "backing",
      level: 0.08,
      pan: 0.95,
      plays: "chord",
      from: "A3",
      patterns: {
        low: "x--- ---- ---- ----",
        mid: "..x- ..x- ..x- ..x-",
        high: "x--x --x- -x-- x-x-",
        boss: "x-x- -x-- x-x- -x--",
      },
    },
    {
      instrument: "acid",
      channel: "backing",
      level: 0.09,
      pan: -0.45,
      plays: "triad",
      from: "A3",
      patterns: ".... .... .... .... | 0.03 .02. 0.03 .21.",
    },
    {
      instrument: "hat",
      channel: "backing",
      level: 0.3,
      pan: 0.3,
      plays: "drum",
      patterns: {
        low: "..X. ..X. ..X. ..Xo",
        mid: "o.Xo o.Xo o.Xo o.Xo",
        high: "xoXo xoXo xoXo xoXx",
        boss: "xoXx xoXx xoXx xxXx",
      },
    },
    { instrument: "crash", channel: "backing", level: 0.24, pan: -0.2, bar: "first", plays: "drum", patterns: ONCE },
    {
      instrument: "openHat",
      channel: "backing",
      level: 0.22,
      pan: -0.55,
      layer: 1,
      plays: "drum",
      patterns: "..x. ..X. ..x. ..X.",
    },
    {
      instrument: "blip",
      channel: "lead",
      level: 0.16,
      pan: 0.6,
      layer: 2,
      ringsOut: true,
      plays: "triad",
      from: "A3",
      patterns: "0123 1234 2345 3456 | 6543 5432 4321 3210",
    },
    { instrument: "sawLead", channel: "lead", level: 0.12, pan: -0.3, layer: 3, plays: "melody", octaves: -1 },
  ],
};

export const FERRY_ARRANGEMENTS = { past, future };
