import { CATALOG, modeOf, type ModeOrLevel } from "../../content/catalog.ts";
import type { Loadout } from "../../shared/content/catalog.ts";
import type { Level } from "../../shared/levels/level.ts";
import { startGoalFault } from "../../shared/levels/stage-start.ts";
import type { RunDescription } from "../../shared/protocol/lab.ts";
import type { Mode } from "../../shared/protocol/names.ts";
import { bpmOf } from "../../shared/time/bpm.ts";
import { changeTempo, type TempoChange } from "../../shared/time/change-tempo.ts";
import type { Tempo } from "../../shared/time/tempo-map.ts";
import { TuningError } from "../tuning/check.ts";

/** What a command plays in place of the defaults. It is JSON, and applies to each mode that the command plays. */
export interface RunOverrides {
  readonly level?: Level | undefined;
  readonly startGoal?: string | undefined;
  readonly tempo?: TempoChange | undefined;
  readonly loadout?: Loadout | undefined;
  /** The paths from which the level and the beats were read. */
  readonly levelFile?: string | undefined;
  readonly songFile?: string | undefined;
}

/** What is played, apart from the rules and the players. A field is undefined where the default applies. */
export interface RunChoice {
  readonly mode: Mode;
  /** A level from the user's own file. `mode` is then its id. */
  readonly level?: Level | undefined;
  /** The goal of the stage at which the run starts. */
  readonly startGoal?: string | undefined;
  readonly tempo?: Tempo | undefined;
  /** The hero and the weapon of every seat. */
  readonly loadout?: Loadout | undefined;
}

export const modeOrLevelOf = ({ mode, level }: RunChoice): ModeOrLevel => level ?? mode;

export const tempoOf = (choice: RunChoice): Tempo => choice.tempo ?? modeOf(modeOrLevelOf(choice)).tempo;

/** Throws a `TuningError` if the mode has no such stage. */
export function choiceOf(mode: Mode, { level, startGoal, tempo, loadout }: RunOverrides = {}): RunChoice {
  const played = modeOf(level ?? mode);
  const fault = startGoal !== undefined && startGoalFault(played, startGoal);
  if (fault) throw new TuningError(`--stage: ${fault}`);
  return { mode: played.id, level, startGoal, tempo: tempo && changeTempo(played.tempo, tempo), loadout };
}

export const shellWord = (text: string): string =>
  /^[\w./:+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

/** The flags that choose this run again, as they are typed into a shell. */
function flagsOf(mode: Mode, { levelFile, songFile, startGoal, tempo, loadout }: RunOverrides): string {
  const values = {
    ...(levelFile === undefined ? { mode } : { level: levelFile }),
    stage: startGoal,
    song: songFile,
    bpm: tempo?.bpm,
    "beats-per-bar": tempo?.beatsPerBar,
    ...loadout,
  };
  return Object.entries(values)
    .flatMap(([name, value]) => (value === undefined ? [] : `--${name} ${shellWord(String(value))}`))
    .join(" ");
}

export function describeRun(mode: Mode, overrides: RunOverrides = {}): RunDescription {
  const tempo = tempoOf(choiceOf(mode, overrides));
  const { levelFile = null, songFile = null, loadout = CATALOG.defaultLoadout } = overrides;
  const flags = flagsOf(mode, overrides);
  return { level: levelFile, song: songFile, bpm: bpmOf(tempo), beatsPerBar: tempo.beatsPerBar, ...loadout, flags };
}
