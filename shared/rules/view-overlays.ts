import type { Overlay } from "./rules.ts";

/** How each view changes the defaults of the rules, before a mode or a level makes its own changes. */
export const VIEW_OVERLAYS = {
  side: {
    anchor: { everyBeats: 8 },
    hero: { hitGraceMs: 0, dash: { tiredBeats: 1 }, jump: { recoveryMs: 200 }, gun: { damage: 0.125, range: 350 } },
  },
  top: {
    camera: { zoom: 0.9 },
    strength: { strong: { taken: 0.6 }, weak: { taken: 1.6, everyBeats: 3 } },
  },
} satisfies Record<string, Overlay>;
