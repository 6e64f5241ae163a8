import type { AttackSound } from "../../../client/audio/sound-definitions.ts";

/** A swell of reeds, and then an open saw chord. */
export default {
  telegraph: [
    ["longRiser", 0.24, { stretch: 2 }],
    ...[0, 2].map((tone) => ["reeds", 0.16, { pitch: "A4", tone, hold: 1.9 }] as const),
  ],
  release: [["steam", 0.2], ...[0, 2].map((tone) => ["sawPad", 0.2, { pitch: "A3", tone, hold: 0.9 }] as const)],
} satisfies AttackSound;
