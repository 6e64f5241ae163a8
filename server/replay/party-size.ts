import type { GameEvent } from "../../shared/protocol/events.ts";
import { isHeroId } from "../../shared/protocol/names.ts";
import type { HeroView } from "../../shared/protocol/actors.ts";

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

/** A stay is named by its index in `stays`. */
export interface PartySizeState {
  readonly stays: Stay[];
  /** Each hero's latest stay, by hero id. */
  readonly latest: Record<number, number>;
  /** The stays that overlapped, at the start and at each later arrival. */
  readonly groups: number[][];
  damage: number;
}

/** Works out a run's party size from its events alone, so that `replay verify` can check it. */
export class PartySize {
  /** This is plain data, so that a checkpoint can hold it. */
  state: PartySizeState = { stays: [], latest: {}, groups: [[]], damage: 0 };

  /** `present` is not called for the first heroes, who spawn before the simulation's constructor returns. */
  constructor(private readonly present: () => readonly HeroView[]) {}

  /** The most heroes at once. */
  get most(): number {
    return this.mostOf(() => true);
  }

  /** The most heroes at once, not counting brief visitors. It decides the run's board. */
  get ranked(): number {
    const leastDamage = this.state.damage * VISITORS_DAMAGE_SHARE;
    return this.mostOf(({ fromMs, toMs, damage }) => fromMs === 0 || toMs - fromMs > VISIT_MS || damage > leastDamage);
  }

  note(event: GameEvent): void {
    if (event.type === "spawn" && event.kind === "hero") this.arrive(event.id, event.t);
    else if (event.type === "judge") this.extend(event.id, event.t, 0);
    else if (event.type === "hit" && isHeroId(event.target)) this.extend(event.target, event.t, 0);
    else if (event.type === "hit") this.extend(event.source, event.t, event.damage);
  }

  private arrive(id: number, atMs: number): void {
    const { stays, latest, groups } = this.state;
    latest[id] = stays.push({ fromMs: atMs, toMs: atMs, damage: 0 }) - 1;
    if (atMs === 0) groups[0] = Object.values(latest);
    else groups.push(this.present().flatMap((hero) => latest[hero.id] ?? []));
  }

  private extend(id: number, atMs: number, damage: number): void {
    const { state } = this;
    const index = state.latest[id];
    const stay = index === undefined ? undefined : state.stays[index];
    if (!stay) return;
    stay.toMs = atMs;
    stay.damage += damage;
    state.damage += damage;
  }

  private mostOf(counts: (stay: Stay) => boolean): number {
    const isCounted = this.state.stays.map(counts);
    return this.state.groups.reduce((most, group) => Math.max(most, group.filter((stay) => isCounted[stay]).length), 1);
  }
}
