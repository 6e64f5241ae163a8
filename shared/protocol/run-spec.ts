import type { Loadout } from "../content/catalog.ts";
import type { Level } from "../levels/level.ts";
import type { Rules } from "../rules/rules.ts";
import type { Tempo } from "../time/tempo-map.ts";
import type { Mode } from "./names.ts";

/** What a run starts from, as plain data. The same spec and content, and the same input, give the same run. */
export interface RunSpec {
  readonly mode: Mode;
  /** Undefined for a mode with a director of its own. */
  readonly level?: Level | undefined;
  /** The goal of the level's stage at which the run starts, if not at the first. */
  readonly startGoal?: string | undefined;
  readonly rules: Rules;
  readonly tempo: Tempo;
  readonly seed: number;
  readonly heroIds: readonly number[];
  /** By hero id. A hero that is not listed has the default one. */
  readonly loadouts?: Readonly<Partial<Record<number, Loadout>>> | undefined;
}
