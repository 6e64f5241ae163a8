import type {
  DamageSource,
  DamageSummary,
  KillingBlowSummary,
  Place,
  PlaceDamage,
} from "../../../shared/protocol/lab-damage.ts";
import { proportion } from "../statistics/proportions.ts";
import { sum } from "../totals.ts";
import { findOrAdd, isSamePlace, isSameSource } from "./identity.ts";
import type { DamageRecord } from "./recorder.ts";

interface SourceTotals {
  readonly source: DamageSource;
  /** These two are sums of each run's mean over its heroes. */
  hpLost: number;
  hits: number;
  downs: number;
  killingBlows: number;
  /** The first seed that it ended. */
  seed: number;
}

interface PlaceTotals {
  readonly place: Place;
  order: number;
  reached: number;
  readonly sources: SourceTotals[];
}

const inOrderOfPlay = (a: PlaceTotals, b: PlaceTotals): number =>
  a.order - b.order ||
  (a.place.room ?? "").localeCompare(b.place.room ?? "", "en") ||
  (a.place.stage ?? 0) - (b.place.stage ?? 0);

function placeDamage({ place, reached, sources: totals }: PlaceTotals): PlaceDamage {
  const sources = totals
    .map(({ source, hpLost, hits, downs, killingBlows }) => {
      return { ...source, hpLost: hpLost / reached, hits: hits / reached, downs, killingBlows };
    })
    .sort((a, b) => b.hpLost - a.hpLost);
  const losses = sum(sources.map(({ killingBlows }) => killingBlows));
  return { ...place, reached, losses, hpLost: sum(sources.map(({ hpLost }) => hpLost)), sources };
}

function rankKillingBlows(places: readonly PlaceTotals[]): KillingBlowSummary[] {
  const fatal = places
    .flatMap(({ place, sources }) => sources.map((totals) => ({ place, ...totals })))
    .filter(({ killingBlows }) => killingBlows > 0)
    .sort((a, b) => b.killingBlows - a.killingBlows);
  const losses = sum(fatal.map(({ killingBlows }) => killingBlows));
  const blows: { readonly source: DamageSource; readonly place: Place; readonly seed: number; runs: number }[] = [];
  // Each source is first met in the place where it ended the most runs.
  for (const { source, place, seed, killingBlows } of fatal) {
    const isKnown = (blow: (typeof blows)[number]): boolean => isSameSource(blow.source, source);
    findOrAdd(blows, isKnown, () => ({ source, place, seed, runs: 0 })).runs += killingBlows;
  }
  return blows
    .sort((a, b) => b.runs - a.runs)
    .map(({ source, runs, place, seed }) => {
      const { value: share, interval: shareInterval } = proportion(runs, losses);
      return { ...source, runs, share, shareInterval, place, seed };
    });
}

/** Accumulates the `DamageRecord`s of many runs. */
export class DamageSeries {
  private readonly places: PlaceTotals[] = [];

  add({ party, places }: DamageRecord, seed: number): void {
    for (const { place, order, sources } of places) {
      const here = findOrAdd(
        this.places,
        (each) => isSamePlace(each.place, place),
        () => ({ place, order, reached: 0, sources: [] }),
      );
      here.order = Math.min(here.order, order);
      here.reached++;
      for (const { source, hpLost, hits, downs, isKillingBlow } of sources) {
        const totals = findOrAdd(
          here.sources,
          (each) => isSameSource(each.source, source),
          () => ({ source, hpLost: 0, hits: 0, downs: 0, killingBlows: 0, seed }),
        );
        totals.hpLost += hpLost / party;
        totals.hits += hits / party;
        totals.downs += downs;
        if (isKillingBlow && totals.killingBlows++ === 0) totals.seed = seed;
      }
    }
  }

  summary(): DamageSummary {
    const places = this.places.filter(({ sources }) => sources.length > 0).sort(inOrderOfPlay);
    return { killingBlows: rankKillingBlows(places), damageByPlace: places.map(placeDamage) };
  }
}
