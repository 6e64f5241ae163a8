import { defineEnemy } from "../../../shared/content/enemy.ts";
import { msToTicks } from "../../../shared/time/ticks.ts";
import { CHASER_RULES } from "./rules.ts";

const MELEE = { type: "melee" } as const;

/** Survival's enemy. It walks up to a hero and strikes. */
export default defineEnemy({
  id: "chaser",
  order: 4,
  rank: "minion",
  born: "past",
  comesInNumbers: true,
  hasNoPointer: true,
  rules: CHASER_RULES,
  moves: {
    ...{ claw: MELEE, crush: MELEE, maul: MELEE, dart: MELEE, rend: MELEE, stomp: MELEE },
    // A seed falls a set distance ahead of its sower, and stays there.
    seed: {
      type: "shot",
      flight: ({ sowing: { speed, range, radius, height, lingerMs } }) => ({
        speed,
        range,
        radius,
        z: height / 2,
        halfHeight: height / 2,
        lingerTicks: msToTicks(lingerMs),
      }),
    },
  },
  botHints: {
    isPriority: ({ affix, variant }) => affix === "sowing" || variant === "green",
    threat: ({ variant }) => (variant === "black" ? 1.6 : 1),
  },
});
