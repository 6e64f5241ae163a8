import { pitchOf } from "../../../client/audio/score/notation.ts";
import type { Arrangement } from "../../../client/audio/score/part.ts";

// A press rings an anvil on the first or third beat, so the music's anvil keeps to the second and fourth.

const ONCE = "X... .... .... ....";

/** A works band: brass over a tuba, with iron pipes, an anvil and bellows. */
const past: Arrangement = {
  entrance: [
    { instrument: "gong", channel: "backing", level: 0.3 },
    { instrument: "steam", channel: "backing", level: 0.2, pitch: pitchOf("A3") },
  ],
  parts: [
    { instrument: "brass", channel: "lead", level: 0.19, plays: "melody" },
    {
      instrument: "ironPipe",
      channel: "lead",
      level: 0.1,
      pan: 0.5,
      ringsOut: true,
      plays: "melody",
      intensities: ["high", "boss"],
    },
    { instrument: "brass", channel: "bass", level: 0.22, plays: "bass" },
    {
      instrument: "organ",
      channel: "backing",
      level: 0.055,
      pan: 0.8,
      plays: "chord",
      from: "G3",
      patterns: {
        low: "x--- ---- ---- ----",
        mid: "x-.. ..x- .... x-..",
        high: "x-.x -.x- ..x- x-..",
        boss: "x--- --x- ---- x-x-",
      },
    },
    {
      instrument: "anvil",
      channel: "backing",
      level: 0.13,
      pan: -0.35,
      plays: "drum",
      pitch: "G4",
      patterns: {
        low: ".... .... .... X...",
        mid: ".... X... .... X.o.",
        high: ".... X.o. .... X.oo",
        boss: "..o. X.o. ..o. X.oo",
      },
    },
    {
      instrument: "taiko",
      channel: "backing",
      level: 0.24,
      pan: 0.2,
      plays: "drum",
      patterns: { mid: ".... .... ..x. ....", high: "..o. .... ..x. ..o.", boss: "..xo .... ..xo ..x." },
    },
    { instrument: "steam", channel: "backing", level: 0.1, pan: 0.5, bar: "first", plays: "drum", patterns: ONCE },
    {
      instrument: "shaker",
      channel: "backing",
      level: 0.2,
      pan: 0.55,
      layer: 1,
      plays: "drum",
      patterns: "..xo ..xo ..xo ..xx",
    },
    {
      instrument: "ironPipe",
      channel: "lead",
      level: 0.11,
      pan: -0.6,
      layer: 2,
      ringsOut: true,
      plays: "triad",
      from: "G3",
      patterns: "0..2 ..3. 0..2 ..1. | 0..2 ..3. 4..3 ..2.",
    },
    { instrument: "choir", channel: "lead", level: 0.1, pan: -0.3, layer: 3, plays: "melody" },
  ],
};

/** A plant with nobody in it: an acid line, claps and a cold chime. */
const future: Arrangement = {
  entrance: [
    { instrument: "crash", channel: "backing", level: 0.3 },
    { instrument: "chime", channel: "lead", level: 0.2, pitch: pitchOf("G5") },
  ],
  parts: [
    { instrument: "sawLead", channel: "lead", level: 0.17, plays: "melody" },
    {
      instrument: "chime",
      channel: "lead",
      level: 0.08,
      pan: 0.5,
      ringsOut: true,
      plays: "melody",
      octaves: 1,
      intensities: ["high", "boss"],
    },
    { instrument: "acid", channel: "bass", level: 0.2, plays: "bass" },
    {
      instrument: "sawPad",
      channel: "backing",
      level: 0.08,
      pan: 0.95,
      plays: "chord",
      from: "G3",
      patterns: {
        low: "x--- ---- ---- ----",
        mid: "..x. ..x. ..x. ..x.",
        high: "..x. .x.. x..x ..x.",
        boss: "x-.x -.x- .x-. x-x.",
      },
    },
    {
      instrument: "clap",
      channel: "backing",
      level: 0.24,
      pan: -0.2,
      plays: "drum",
      patterns: {
        low: ".... .... .... X...",
        mid: ".... X... .... X...",
        high: ".... X..o .... X.o.",
        boss: ".... X..o .o.. X.oo",
      },
    },
    { instrument: "hat", channel: "backing", level: 0.28, pan: 0.3, plays: "drum", patterns: "..Xo ..Xo ..Xo .oXo" },
    { instrument: "crash", channel: "backing", level: 0.22, pan: -0.2, bar: "first", plays: "drum", patterns: ONCE },
    {
      instrument: "openHat",
      channel: "backing",
      level: 0.2,
      pan: -0.55,
      layer: 1,
      plays: "drum",
      patterns: "..x. ..x. ..x. ..X.",
    },
    {
      instrument: "acid",
      channel: "lead",
      level: 0.08,
      pan: 0.6,
      layer: 2,
      plays: "triad",
      from: "G3",
      patterns: "0030 0203 0040 0302 | 0030 0203 5043 0201",
    },
    { instrument: "chip", channel: "lead", level: 0.07, pan: -0.3, layer: 3, plays: "melody", octaves: 1 },
  ],
};

export const FOUNDRY_ARRANGEMENTS = { past, future };
