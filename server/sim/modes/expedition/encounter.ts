import { beatToTick, msToTicks } from "../../../../shared/time/ticks.ts";
import type { StopView } from "../../../../shared/protocol/expedition.ts";
import { isElite, type EnemyKind, type LesserKind } from "../../../../shared/protocol/names.ts";
import type { Point } from "../../../../shared/protocol/view.ts";
import { BESTIARY } from "../../../../shared/rules/bestiary.ts";
import { LESSER_BORN } from "../../../../shared/rules/strength.ts";
import { headingAt } from "../../../../shared/space/angles.ts";
import { clearOfCover, moveBody } from "../../../../shared/space/terrain.ts";
import { Warden } from "../../bosses/warden.ts";
import { Lesser } from "../../enemies/performers/lesser.ts";
import type { Rehearsal } from "../../enemies/performers/rehearsal.ts";
import { comesInNumbers, partyFactor } from "../../hero/party.ts";
import { nextId, type Enemy, type Run } from "../../world.ts";
import type { Layout, Spawn } from "./layout.ts";
import { toughnessAt } from "./route.ts";

/** How far from their mark a party's further enemies appear, and how far shards fly, in px. */
const SCATTER = 64;

interface Arrival extends Point {
  readonly kind: LesserKind;
  readonly warningId: number;
  /** Of one designed enemy. Where a party meets more of them, they share out the HP and the gold. */
  readonly share: number;
}

interface Member extends Pick<Arrival, "kind" | "share"> {
  readonly enemy: Enemy;
}

const stands = (kind: LesserKind): boolean => BESTIARY[kind].gait === "stand";

/** One room's enemies: those that stand in it, the batches that follow each other in, and the shards that they drop. */
export class Encounter {
  readonly #run: Run;
  readonly #layout: Layout;
  readonly #lessers = new Map<number, Member>();
  private called = 0;
  private arrivals: Arrival[] = [];

  constructor(
    run: Run,
    layout: Layout,
    private readonly stop: StopView,
    private readonly rehearsal: Rehearsal,
  ) {
    this.#run = run;
    this.#layout = layout;
    for (const { kind, x, y } of layout.standing) {
      if (kind === "warden") Warden.spawn(run, { x, y });
      else this.spawn(kind, { x, y }, 1);
    }
  }

  get isCleared(): boolean {
    return this.remaining === 0;
  }

  /** Alive or still to come. A batch that has not been called is counted as for one hero. */
  get remaining(): number {
    return (
      this.#run.world.enemies.length + this.arrivals.length + this.#layout.batches.slice(this.called).flat().length
    );
  }

  /** During the fight. A batch is called when the one before it is dead, whatever the turrets do. */
  onBeat(): void {
    const { world } = this.#run;
    world.warnings = world.warnings.filter(({ spawnTick }) => spawnTick > world.tick);
    const isWaiting = ({ warningId }: Arrival): boolean => world.warnings.some(({ id }) => id === warningId);
    for (const arrival of this.arrivals) if (!isWaiting(arrival)) this.spawn(arrival.kind, arrival, arrival.share);
    this.arrivals = this.arrivals.filter(isWaiting);
    const batch = this.#layout.batches[this.called];
    const isBusy = this.arrivals.length > 0 || [...this.#lessers.values()].some(({ kind }) => !stands(kind));
    if (!batch || isBusy) return;
    this.called++;
    this.call(batch);
  }

  dropShards(enemyId: number): void {
    const run = this.#run;
    const { world, rules } = run;
    const fallen = this.#lessers.get(enemyId);
    if (!fallen) return;
    this.#lessers.delete(enemyId);
    const { gold, ms, branch } = rules.expedition.shard;
    const { shards } = rules.enemies[fallen.kind];
    const value = gold * (this.stop.isBranch ? branch : 1) * fallen.share;
    const [startTick, endTick] = [world.tick, world.tick + msToTicks(ms)];
    for (let index = 0; index < shards; index++) {
      const place = this.beside(fallen.enemy, enemyId / 7 + index / shards, 0.6 + (index % 2) * 0.4);
      world.pickups.push({ id: nextId(world), kind: "shard", ...place, startTick, endTick, value });
    }
  }

  /** How many times its designed numbers this party meets. */
  private numbersOf(kind: EnemyKind): number {
    return comesInNumbers(kind) ? partyFactor(this.#run, this.#run.rules.coop.numbersPerHero) : 1;
  }

  /** A room's only enemy comes alone, whatever the party. */
  private call(batch: readonly Spawn[]): void {
    const herd = batch.filter(({ kind }) => comesInNumbers(kind));
    const isLone = this.#layout.batches.flat().length === 1;
    const count = isLone ? herd.length : Math.round(herd.reduce((sum, { kind }) => sum + this.numbersOf(kind), 0));
    const share = herd.length / count;
    for (const spawn of batch) this.warn(spawn, spawn, comesInNumbers(spawn.kind) ? share : 1);
    for (let index = herd.length; index < count; index++) {
      const spawn = herd[index % herd.length];
      if (spawn) this.warn(spawn, this.beside(spawn, index / 5, 1), share);
    }
  }

  private warn({ kind }: Spawn, { x, y }: Point, share: number): void {
    const { world, rules } = this.#run;
    if (kind === "warden") return;
    const { warningBeats, eliteWarningBeats } = rules.expedition;
    const id = nextId(world);
    const spawnTick = world.tick + beatToTick(isElite(kind) ? eliteWarningBeats : warningBeats);
    world.warnings.push({ id, kind, born: LESSER_BORN[kind], x, y, radius: 0, startTick: world.tick, spawnTick });
    this.arrivals.push({ kind, x, y, warningId: id, share });
  }

  private spawn(kind: LesserKind, { x, y }: Point, share: number): void {
    const { hp, attack } = toughnessAt(this.stop.step, this.#run.rules);
    const toughness = { hp: hp * share * this.numbersOf(kind), attack };
    const enemy = Lesser.spawn(this.#run, kind, { x, y }, toughness, this.rehearsal);
    this.#lessers.set(enemy.id, { enemy, kind, share });
  }

  /** A free place near a point, in whole px. From over cover, where a flyer may be, it is the nearest edge. */
  private beside(point: Point, turns: number, share: number): Point {
    const { world, rules } = this.#run;
    const { radius } = rules.enemies.hound;
    const place = clearOfCover(point, radius, world.terrain);
    const { x, y } = headingAt(turns);
    moveBody(place, x * SCATTER * share, y * SCATTER * share, radius, world.terrain);
    return { x: Math.round(place.x), y: Math.round(place.y) };
  }
}
