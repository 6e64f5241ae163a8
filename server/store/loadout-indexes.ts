import { sql, type RawBuilder } from "kysely";
import type { Loadout } from "../../shared/content/catalog.ts";
import type { Tables } from "./database.ts";

// A board can be narrowed to a hero, a weapon or both, and each of those has an index of the ranked runs in order of
// rank. As in list-indexes.ts, an index holds its columns joined into one text, so that no planner prefers another.

type Board = Pick<Tables["runs"], "mode" | "difficulty" | "party" | "rulesVersion" | "daily">;
type Part = keyof Loadout;

const COLUMNS = { hero: '"sharedHero"', weapon: '"sharedWeapon"' } as const;
const RANKED = '"isRanked" = 1';

const keySqlOf = (parts: readonly Part[]): string =>
  ["mode", "difficulty", "cast(party as text)", '"rulesVersion"', "daily", ...parts.map((part) => COLUMNS[part])].join(
    " || ' ' || ",
  );

export const LOADOUT_INDEXES: Readonly<Record<string, string>> = Object.fromEntries(
  ([["hero"], ["weapon"], ["hero", "weapon"]] as const).map((parts) => [
    ["runsRanked", ...parts].join("_"),
    `((${keySqlOf(parts)}), score, "endedAt", id) where ${RANKED}`,
  ]),
);

/** The condition for the runs of a board in which every player had this hero, weapon or both. Undefined for neither. */
export function narrowedBoard(board: Board, loadout: Partial<Loadout>): RawBuilder<boolean> | undefined {
  const parts = (["hero", "weapon"] as const).filter((part) => loadout[part] !== undefined);
  if (parts.length === 0) return undefined;
  const { mode, difficulty, party, rulesVersion, daily } = board;
  const key = [mode, difficulty, party, rulesVersion, daily, ...parts.map((part) => loadout[part])].join(" ");
  return sql<boolean>`${sql.raw(`${RANKED} and (${keySqlOf(parts)})`)} = ${key}`;
}
