import { pitchOf } from "../../../client/audio/score/notation.ts";
import { drum, figure, HELD, melody, ONCE } from "../../../client/audio/score/part-makers.ts";
import type { Arrangement } from "../../../client/audio/score/part.ts";
import type { Phase } from "../../../shared/protocol/names.ts";

/** A choir and an organ, with a marimba for rising bubbles and a drowned bell. */
const PAST: Arrangement = {
  entrance: [{ instrument: "churchBell", channel: "backing", level: 0.3, pitch: pitchOf("D4") }],
  parts: [
    melody({ instrument: "choir", level: 0.26 }),
    {
      instrument: "brass",
      channel: "lead",
      level: 0.1,
      pan: -0.3,
      plays: "melody",
      octaves: -1,
      intensities: ["high", "boss"],
    },
    { instrument: "pizzicato", channel: "bass", level: 0.32, plays: "bass" },
    figure({ instrument: "organ", level: 0.04, pan: 0.9 }, "chord", "F3", HELD),
    figure({ instrument: "marimba", level: 0.2, pan: -0.5, ringsOut: true }, "triad", "A3", {
      low: "0..2 ..3. ..4. .... | 0..2 ..3. ..5. 4...",
      mid: "0.12 ..3. 2.34 ..5.",
      high: "0123 .234 0123 .345",
      boss: "3.03 .03. 4.03 .543",
    }),
    drum(
      { instrument: "taiko", level: 0.26, pan: -0.1 },
      { mid: "X... .... X... ....", high: "X... x... X... x.o.", boss: "X..o x... X..o x.xo" },
      "A2",
    ),
    drum(
      { instrument: "handDrum", level: 0.22, pan: 0.35 },
      {
        low: ".... x... .... x..o",
        mid: "..o. X... ..o. X..o",
        high: "..o. X..o ..o. X.oo",
        boss: ".oo. X.o. .oo. X.oo",
      },
      "D4",
    ),
    drum({ instrument: "churchBell", level: 0.2, pan: 0.2, bar: "first" }, ONCE, "D4"),
    drum({ instrument: "chain", level: 0.16, pan: -0.4, bar: "last" }, ".... .... x... X..."),
    drum({ instrument: "tambourine", level: 0.16, pan: 0.6, layer: 1 }, "..x. ..xo ..x. .oxo"),
    figure(
      { instrument: "dulcimer", level: 0.16, pan: 0.7, layer: 2, ringsOut: true },
      "triad",
      "A4",
      "..3. 2..1 ..3. 4.2. | ..3. 2..1 .432 1.0.",
    ),
    melody({ instrument: "musicBox", level: 0.16, pan: -0.5, layer: 3, ringsOut: true }, 1),
  ],
};

/** A theremin over an FM bass, with sonar and splinters of glass. */
const FUTURE: Arrangement = {
  entrance: [{ instrument: "sonar", channel: "lead", level: 0.26, pitch: pitchOf("A5") }],
  parts: [
    melody({ instrument: "theremin", level: 0.13 }),
    {
      instrument: "sawLead",
      channel: "lead",
      level: 0.13,
      pan: 0.3,
      plays: "melody",
      octaves: -1,
      intensities: ["high", "boss"],
    },
    { instrument: "fmBass", channel: "bass", level: 0.19, plays: "bass" },
    figure({ instrument: "choir", level: 0.06, pan: 0.95 }, "chord", "F3", HELD),
    figure({ instrument: "glass", level: 0.07, pan: -0.55, ringsOut: true }, "triad", "A4", {
      low: "3... ..1. .... 2... | 4... ..2. .... 0...",
      mid: "3..1 ..2. 4..2 ..0.",
      high: "3.13 .24. 3.13 .520",
      boss: "3031 4142 3031 5241",
    }),
    drum(
      { instrument: "snare", level: 0.4 },
      {
        low: ".... .... x... ....",
        mid: ".... X... .... X...",
        high: ".... X..o .o.. X...",
        boss: ".... X..o .oX. ..X. | .... X..o .o.. X.oo",
      },
    ),
    drum(
      { instrument: "hat", level: 0.26, pan: 0.3 },
      {
        low: "..x. .... ..x. ...o",
        mid: "..X. ..X. ..X. .oX.",
        high: "x.Xo x.X. x.Xo x.Xx",
        boss: "xoXo xoXo xoXo xoXx",
      },
    ),
    drum({ instrument: "sonar", level: 0.14, pan: -0.3, bar: "first" }, ONCE, "D6"),
    drum({ instrument: "shatter", level: 0.14, pan: 0.4, bar: "last" }, ".... .... .... X..."),
    drum({ instrument: "escapement", level: 0.18, pan: -0.6, layer: 1 }, "x.ox .ox. x.ox .oxo"),
    figure({ instrument: "acid", level: 0.08, pan: 0.6, layer: 2 }, "triad", "D4", "..0. 3..0 ..2. 3.1."),
    melody({ instrument: "chime", level: 0.09, pan: 0.45, layer: 3, ringsOut: true }, 1),
  ],
};

/** The music under the sea, for the last level and its boss. */
export const UNDERSEA: Readonly<Record<Phase, Arrangement>> = { past: PAST, future: FUTURE };
