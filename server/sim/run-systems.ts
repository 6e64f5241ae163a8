import type { GameEvent } from "../../shared/protocol/events.ts";
import type { RunSpec } from "../../shared/protocol/run-spec.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { TempoMap } from "../../shared/time/tempo-map.ts";
import { AbilitySet } from "./abilities/ability-set.ts";
import { CombatResolver } from "./combat/combat-resolver.ts";
import { staggerEnemy } from "./enemies/stagger.ts";
import type { Content, Director, Run } from "./state/run.ts";
import { SpatialGrid } from "./state/spatial-grid.ts";
import type { Enemy, Hero, World } from "./state/world.ts";

/** Joins the systems of one run round its world. */
export class RunSystems implements Run {
  readonly rules: Rules;
  readonly seed: number;
  readonly tempo: TempoMap;
  readonly grid: SpatialGrid;
  readonly combat: CombatResolver;
  readonly director: Director;
  /** By hero id. */
  private readonly abilitySets: AbilitySet[] = [];

  constructor(
    spec: RunSpec,
    readonly content: Content,
    readonly world: World,
    createDirector: (run: Run) => Director,
    private readonly onEvent: ((event: GameEvent) => void) | undefined,
  ) {
    this.rules = spec.rules;
    this.seed = spec.seed;
    this.tempo = new TempoMap(spec.tempo);
    this.tempo.follow(world.timingPoints);
    this.grid = new SpatialGrid(world, this.tempo, spec.rules.hero.gun.assistRadius);
    this.combat = new CombatResolver(this, staggerEnemy);
    this.director = createDirector(this);
  }

  emit(event: GameEvent): void {
    this.onEvent?.(event);
    this.director.observe?.(event);
  }

  reportKill(enemy: Enemy): void {
    this.director.onKill?.(enemy);
  }

  abilitiesOf(hero: Hero): AbilitySet {
    const known = this.abilitySets[hero.id];
    return known?.hero === hero ? known : (this.abilitySets[hero.id] = new AbilitySet(this, hero));
  }
}
