import type { AttackSound } from "../../../client/audio/sound-definitions.ts";

/** The call is a clap with a bright knock. The answer is the same clap in a gust. */
export default {
  telegraph: [
    ["clap", 0.45],
    ["woodblock", 0.4, { pitch: "A5", tone: 0 }],
  ],
  release: [
    ["clap", 0.3],
    ["gust", 0.42, { pitch: "G4" }],
  ],
} satisfies AttackSound;
