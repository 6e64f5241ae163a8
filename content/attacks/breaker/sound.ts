import type { AttackSound } from "../../../client/audio/sound-definitions.ts";

/** The call is a deep, tuned drum. The answer is the same drum under a wash of water. */
export default {
  telegraph: [
    ["taiko", 0.6, { pitch: "A3", tone: 0 }],
    ["marimba", 0.4, { pitch: "D3", tone: 0 }],
  ],
  release: [
    ["taiko", 0.4, { pitch: "A3", tone: 0 }],
    ["steam", 0.2, { pitch: "D3" }],
  ],
} satisfies AttackSound;
