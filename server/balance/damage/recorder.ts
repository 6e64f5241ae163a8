import type { Level } from "../../../shared/levels/level.ts";
import { hpLostTo, type EventOf, type GameEvent } from "../../../shared/protocol/events.ts";
import type { Attacker, DamageSource, KillingBlow, Place } from "../../../shared/protocol/lab-damage.ts";
import { isHeroId } from "../../../shared/protocol/names.ts";
import type { EnemyView } from "../../../shared/protocol/actors.ts";
import type { WorldView } from "../../../shared/protocol/view.ts";
import { findOrAdd, isSameAttacker, isSamePlace } from "./identity.ts";

/** What one source did to the whole party in one place. */
export interface SourceRecord {
  readonly source: DamageSource;
  hpLost: number;
  hits: number;
  /** The heroes that it downed, revived or not. */
  downs: number;
  /** Whether it ended the run. */
  isKillingBlow: boolean;
}

export interface PlaceRecord {
  readonly place: Place;
  /** It rises along the way through a mode. Parallel rooms share a value. */
  readonly order: number;
  readonly sources: SourceRecord[];
}

export interface DamageRecord {
  readonly party: number;
  /** Every place that the run reached, with or without a hit in it. */
  readonly places: readonly PlaceRecord[];
  /** Undefined unless the run was lost. */
  readonly killingBlow: KillingBlow | undefined;
}

const HAZARD: Attacker = {};

function placeOf({ round, room, visit, goal }: WorldView): Place {
  if (round) return { round: round.number };
  if (!room) return { goal: goal.id };
  return visit?.stage ? { room: room.template, stage: visit.stage } : { room: room.template };
}

function orderOf({ round, room, goal }: WorldView, level: Level | undefined): number {
  if (room) return room.stops[room.path.at(-1) ?? 0]?.step ?? 0;
  return round?.number ?? level?.stages.findIndex((stage) => stage.goal === goal.id) ?? 0;
}

function attackerOf({ kind, variant, affix, size }: EnemyView): Attacker {
  const attacker: { -readonly [Key in keyof Attacker]: Attacker[Key] } = { enemy: kind };
  if (variant !== "plain") attacker.variant = variant;
  if (affix) attacker.affix = affix;
  if (size > 1) attacker.isChampion = true;
  return attacker;
}

/** Records who took the party's HP, with which move and where, in any mode. */
export class DamageRecorder {
  private readonly places: PlaceRecord[] = [];
  /** By enemy id. The dead are kept, because a shot can outlive the enemy that fired it. */
  private readonly attackers = new Map<number, Attacker>();
  /** By hero id. Abilities may strike back between a hit and the `death` that it causes. */
  private readonly lastHits: SourceRecord[] = [];
  private lastDown: { readonly record: SourceRecord; readonly blow: KillingBlow } | undefined;
  private view: WorldView | undefined;
  private level: Level | undefined;

  /** `view` must be the live one. A run's opening events come before there is one, and need not be given. */
  begin(view: WorldView, level: Level | undefined): void {
    this.view = view;
    this.level = level;
    for (const enemy of view.enemies) this.attackers.set(enemy.id, attackerOf(enemy));
  }

  onEvent(event: GameEvent): void {
    const { view } = this;
    if (!view) return;
    if (event.type === "spawn") {
      const enemy = view.enemies.at(-1);
      if (enemy?.id === event.id) this.attackers.set(enemy.id, attackerOf(enemy));
    } else if (event.type === "hit") {
      if (isHeroId(event.target)) this.addHit(event, view);
    } else if (event.type === "death" && isHeroId(event.id)) {
      this.addDown(event.id, view);
    }
  }

  /** Call this on each beat, so that a place counts as reached even if nobody is hit in it. */
  observe(view: WorldView): PlaceRecord {
    const place = placeOf(view);
    return findOrAdd(
      this.places,
      (each) => isSamePlace(each.place, place),
      () => ({ place, order: orderOf(view, this.level), sources: [] }),
    );
  }

  record(view: WorldView): DamageRecord {
    const last = view.outcome === "lost" ? this.lastDown : undefined;
    if (last) last.record.isKillingBlow = true;
    return { party: view.heroes.length, places: this.places, killingBlow: last?.blow };
  }

  private addHit(hit: EventOf<"hit">, view: WorldView): void {
    const { move } = hit;
    const attacker = this.attackers.get(hit.source) ?? HAZARD;
    const record = findOrAdd(
      this.observe(view).sources,
      ({ source }) => source.move === move && isSameAttacker(source, attacker),
      () => ({ source: { move, ...attacker }, hpLost: 0, hits: 0, downs: 0, isKillingBlow: false }),
    );
    record.hpLost += hpLostTo(hit);
    record.hits++;
    this.lastHits[hit.target] = record;
  }

  private addDown(heroId: number, view: WorldView): void {
    const record = this.lastHits[heroId];
    if (!record) return;
    record.downs++;
    this.lastDown = { record, blow: { heroId, ...record.source, ...placeOf(view), goal: view.goal.id } };
  }
}
