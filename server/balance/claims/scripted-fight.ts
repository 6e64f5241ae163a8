import assert from "node:assert";
import type { GameEvent } from "../../../shared/protocol/events.ts";
import type { HeroInput } from "../../../shared/protocol/input.ts";
import { layoutOfLevel, type LevelLayout } from "../../../shared/levels/level-layout.ts";
import { heroIdOfSeat, type EnemyKind, type Phase } from "../../../shared/protocol/names.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import { CONTENT, specOf } from "../../game.ts";
import { spawnEnemy } from "../../sim/enemies/add-enemy.ts";
import { Simulation } from "../../sim/simulation.ts";
import type { Director, Run } from "../../sim/state/run.ts";
import type { RunChoice } from "../run-choice.ts";

export const HERO_ID = heroIdOfSeat(0);

export interface ScriptedFight {
  /** The phase for the whole fight. */
  readonly phase: Phase;
  /** They appear on the first beat after the count-in. `offset` is in px to the right of the hero. */
  readonly minions: readonly { readonly kind: EnemyKind; readonly offset: number }[];
  readonly input: (tick: number, tempo: TempoMap) => HeroInput;
}

/** Sets up a level's arena with only the script's minions in it. The hero starts with full energy. */
function scriptDirector(run: Run, { arena, centre }: LevelLayout, script: ScriptedFight): Director {
  const { world } = run;
  const state = { hasSpawned: false };
  world.terrain = arena;
  world.phase = script.phase;
  return {
    state,
    get isWon() {
      return state.hasSpawned && world.enemies.length === 0;
    },
    heroEntrance: () => centre,
    begin() {
      for (const hero of world.heroes) hero.energy = hero.stats.maxEnergy;
    },
    onBeat() {
      if (state.hasSpawned) return;
      for (const { kind, offset } of script.minions)
        spawnEnemy(run, kind, { x: centre.x + offset, y: centre.y }, { ground: arena });
      state.hasSpawned = true;
    },
  };
}

/** Plays a scripted fight to its end in the real simulation, and returns its events. `choice` must be a level. */
export function playScriptedFight(choice: RunChoice, rules: Rules, script: ScriptedFight): GameEvent[] {
  const spec = specOf({ ...choice, rules, seed: 0, heroIds: [HERO_ID], loadouts: { [HERO_ID]: choice.loadout } });
  assert(spec.level, "A scripted fight needs a level's arena");
  const layout = layoutOfLevel(spec.level, rules);
  const events: GameEvent[] = [];
  const simulation = new Simulation(spec, {
    content: CONTENT,
    director: (run) => scriptDirector(run, layout, script),
    onEvent: (event) => events.push(event),
  });
  const { view, tempo } = simulation;
  while (view.outcome === undefined) {
    simulation.advance();
    simulation.apply(HERO_ID, view.tick, script.input(view.tick, tempo));
  }
  return events;
}
