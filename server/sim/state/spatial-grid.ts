import { extraRadius } from "../../../shared/hero/melee.ts";
import type { Point, Rect } from "../../../shared/protocol/view.ts";
import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import { MAX_LAG_TICKS, TICK_MS } from "../../../shared/time/ticks.ts";
import { findEnemy, type Enemy, type World } from "./world.ts";

/** The side of a cell, in px. */
const CELL = 128;
/** Cells are numbered round a torus of this side. Far cells that share a number cost time, and nothing else. */
const SIDE = 64;
/** The radius of the widest shot that the grid allows for, in px. A wider one is tested against every enemy. */
const SHOT_MARGIN = 8;

const cellOf = (coordinate: number): number => Math.floor(coordinate / CELL) | 0;
const numberOf = (column: number, row: number): number => (column & (SIDE - 1)) * SIDE + (row & (SIDE - 1));

/** How many beats before the present one a hero's timeline can reach back into. */
export const lagBeatsOf = (tempo: TempoMap): number =>
  Math.ceil(MAX_LAG_TICKS / Math.floor(tempo.shortestBeatMs / TICK_MS + 1e-6));

/** The box that an enemy sweeps in one beat, by which most are ruled out without being read. */
interface Sweep extends Rect {
  readonly enemy: Enemy;
}

/** Only the first `count` of its sweeps are in use, because emptying an array and filling it again is slow. */
interface Cell {
  readonly sweeps: Sweep[];
  count: number;
  /** The layer's `filling` when it was last added to. After any other it is empty. */
  filling: number;
}

/** The index of one beat's sweeps. */
class Layer {
  private readonly cells = new Array<Cell | undefined>(SIDE * SIDE).fill(undefined);
  private filling = 0;

  put(sweep: Sweep): void {
    const { cells, filling } = this;
    const firstColumn = cellOf(sweep.left);
    const firstRow = cellOf(sweep.top);
    // A box that goes once round the torus is in every cell.
    const lastColumn = Math.min(firstColumn + SIDE - 1, cellOf(sweep.right));
    const lastRow = Math.min(firstRow + SIDE - 1, cellOf(sweep.bottom));
    for (let column = firstColumn; column <= lastColumn; column++) {
      for (let row = firstRow; row <= lastRow; row++) {
        const cell = (cells[numberOf(column, row)] ??= { sweeps: [sweep], count: 0, filling });
        if (cell.filling !== filling) cell.count = 0;
        cell.filling = filling;
        cell.sweeps[cell.count++] = sweep;
      }
    }
  }

  cellAt({ x, y }: Point): Readonly<Cell> | undefined {
    const cell = this.cells[numberOf(cellOf(x), cellOf(y))];
    return cell?.filling === this.filling ? cell : undefined;
  }

  clear(): void {
    this.filling++;
  }
}

/**
 * Finds the enemies that a point may touch without looking at them all. A segment lasts a beat at most, so each enemy
 * is filed once a beat, under every cell that it will pass. Earlier beats are kept for timelines that trail. It is an
 * index of `world.sweeps`, and is rebuilt from them.
 */
export class SpatialGrid {
  /** One for each of the world's sweeps. A layer is made when it is first filled. */
  private readonly layers: (Layer | undefined)[] = [];
  private readonly beatsKept: number;

  /** `assistRadius` is the aim assist that the grid allows for, in px. */
  constructor(
    private readonly world: World,
    tempo: TempoMap,
    private readonly assistRadius: number,
  ) {
    this.beatsKept = 1 + lagBeatsOf(tempo);
    world.sweeps.forEach(({ boxes }, age) => {
      for (let at = 0; at < boxes.length; at += 5) {
        const [id = 0, left = 0, right = 0, top = 0, bottom = 0] = boxes.slice(at, at + 5);
        const enemy = findEnemy(world, id);
        if (enemy) (this.layers[age] ??= new Layer()).put({ enemy, left, right, top, bottom });
      }
    });
  }

  beginBeat(): void {
    const { world, layers, beatsKept } = this;
    const oldest = layers.length < beatsKept ? undefined : layers.pop();
    oldest?.clear();
    layers.unshift(oldest);
    if (world.sweeps.length >= beatsKept) world.sweeps.pop();
    world.sweeps.unshift({ tick: world.tick, boxes: [] });
  }

  /** Call this once the enemy's segment for this beat is chosen. */
  add(enemy: Enemy): void {
    const { segment, x, y } = enemy;
    if (!segment) {
      this.world.hasUnindexedEnemy = true;
      return;
    }
    const margin = enemy.radius + extraRadius(enemy) + this.assistRadius + SHOT_MARGIN;
    const left = Math.floor(Math.min(x, segment.toX) - margin) | 0;
    const right = Math.ceil(Math.max(x, segment.toX) + margin) | 0;
    const top = Math.floor(Math.min(y, segment.toY) - margin) | 0;
    const bottom = Math.ceil(Math.max(y, segment.toY) + margin) | 0;
    this.world.sweeps[0]?.boxes.push(enemy.id, left, right, top, bottom);
    (this.layers[0] ??= new Layer()).put({ enemy, left, right, top, bottom });
  }

  /** The enemies filed so far on this beat that pass near a point, among others. Some may be listed twice. */
  cellAt(point: Point): Readonly<Cell> | undefined {
    return this.layerAt(this.world.tick)?.cellAt(point);
  }

  /** The first enemy that is accepted, of those that may be within `reach` of a point at `tick`. Some may be dead. */
  find(point: Point, reach: number, tick: number, accepts: (enemy: Enemy) => boolean): Enemy | undefined {
    const { world } = this;
    if (world.hasUnindexedEnemy || reach > this.assistRadius + SHOT_MARGIN) return world.enemies.find(accepts);
    const cell = this.layerAt(tick)?.cellAt(point);
    if (!cell) return undefined;
    const { x, y } = point;
    for (let index = 0; index < cell.count; index++) {
      const sweep = cell.sweeps[index];
      if (sweep && x >= sweep.left && x <= sweep.right && y >= sweep.top && y <= sweep.bottom && accepts(sweep.enemy))
        return sweep.enemy;
    }
    return undefined;
  }

  private layerAt(tick: number): Layer | undefined {
    const { sweeps } = this.world;
    let age = 0;
    while (tick < (sweeps[age]?.tick ?? tick)) age++;
    return this.layers[age];
  }
}
