import { ATTACKS } from "../../../content/catalog.ts";
import {
  HIT_SQUARE,
  type ExpeditionSummary,
  type FightFigures,
  type FightPlace,
} from "../../../shared/protocol/lab-expedition.ts";
import { Mean } from "../statistics/mean.ts";
import { addTotals } from "../totals.ts";
import type { FightRecord } from "./fight-log.ts";
import type { ExpeditionRecord } from "./recorder.ts";

const middleOf = (px: number): number => (Math.floor(px / HIT_SQUARE) + 0.5) * HIT_SQUARE;

/** Accumulates visits to one fight, or to several fights that are reported together. */
export class FightStats {
  readonly squares = new Map<string, { readonly x: number; readonly y: number; count: number }>();
  private readonly toll = new Mean();
  private readonly totals = { endings: 0, seconds: 0, damage: 0, shotsToDodge: 0, dodges: 0, attackBeats: 0 };

  static of(fights: readonly FightRecord[]): FightStats {
    const visits = new FightStats();
    for (const fight of fights) visits.add(fight);
    return visits;
  }

  add({ toll, seconds, damage, shotsToDodge, dodges, attackBeats, hits }: FightRecord, isEnding = false): void {
    this.toll.add(toll);
    addTotals(this.totals, { endings: Number(isEnding), seconds, damage, shotsToDodge, dodges, attackBeats });
    for (const hit of hits) {
      const [x, y] = [middleOf(hit.x), middleOf(hit.y)];
      const count = (this.squares.get(`${x} ${y}`)?.count ?? 0) + 1;
      this.squares.set(`${x} ${y}`, { x, y, count });
    }
  }

  get figures(): FightFigures {
    const { count: visits, value: toll, interval: tollInterval } = this.toll;
    const { endings, seconds, damage, shotsToDodge, dodges, attackBeats } = this.totals;
    return {
      visits,
      endings,
      seconds: seconds / visits,
      damage: damage / visits,
      toll,
      tollInterval,
      shotsPerSecond: seconds > 0 ? shotsToDodge / seconds : 0,
      attacksAfterDodge: dodges > 0 ? attackBeats / dodges : null,
    };
  }
}

interface Placed {
  readonly place: FightPlace;
  readonly visits: FightStats;
}

function visitsIn(all: Map<string, Placed>, key: string, fight: FightRecord): FightStats {
  const { step, kind, isBranch, template, stage } = fight;
  const entry = all.get(key) ?? { place: { step, kind, isBranch, template, stage }, visits: new FightStats() };
  all.set(key, entry);
  return entry.visits;
}

const inOrder = (all: Map<string, Placed>): Placed[] =>
  [...all.values()].sort(
    ({ place: a }, { place: b }) => a.step - b.step || a.stage - b.stage || a.template.localeCompare(b.template, "en"),
  );

/** Accumulates the `ExpeditionRecord`s of many runs. */
export class ExpeditionSeries {
  private readonly steps = new Map<string, Placed>();
  private readonly fights = new Map<string, Placed>();
  private readonly made: ExpeditionRecord["made"] = {};
  private readonly hits: ExpeditionRecord["hits"] = {};

  add({ fights, made, hits }: ExpeditionRecord, won: boolean): void {
    for (const fight of fights) {
      const isEnding = !won && fight === fights.at(-1);
      const key = `${fight.step} ${fight.stage}`;
      visitsIn(this.steps, key, fight).add(fight, isEnding);
      visitsIn(this.fights, `${key} ${fight.template}`, fight).add(fight, isEnding);
    }
    addTotals(this.made, made);
    addTotals(this.hits, hits);
  }

  summary(): ExpeditionSummary {
    const attacks: ExpeditionSummary["attacks"] = {};
    for (const move of ATTACKS.ids) {
      const made = this.made[move];
      if (made) attacks[move] = { made, hits: this.hits[move] ?? 0 };
    }
    return {
      steps: inOrder(this.steps).map(({ place: { step, kind, isBranch, stage }, visits }) => {
        return { step, kind, isBranch, stage, ...visits.figures };
      }),
      fights: inOrder(this.fights).map(({ place, visits: { figures, squares } }) => {
        return { ...place, ...figures, hits: [...squares.values()] };
      }),
      attacks,
    };
  }
}
