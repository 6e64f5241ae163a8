import { spawnEnemy } from "../../../../server/sim/enemies/add-enemy.ts";
import type { Run } from "../../../../server/sim/state/run.ts";
import { nextId, type Enemy } from "../../../../server/sim/state/world.ts";
import { partyNumbers } from "../../../../server/sim/world/party.ts";
import { addWarning, takeDueWarnings } from "../../../../server/sim/world/spawn-warnings.ts";
import type { StopView } from "../../../../shared/protocol/expedition.ts";
import type { EnemyKind } from "../../../../shared/protocol/names.ts";
import type { Point } from "../../../../shared/protocol/space.ts";
import { enemyRules } from "../../../../shared/rules/rules.ts";
import { headingAt } from "../../../../shared/space/angles.ts";
import { blockedBy, floorAt } from "../../../../shared/space/relief.ts";
import { clearOfCover, moveBody } from "../../../../shared/space/terrain.ts";
import { msToTicks } from "../../../../shared/time/ticks.ts";
import hound from "../../../enemies/hound/definition.ts";
import { standsInRoom, type RoomSpawn } from "../layout.ts";
import { layoutOf, toughnessAt } from "../route.ts";

/** How far from their mark a party's further enemies appear, and how far shards fly, in px. */
const SCATTER = 64;

export interface EncounterState {
  /** How many of the room's batches have been called. */
  called: number;
  /**
   * By the id of an enemy or of its warning, its share of one designed enemy. Where a party meets more of them, they
   * share out the HP and the gold.
   */
  readonly shares: Record<number, number>;
}

export const newEncounterState = (): EncounterState => ({ called: 0, shares: {} });

/** One room's enemies: those that stand in it, the batches that follow each other in, and the shards that they drop. */
export class Encounter {
  private readonly batches: readonly (readonly RoomSpawn[])[];

  constructor(
    private readonly run: Run,
    private readonly stop: StopView,
    private readonly state: EncounterState,
  ) {
    this.batches = layoutOf(stop.template).batches;
  }

  /** The enemies that are alive or still to come. A batch that has not been called is counted as for one hero. */
  get remaining(): number {
    const { enemies, warnings } = this.run.world;
    return (
      enemies.length +
      warnings.length +
      this.batches.slice(this.state.called).reduce((sum, batch) => sum + batch.length, 0)
    );
  }

  placeStanding(): void {
    for (const { kind, x, y } of layoutOf(this.stop.template).standing) this.spawn(kind, { x, y }, 1);
  }

  /** Called during the fight. A batch is called when the one before it is dead, whatever the turrets do. */
  onBeat(): void {
    const { run, state } = this;
    const { world } = run;
    for (const { id, kind, x, y } of takeDueWarnings(run)) this.spawn(kind, { x, y }, this.takeShare(id));
    const batch = this.batches[state.called];
    if (!batch || world.warnings.length > 0 || !world.enemies.every(({ kind }) => standsInRoom(kind))) return;
    state.called++;
    this.call(batch);
  }

  dropShards(enemy: Enemy): void {
    const { world, rules } = this.run;
    const { gold, ms, branch } = rules.expedition.shard;
    const { shards = 0 } = enemyRules(rules, enemy.kind);
    const value = gold * (this.stop.isBranch ? branch : 1) * this.takeShare(enemy.id);
    const [startTick, endTick] = [world.tick, world.tick + msToTicks(ms)];
    for (let index = 0; index < shards; index++) {
      const place = this.beside(enemy, enemy.id / 7 + index / shards, 0.6 + (index % 2) * 0.4);
      world.pickups.push({ id: nextId(world), kind: "shard", ...place, startTick, endTick, value });
    }
  }

  private takeShare(id: number): number {
    const share = this.state.shares[id] ?? 1;
    delete this.state.shares[id];
    return share;
  }

  /** A room's only enemy comes alone, whatever the party. */
  private call(batch: readonly RoomSpawn[]): void {
    const { run } = this;
    const herd = batch.filter(({ kind }) => run.content.enemies.get(kind).comesInNumbers);
    const isLone = this.batches.flat().length === 1;
    const count = isLone ? herd.length : Math.round(herd.reduce((sum, { kind }) => sum + partyNumbers(run, kind), 0));
    const share = herd.length / count;
    for (const spawn of batch) this.warn(spawn.kind, spawn, herd.includes(spawn) ? share : 1);
    for (let index = herd.length; index < count; index++) {
      const spawn = herd[index % herd.length];
      if (spawn) this.warn(spawn.kind, this.beside(spawn, index / 5, 1), share);
    }
  }

  private warn(kind: EnemyKind, { x, y }: Point, share: number): void {
    const { run } = this;
    const { warningBeats, eliteWarningBeats } = run.rules.expedition;
    const beats = run.content.enemies.get(kind).rank === "minion" ? warningBeats : eliteWarningBeats;
    this.state.shares[addWarning(run, { kind, x, y }, beats)] = share;
  }

  private spawn(kind: EnemyKind, at: Point, share: number): void {
    const { run } = this;
    const { hp, attack } = toughnessAt(this.stop.step, run.rules);
    const { terrain } = run.world;
    const place = { x: at.x, y: at.y, floorZ: standsInRoom(kind) ? floorAt(terrain.relief, at) : 0 };
    const ground = terrain.relief && blockedBy(terrain, "both");
    const { id } = spawnEnemy(run, kind, place, { hp: hp * share * partyNumbers(run, kind), attack, ground });
    this.state.shares[id] = share;
  }

  /** A place near a point at which a hound could stand, in whole px. From over cover, a ledge or a pit it is at the nearest edge. */
  private beside(point: Point, turns: number, share: number): Point {
    const { world, rules } = this.run;
    const { radius } = hound.rulesIn(rules);
    const ground = blockedBy(world.terrain, "both");
    const place = clearOfCover(point, radius, ground);
    const { x, y } = headingAt(turns);
    moveBody(place, x * SCATTER * share, y * SCATTER * share, radius, ground);
    return { x: Math.round(place.x), y: Math.round(place.y) };
  }
}
