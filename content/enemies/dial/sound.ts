import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** Stone grinds on stone, and its brass face rings as it falls. */
export default {
  spawn: [
    ["scrape", 0.24, { pitch: "A3" }],
    ["anvil", 0.16, { pitch: "A4", tone: 0, after: 0.5 }],
  ],
  death: [
    ["crunch", 0.36],
    ["churchBell", 0.2, { pitch: "A3", tone: 0 }],
    ["shatter", 0.26],
  ],
} satisfies EnemySound;
