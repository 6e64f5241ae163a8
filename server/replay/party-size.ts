import type { GameEvent } from "../../shared/protocol/events.ts";
import { isHeroId } from "../../shared/protocol/names.ts";
import type { HeroView } from "../../shared/protocol/view.ts";

/** A latecomer is a passing visitor while they are under both. The time covers a look round and the hold on a seat. */
const VISIT_MS = 90_000;
const VISITORS_DAMAGE_SHARE = 0.1;

interface Stay {
  readonly fromMs: number;
  /** When its hero last pressed, hit or was hit. */
  toMs: number;
  damage: number;
}

/** Works out a run's party size from its events alone, so that `replay verify` can check it. */
export class PartySize {
  /** By hero id. */
  private readonly latest: Stay[] = [];
  /** Those who were there together, at the start and at each later arrival. */
  private readonly groups: Stay[][] = [[]];
  private damage = 0;

  /** `present` is not called for the first heroes, who appear before their simulation can be asked. */
  constructor(private readonly present: () => readonly HeroView[]) {}

  /** The most heroes at once. */
  get most(): number {
    return this.mostOf(() => true);
  }

  /** The same without passing visitors. It picks the run's board. */
  get ranked(): number {
    const leastDamage = this.damage * VISITORS_DAMAGE_SHARE;
    return this.mostOf(({ fromMs, toMs, damage }) => fromMs === 0 || toMs - fromMs > VISIT_MS || damage > leastDamage);
  }

  note(event: GameEvent): void {
    if (event.type === "spawn" && event.kind === "hero") this.arrive(event.id, event.t);
    else if (event.type === "judge") this.extend(event.id, event.t, 0);
    else if (event.type === "hit" && isHeroId(event.target)) this.extend(event.target, event.t, 0);
    else if (event.type === "hit") this.extend(event.source, event.t, event.damage);
  }

  private arrive(id: number, atMs: number): void {
    const { latest, groups } = this;
    latest[id] = { fromMs: atMs, toMs: atMs, damage: 0 };
    if (atMs === 0) groups[0] = latest.filter(Boolean);
    else groups.push(this.present().flatMap((hero) => latest[hero.id] ?? []));
  }

  private extend(id: number, atMs: number, damage: number): void {
    const stay = this.latest[id];
    if (!stay) return;
    stay.toMs = atMs;
    stay.damage += damage;
    this.damage += damage;
  }

  private mostOf(counts: (stay: Stay) => boolean): number {
    return this.groups.reduce((most, group) => Math.max(most, group.filter(counts).length), 1);
  }
}
