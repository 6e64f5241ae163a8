import type { AttackSound } from "../../../client/audio/sound-definitions.ts";

/**
 * The call is a clap with a bright knock. The answer is the same clap in a gust. A high note always falls on a beat, where
 * the music is loudest, so it also rings above the melody.
 */
export default {
  telegraph: [
    ["clap", 0.9],
    ["woodblock", 0.7, { pitch: "A5", tone: 0 }],
    ["musicBox", 0.6, { pitch: "A6", tone: 0 }],
  ],
  release: [
    ["clap", 0.6],
    ["musicBox", 0.35, { pitch: "A6", tone: 0 }],
    ["gust", 0.42, { pitch: "G4" }],
  ],
} satisfies AttackSound;
