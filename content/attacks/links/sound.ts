import type { AttackSound } from "../../../client/audio/sound-definitions.ts";

/** A chain is paid out, and falls on the anvil. */
export default {
  telegraph: [
    ["chain", 0.3],
    ["ironPipe", 0.24, { pitch: "D4", tone: 0 }],
    ["ironPipe", 0.24, { pitch: "D4", tone: 2, after: 1 }],
  ],
  release: [
    ["anvil", 0.32, { pitch: "A3", tone: 0 }],
    ["chain", 0.24],
  ],
} satisfies AttackSound;
