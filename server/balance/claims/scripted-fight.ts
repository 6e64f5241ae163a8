import { COUNT_IN_BEATS } from "../../../shared/time/ticks.ts";
import type { GameEvent } from "../../../shared/protocol/events.ts";
import type { HeroInput } from "../../../shared/protocol/input.ts";
import { heroIdOfSeat, type Phase } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/view.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { spawnMinion, type MinionKind } from "../../sim/enemies/minions.ts";
import type { Director } from "../../sim/modes/director.ts";
import { Simulation } from "../../sim/simulation.ts";
import type { Run } from "../../sim/state/world.ts";

export const HERO_ID = heroIdOfSeat(0);
/** The first beat on which the minions are in place. */
export const SPAWN_BEAT = COUNT_IN_BEATS;

export interface ScriptedFight {
  /** The phase for the whole fight. */
  readonly phase: Phase;
  /** `offset` is in px to the right of the hero. */
  readonly minions: readonly { readonly kind: MinionKind; readonly offset: number }[];
  readonly input: (tick: number) => HeroInput;
}

/** Sets up Level 1's arena with only the script's minions in it. The hero starts with full energy. */
const directorOf = (script: ScriptedFight): new (run: Run) => Director =>
  class implements Director {
    private hasSpawned = false;

    constructor(private readonly run: Run) {
      const { arenaLeft: left, arenaRight: right, groundY } = run.rules.level1;
      run.world.terrain = { left, right, top: groundY, bottom: groundY, cover: [] };
      run.world.phase = script.phase;
    }

    get isWon(): boolean {
      return this.hasSpawned && this.run.world.enemies.length === 0;
    }

    heroEntrance(): Point {
      const { centre, groundY } = this.run.rules.level1;
      return { x: centre, y: groundY };
    }

    begin(): void {
      const { run } = this;
      for (const hero of run.world.heroes) hero.energy = run.rules.hero.maxEnergy;
    }

    onBeat(beat: number): void {
      if (beat !== SPAWN_BEAT) return;
      const { run } = this;
      const { x, y } = this.heroEntrance();
      for (const { kind, offset } of script.minions) spawnMinion(run, kind, { x: x + offset, y }, run.world.terrain);
      this.hasSpawned = true;
    }

    onTick(): void {}

    observe(): void {}
  };

/** Plays a scripted fight to its end in the real simulation, and returns its events. */
export function playScriptedFight(rules: Rules, script: ScriptedFight): GameEvent[] {
  const events: GameEvent[] = [];
  const onEvent = (event: GameEvent): void => void events.push(event);
  const simulation = new Simulation(
    { mode: "level1", rules, seed: 0, heroIds: [HERO_ID], onEvent },
    directorOf(script),
  );
  const { view } = simulation;
  while (view.outcome === undefined) {
    simulation.advance();
    simulation.apply(HERO_ID, view.tick, script.input(view.tick));
  }
  return events;
}
