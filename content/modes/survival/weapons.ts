import type { Overlay } from "../../../shared/rules/rules.ts";

/**
 * A weapon that hits several enemies at once nearly always does so in a horde, so here each of its hits is lighter. A fan
 * is the exception, because its pellets are shared out among them.
 */
export const WEAPONS_IN_A_HORDE: Overlay = {
  weapons: {
    scattergun: { damage: 2.2 },
    chain: { damage: 0.6, back: 0.95 },
    mortar: { damage: 0.85 },
    beam: { first: 0.27, full: 0.75 },
    pair: { damage: 1.05, blade: 0.55 },
    bell: { damage: 0.45, toll: 0.42 },
  },
};
