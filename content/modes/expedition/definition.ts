import { LEVEL_RULES } from "../../../shared/levels/level-mode.ts";
import { defineMode } from "../../../shared/content/mode.ts";
import { chapterOf } from "../../../shared/protocol/expedition.ts";
import type { ValuesOf } from "../../../shared/rules/spec.ts";
import { VIEW_OVERLAYS } from "../../../shared/rules/view-overlays.ts";
import { STANDARD_TEMPO } from "../../../shared/time/tempo-map.ts";
import geyser from "../../attacks/geyser/definition.ts";
import { CHAPTERS } from "./chapters.ts";
import { enemiesOfRoom, ROOMS } from "./rooms.ts";
import { EXPEDITION_RULES } from "./rules.ts";

declare module "../../../shared/rules/rules.ts" {
  interface Rules {
    readonly expedition: ValuesOf<typeof EXPEDITION_RULES>;
  }
}

/** Chapters of designed rooms, with growth after each fight and a boss at the end of each. */
export default defineMode({
  id: "expedition",
  order: 200,
  rules: EXPEDITION_RULES,
  view: "top",
  tempo: STANDARD_TEMPO,
  enemies: [...new Set(ROOMS.flatMap(enemiesOfRoom))],
  hazards: [geyser.id],
  hasGrowth: true,
  isPractice: false,
  options: { chapter: CHAPTERS.map((_, index) => index + 1) },
  settings: {
    ids: CHAPTERS.map(({ id }) => id),
    of: (_, { room }) => CHAPTERS[room ? chapterOf(room) - 1 : 0]?.id ?? "",
  },
  overlays: [
    VIEW_OVERLAYS.top,
    {
      abilities: {
        // Kills are few here, so each must be worth more.
        bloodlust: { speed: 40 },
        trophyHunter: { share: 0.15 },
        // Hits are few here too, so Survival's rates of healing would undo nearly all of them.
        bloodBlossoms: { heal: 0.018 },
        blur: { shield: 0.8 },
        triageRounds: { heal: 3 },
      },
      coop: { numbersPerHero: 0.25 },
      expedition: { harm: 0.94 },
      // Fights are long and hits are few, so a wound must not simply be waited out.
      growth: { perUpgrade: { maxHp: 35, regeneration: 0.3 } },
      hero: { speed: 250, hitGraceMs: 600, gun: { range: 640 } },
    },
  ],
  difficulties: {
    1: { expedition: { clearHeal: 0.35, warningBeats: 4 }, threat: { damage: 0.9 } },
    easy: { expedition: { harm: 0.36, clearHeal: 0.3, shard: { ms: 8000 } } },
    3: { expedition: { harm: 0.43 } },
    4: { expedition: { harm: 0.68 } },
    6: { expedition: { harm: 1.2 } },
    7: { expedition: { harm: 1.52 } },
    hard: {
      expedition: { harm: 2.05, clearHeal: 0.05 },
      attacks: { rain: { speed: 180 }, volley: { speed: 540 }, comet: { speed: 430 }, curtain: { speed: 150 } },
      enemies: {
        hound: { restBeats: 3 },
        flyer: { restBeats: 3 },
        slinger: { restBeats: 3 },
        comber: { restBeats: 3 },
      },
    },
    9: { expedition: { warningBeats: 2 } },
  },
  unusedRules: ["coop.bossBlowPerHero", ...LEVEL_RULES.filter((path) => path !== "campaign.fallDamage")],
});
