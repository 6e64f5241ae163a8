import type { Mode } from "../../shared/protocol/names.ts";

/** Today's UTC date, as YYYY-MM-DD, if the daily seed is asked for and the mode has one. */
export const dayFor = (mode: Mode, isAsked = false): string | undefined =>
  isAsked && mode === "expedition" ? new Date().toISOString().slice(0, 10) : undefined;
