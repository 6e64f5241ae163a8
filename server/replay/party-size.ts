import type { GameEvent } from "../../shared/protocol/events.ts";
import { isHeroId } from "../../shared/protocol/names.ts";
import type { HeroView } from "../../shared/protocol/view.ts";

/**
 * A late joiner counts as a brief visitor while they are under both limits. The time allows for a look round, plus the
 * time for which a dropped player's seat is held.
 */
const VISIT_MS = 90_000;
const VISITORS_DAMAGE_SHARE = 0.1;

interface Stay {
  readonly fromMs: number;
  /** When the hero last pressed a button, hit or was hit. */
  toMs: number;
  damage: number;
}

/** Works out a run's party size from its events alone, so that `replay verify` can check it. */
export class PartySize {
  /** Each hero's latest stay, by hero id. */
  private readonly latest: Stay[] = [];
  /** The stays that overlapped, at the start and at each later arrival. */
  private readonly groups: Stay[][] = [[]];
  private damage = 0;

  /** `present` is not called for the first heroes, who spawn before the simulation's constructor returns. */
  constructor(private readonly present: () => readonly HeroView[]) {}

  /** The most heroes at once. */
  get most(): number {
    return this.mostOf(() => true);
  }

  /** The most heroes at once, not counting brief visitors. It decides the run's board. */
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
