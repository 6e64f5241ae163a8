import { CATALOG, MODES } from "../content/catalog.ts";
import * as behaviors from "../generated/behaviors.ts";
import type { RunSpec } from "../shared/protocol/run-spec.ts";
import type { Tempo } from "../shared/time/tempo-map.ts";
import { modeOfLevel } from "../shared/levels/level-mode.ts";
import { tacticsBehavior } from "./sim/enemies/tactics-behavior.ts";
import { LevelDirector } from "./sim/levels/level-director.ts";
import type { LevelState } from "./sim/levels/level-state.ts";
import { Simulation, type RunObservers, type RunState } from "./sim/simulation.ts";
import type { AbilityBehavior } from "./sim/state/ability-behavior.ts";
import type { AttackBehavior, EnemyBehavior } from "./sim/state/enemy-behavior.ts";
import type { Content, DirectorFactory } from "./sim/state/run.ts";

// This is where the simulation, which names no piece of content, is given the game's.

/** `usual` serves a piece of content that has no behaviour of its own. */
function lookup<Behavior>(table: Readonly<Record<string, Behavior>>, usual?: Behavior): (id: string) => Behavior {
  const byId = new Map(Object.entries(table));
  return (id) => {
    const behavior = byId.get(id) ?? usual;
    if (!behavior) throw new Error(`The folder of ${id} has no behavior.ts`);
    return behavior;
  };
}

export const CONTENT: Content = {
  ...CATALOG,
  enemyBehavior: lookup<EnemyBehavior>(behaviors.enemies, tacticsBehavior),
  attackBehavior: lookup<AttackBehavior>(behaviors.attacks),
  abilityBehavior: lookup<AbilityBehavior>(behaviors.abilities, {}),
};

const modeDirector = lookup<DirectorFactory>(behaviors.modes);

export const directorOf = ({ mode, level, startGoal }: RunSpec): DirectorFactory =>
  level ? (run, state?: LevelState) => new LevelDirector(run, level, state, startGoal) : modeDirector(mode);

/** A spec in which a built-in level, and the mode's own tempo, may be left out. */
export interface RunSetup extends Omit<RunSpec, "tempo">, RunObservers {
  readonly tempo?: Tempo | undefined;
}

export function specOf({ mode, level, startGoal, rules, tempo, seed, heroIds, loadouts }: RunSetup): RunSpec {
  const definition = level ? modeOfLevel(level) : MODES.get(mode);
  return { mode, level: definition.level, startGoal, rules, tempo: tempo ?? definition.tempo, seed, heroIds, loadouts };
}

export function startRun(setup: RunSetup): Simulation {
  const spec = specOf(setup);
  return new Simulation(spec, { content: CONTENT, director: directorOf(spec), onEvent: setup.onEvent, log: setup.log });
}

/** Goes on from a `snapshot` of a run with this spec, exactly as that run would have. */
export const restoreRun = (spec: RunSpec, state: RunState, observers: RunObservers = {}): Simulation =>
  new Simulation(spec, { ...observers, content: CONTENT, director: directorOf(spec), state });
