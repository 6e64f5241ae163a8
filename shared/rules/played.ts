import type { RunMode } from "../protocol/names.ts";
import { expeditionEnemies } from "./expedition.ts";
import { flattenRules } from "./flatten.ts";
import type { Rules } from "./rules.ts";

/** The camera counts in every mode, because a wider view is an advantage. */
const EVERYWHERE = ["beat", "groove", "anchor", "strength", "coop", "camera", "hero"];
const LANE = [...EVERYWHERE, "enemies.melee", "enemies.ranged", "enemies.boss", "level1"];
const WITH_BUILDS = [...EVERYWHERE, "growth", "abilities"];
const EXPEDITION_ENEMIES = Object.keys(expeditionEnemies).map((kind) => `enemies.${kind}`);

interface RuleSelection {
  readonly groups: readonly string[];
  /** Rules of those groups that have no effect in the mode. */
  readonly except: readonly string[];
}

const PLAYED: Record<RunMode, RuleSelection> = {
  level1: { groups: LANE, except: ["coop.numbersPerHero"] },
  tutorial: { groups: LANE, except: ["coop.numbersPerHero"] },
  survival: { groups: [...WITH_BUILDS, "enemies.chaser", "survival"], except: ["coop.bossBlowPerHero"] },
  expedition: {
    groups: [...WITH_BUILDS, ...EXPEDITION_ENEMIES, "attacks", "expedition"],
    except: ["coop.bossBlowPerHero"],
  },
};

export function playsBy(mode: RunMode, path: string): boolean {
  const { groups, except } = PLAYED[mode];
  return groups.some((group) => path.startsWith(`${group}.`)) && !except.includes(path);
}

/** The rules that can affect a run of this mode, by dotted path. */
export const playedRules = (mode: RunMode, rules: Rules): Record<string, number> =>
  Object.fromEntries(Object.entries(flattenRules(rules)).filter(([path]) => playsBy(mode, path)));
