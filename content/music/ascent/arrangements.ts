import { pitchOf } from "../../../client/audio/score/notation.ts";
import { drum, figure, HELD, melody, ONCE } from "../../../client/audio/score/part-makers.ts";
import type { Arrangement } from "../../../client/audio/score/part.ts";
import type { Phase } from "../../../shared/protocol/names.ts";

/** Both arrangements split the bar into three, three and two eighths, against the even kick. */
const STRIDE = {
  calm: HELD,
  low: HELD,
  mid: "x--- --x- ---- x---",
  high: "x--- --x- ---- x---",
  boss: "x-.. ..x- ..x. x-..",
};

/** A fiddle over a harp of zither strings, with a plucked bass, hand drums, and a music box between fights. */
const PAST: Arrangement = {
  entrance: [
    { instrument: "chime", channel: "backing", level: 0.2, pitch: pitchOf("E5") },
    { instrument: "gong", channel: "backing", level: 0.26, pitch: pitchOf("E3") },
  ],
  parts: [
    melody({ instrument: "fiddle", level: 0.19, intensities: ["low", "mid", "high", "boss"] }),
    melody({ instrument: "musicBox", level: 0.22, ringsOut: true, intensities: ["calm"] }),
    melody({ instrument: "brass", level: 0.11, pan: -0.3, intensities: ["high", "boss"] }, -1),
    { instrument: "pizzicato", channel: "bass", level: 0.3, plays: "bass" },
    figure({ instrument: "clarinet", level: 0.05, pan: 0.9 }, "chord", "G3", STRIDE),
    figure({ instrument: "zither", level: 0.22, pan: -0.55, ringsOut: true }, "triad", "G3", {
      calm: "0... ..2. .... 4... | 1... ..3. .... 5...",
      low: "0.2. 3.0. 2.4. 3.2.",
      mid: "0.23 4.0. 234. 5.3.",
      high: "0234 5.02 345. 6.43",
      boss: "3030 4.30 304. 5.43",
    }),
    drum(
      { instrument: "handDrum", level: 0.22, pan: 0.35 },
      {
        low: "x... ..x. .... x...",
        mid: "X..o ..X. .o.. X.o.",
        high: "X.oo ..X. oo.. X.xo",
        boss: "X.oo o.X. ooo. X.xx",
      },
      "E4",
    ),
    drum(
      { instrument: "taiko", level: 0.24, pan: -0.15 },
      { mid: "X... .... .... x...", high: "X... .... x... X...", boss: "X... x... X... X..o" },
      "B2",
    ),
    drum(
      { instrument: "shaker", level: 0.16, pan: -0.4 },
      { mid: "..x. ..x. ..x. ..xo", high: "o.xo o.xo o.xo o.xx", boss: "ooxo ooxo ooxo ooxx" },
    ),
    drum({ instrument: "chime", level: 0.1, pan: 0.5, bar: "first" }, ONCE, "B5"),
    drum({ instrument: "gust", level: 0.14, pan: -0.5, bar: "last" }, ".... .... .... X..."),
    drum({ instrument: "tambourine", level: 0.16, pan: 0.6, layer: 1 }, ".... x... ..o. x..o"),
    figure(
      { instrument: "marimba", level: 0.16, pan: 0.7, layer: 2, ringsOut: true },
      "triad",
      "B4",
      "..2. 0... 3.1. ..2. | ..2. 0... 4.3. ..1.",
    ),
    melody({ instrument: "flute", level: 0.08, pan: -0.5, layer: 3 }, 1),
  ],
};

/** A square-wave lead over an organ and a running bass, with claps, and glass between fights. */
const FUTURE: Arrangement = {
  entrance: [
    { instrument: "crash", channel: "backing", level: 0.24 },
    { instrument: "sonar", channel: "lead", level: 0.2, pitch: pitchOf("B5") },
  ],
  parts: [
    melody({ instrument: "chip", level: 0.15, intensities: ["low", "mid", "high", "boss"] }),
    melody({ instrument: "glass", level: 0.16, ringsOut: true, intensities: ["calm"] }),
    melody({ instrument: "sawLead", level: 0.12, pan: 0.3, intensities: ["high", "boss"] }, -1),
    { instrument: "acid", channel: "bass", level: 0.18, plays: "bass" },
    figure({ instrument: "organ", level: 0.045, pan: 0.95 }, "chord", "G3", STRIDE),
    figure({ instrument: "blip", level: 0.13, pan: -0.55 }, "triad", "E4", {
      calm: "3... .... ..1. .... | 4... .... ..2. ....",
      low: "0..2 ..4. 0..2 ..5.",
      mid: "0.24 .24. 0.25 .25.",
      high: "0240 2402 5025 0243",
      boss: "5305 3053 6416 4164",
    }),
    drum(
      { instrument: "clap", level: 0.28 },
      {
        low: ".... .... .... x...",
        mid: ".... ..X. .... X...",
        high: ".... X.x. .... X..o",
        boss: ".... X.x. ..o. X.xo",
      },
    ),
    drum(
      { instrument: "hat", level: 0.24, pan: 0.3 },
      {
        low: "..x. ..x. ..x. ..x.",
        mid: "o.X. o.X. o.X. ooX.",
        high: "xoXo x.Xo xoXo x.Xx",
        boss: "xoXx xoXo xoXx xoXx",
      },
    ),
    drum({ instrument: "crash", level: 0.14, pan: -0.3, bar: "first" }, { mid: ONCE, high: ONCE, boss: ONCE }),
    drum(
      { instrument: "snare", level: 0.3, bar: "last" },
      { mid: ".... .... .... oxxX", high: ".... .... o.ox oxxX", boss: ".... o.o. oxox xxXX" },
    ),
    drum({ instrument: "openHat", level: 0.15, pan: -0.6, layer: 1 }, "..x. .... ..x. ..x."),
    figure({ instrument: "choir", level: 0.05, pan: 0.7, layer: 2 }, "chord", "E4", HELD),
    melody({ instrument: "theremin", level: 0.07, pan: 0.45, layer: 3 }, 1),
  ],
};

/** The music of the Expedition's second chapter, and of its boss. */
export const HIGHLAND: Readonly<Record<Phase, Arrangement>> = { past: PAST, future: FUTURE };
