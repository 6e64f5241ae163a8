import type { Overlay } from "../../../shared/rules/rules.ts";

/** A weapon that hits several enemies at once nearly always does so in a horde, so here each of its hits is lighter. */
export const WEAPONS_IN_A_HORDE: Overlay = {
  weapons: {
    harpoon: { damage: 1.7 },
    scattergun: { damage: 1.8 },
    chain: { damage: 0.5, back: 0.85 },
    mortar: { damage: 0.75 },
    beam: { first: 0.3, full: 0.85 },
    pair: { damage: 1.2, blade: 0.7 },
    bell: { damage: 0.5, toll: 0.5 },
  },
};
