import { DIFFICULTIES, MAX_HEROES } from "../../shared/protocol/names.ts";
import type { RunSummary } from "../../shared/protocol/runs.ts";

// The public list has five filters, and so 31 combinations of them, each of which must come out in order of time.
// Difficulty and party size have few values, so every index includes both, and a list that leaves one open merges a
// range for each value. The other three filters make eight indexes.

export type RunFilter = Partial<Pick<RunSummary, "mode" | "difficulty" | "party" | "rulesVersion" | "daily">>;

const OPEN_FILTERS = ["mode", "rulesVersion", "daily"] as const;
type OpenFilter = (typeof OPEN_FILTERS)[number];

const PARTY_SIZES = Array.from({ length: MAX_HEROES }, (_, index) => index + 1);

/**
 * An index holds its columns joined into one text. With separate columns, a planner that takes them to be independent
 * may walk another index and filter, which reads every run when none matches.
 */
const keySqlOf = (filters: readonly OpenFilter[]): string =>
  ['cast("isPublic" as text)', "cast(party as text)", "difficulty", ...filters.map((name) => `"${name}"`)].join(
    " || ' ' || ",
  );

/** Only runs on a daily seed are in the indexes that have its date. */
const conditionOf = (filters: readonly OpenFilter[]): string => (filters.includes("daily") ? "daily <> ''" : "");

export const LIST_INDEXES: Readonly<Record<string, string>> = Object.fromEntries(
  OPEN_FILTERS.reduce<OpenFilter[][]>((sets, name) => [...sets, ...sets.map((set) => [...set, name])], [[]]).map(
    (filters) => [
      ["runsListed", ...filters].join("_"),
      [`((${keySqlOf(filters)}), "endedAt", id)`, conditionOf(filters)].filter(Boolean).join(" where "),
    ],
  ),
);

/** The ranges of one index that hold the public runs that pass a filter. Each is the SQL `${comparedSql} = key`. */
export function rangesOf(filter: RunFilter): { comparedSql: string; keys: string[] } {
  const filters = OPEN_FILTERS.filter((name) => filter[name] !== undefined);
  const keys = (filter.party ? [filter.party] : PARTY_SIZES).flatMap((party) =>
    (filter.difficulty ? [filter.difficulty] : DIFFICULTIES).map((difficulty) =>
      [1, party, difficulty, ...filters.map((name) => filter[name])].join(" "),
    ),
  );
  return { comparedSql: [conditionOf(filters), `(${keySqlOf(filters)})`].filter(Boolean).join(" and "), keys };
}
