import { LEVEL_RULES } from "../../../shared/levels/level-mode.ts";
import { defineMode } from "../../../shared/content/mode.ts";
import type { ValuesOf } from "../../../shared/rules/spec.ts";
import { VIEW_OVERLAYS } from "../../../shared/rules/view-overlays.ts";
import { STANDARD_TEMPO } from "../../../shared/time/tempo-map.ts";
import chaser from "../../enemies/chaser/definition.ts";
import { arenaIn, ARENAS } from "./arenas.ts";
import { SURVIVAL_RULES } from "./rules.ts";
import { WEAPONS_IN_A_HORDE } from "./weapons.ts";

declare module "../../../shared/rules/rules.ts" {
  interface Rules {
    readonly survival: ValuesOf<typeof SURVIVAL_RULES>;
  }
}

/** Timed rounds against a growing horde, with an upgrade step after each but the last. */
export default defineMode({
  id: "survival",
  order: 100,
  rules: SURVIVAL_RULES,
  view: "top",
  tempo: STANDARD_TEMPO,
  enemies: [chaser.id],
  hazards: [],
  hasGrowth: true,
  isPractice: false,
  ranksByRounds: true,
  options: { arena: ARENAS, endless: [false, true] },
  settings: { ids: ARENAS, of: arenaIn },
  overlays: [
    VIEW_OVERLAYS.top,
    // The eras differ by as much as in a side view, so that a wave which is met while strong is slow to kill.
    { strength: { strong: { everyBeats: 2, taken: 0.25 }, weak: { taken: 2.5 } } },
    { hero: { speed: 220, dash: { cooldownBeats: 4 }, gun: { range: 560 } } },
    WEAPONS_IN_A_HORDE,
  ],
  difficulties: {
    1: { survival: { chasersPerBar: 2.7, warningBeats: 3 }, threat: { damage: 0.95 } },
    easy: { hero: { hp: 450 }, enemies: { chaser: { hp: 39, attack: 12, rending: { maxHpShare: 0.06 } } } },
    hard: { enemies: { chaser: { hp: 97, attack: 29, rending: { maxHpShare: 0.145 } } } },
    9: { survival: { chasersPerBar: 3.5 }, threat: { damage: 1.4 } },
  },
  unusedRules: ["coop.bossBlowPerHero", ...LEVEL_RULES],
});
