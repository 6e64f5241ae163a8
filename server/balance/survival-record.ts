import { attributesOf, byAttribute, type Attributes } from "../../shared/growth/attributes.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import type { AbilityId } from "../../shared/protocol/growth.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import type { PickRecord } from "./abilities/picks.ts";
import { sum } from "./totals.ts";

/** What a run of Survival adds to its record. */
export interface SurvivalRecord {
  /** Whole rounds, and the share of the last one that the party lived through. */
  readonly roundsLasted: number;
  /** The party's mean attributes at the start of each round that it reached. */
  readonly attributes: readonly Attributes[];
  /** The abilities that each hero bought. */
  readonly picks: readonly (readonly PickRecord[])[];
  /** The abilities that fired at least once. */
  readonly fired: readonly AbilityId[];
}

/** Records one run. In a mode without rounds it records nothing. */
export class SurvivalRecorder {
  private readonly attributes: Attributes[] = [];
  private readonly picks: (PickRecord & { readonly heroId: number })[] = [];
  private readonly fired = new Set<AbilityId>();

  constructor(private readonly rules: Rules) {}

  onEvent(event: GameEvent): void {
    if (event.type === "ability") this.fired.add(event.ability);
    if (event.type === "pick")
      this.picks.push({ heroId: event.id, ability: event.ability, round: this.attributes.length });
  }

  /** Call this on each beat, which is when rounds start. */
  observe({ round, heroes }: WorldView): void {
    if (!round || round.number === this.attributes.length) return;
    const party = heroes.flatMap(({ build, stats }) => (build ? [attributesOf(build, this.rules, stats)] : []));
    this.attributes.push(byAttribute((name) => sum(party.map((hero) => hero[name])) / party.length));
  }

  record({ round, tick, heroes }: WorldView): SurvivalRecord | undefined {
    if (!round) return undefined;
    const share = Math.min(1, (tick - round.startTick) / (round.endTick - round.startTick));
    return {
      roundsLasted: round.number - 1 + share,
      attributes: this.attributes,
      picks: heroes.map((hero) => this.picks.filter(({ heroId }) => heroId === hero.id)),
      fired: [...this.fired],
    };
  }
}
