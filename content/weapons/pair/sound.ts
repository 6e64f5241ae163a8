import type { WeaponSound } from "../../../client/audio/sound-definitions.ts";

export default {
  acts: {
    shoot: [
      ["clap", 0.28],
      ["shot", 0.26, { pitch: "D4", tone: 0 }],
      ["escapement", 0.14, { pitch: "A5", after: 0.5 }],
    ],
    release: [
      ["swing", 0.26],
      ["scrape", 0.16, { pitch: "A5", tone: 0 }],
    ],
  },
} satisfies WeaponSound;
