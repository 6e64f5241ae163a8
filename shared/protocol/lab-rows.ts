/** The forms in which the lab gives one row a run. Each is also its file's extension. */
export const ROW_FORMATS = ["csv", "ndjson"] as const;
export type RowFormat = (typeof ROW_FORMATS)[number];

/**
 * Why a run was played: under the cell's own rules, under a tuning that is compared with them, at a point of a sweep, in
 * the forced-pick and ban experiment, or to test one of that experiment's results again.
 */
export type RunKind = "baseline" | "vs" | "sweep" | "abilities" | "retest";
