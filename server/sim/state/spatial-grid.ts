import { extraRadius } from "../../../shared/hero/melee.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import { MAX_LAG_TICKS, TICK_MS } from "../../../shared/time/ticks.ts";
import { findEnemy, type Enemy, type World } from "./world.ts";

/** A cell's side is 2 to the power of this, in px. */
const CELL_BITS = 7;
/** Cells are numbered round a torus of this side. Far cells that share a number cost time, and nothing else. */
const SIDE = 64;
/** The radius of the widest shot that the grid allows for, in px. A wider one is tested against every enemy. */
const SHOT_MARGIN = 8;

const cellOf = (wholePx: number): number => wholePx >> CELL_BITS;
const numberOf = (column: number, row: number): number => (column & (SIDE - 1)) * SIDE + (row & (SIDE - 1));

/** How many beats before the present one a hero's timeline can reach back into. */
export const lagBeatsOf = (tempo: TempoMap): number =>
  Math.ceil(MAX_LAG_TICKS / Math.floor(tempo.shortestBeatMs / TICK_MS + 1e-6));

/** A box is five numbers: its enemy's id, and its left, right, top and bottom. */
const BOX = 5;

/** Only the first `count` of its slots are in use, because emptying an array and filling it again is slow. */
interface Cell {
  /** Indexes into its layer's enemies. */
  readonly slots: number[];
  count: number;
  /** The layer's `filling` when it was last added to. After any other it is empty. */
  filling: number;
}

/** The index of one beat's sweeps. */
class Layer {
  /** One for each box. A restored run has none for an enemy that is dead. */
  readonly enemies: (Enemy | undefined)[] = [];
  private readonly cells = new Array<Cell | undefined>(SIDE * SIDE).fill(undefined);
  private filling = 0;

  /** Files the enemy under every cell of the box with this index. */
  put(enemy: Enemy, boxes: readonly number[], slot: number): void {
    const { cells, filling } = this;
    const firstColumn = cellOf(boxes[slot * BOX + 1] ?? 0);
    const firstRow = cellOf(boxes[slot * BOX + 3] ?? 0);
    // A box that goes once round the torus is in every cell.
    const lastColumn = Math.min(firstColumn + SIDE - 1, cellOf(boxes[slot * BOX + 2] ?? 0));
    const lastRow = Math.min(firstRow + SIDE - 1, cellOf(boxes[slot * BOX + 4] ?? 0));
    this.enemies[slot] = enemy;
    for (let column = firstColumn; column <= lastColumn; column++) {
      for (let row = firstRow; row <= lastRow; row++) {
        const cell = (cells[numberOf(column, row)] ??= { slots: [slot], count: 0, filling });
        if (cell.filling !== filling) cell.count = 0;
        cell.filling = filling;
        cell.slots[cell.count++] = slot;
      }
    }
  }

  cellAt({ x, y }: Point): Readonly<Cell> | undefined {
    const cell = this.cells[numberOf(cellOf(Math.floor(x)), cellOf(Math.floor(y)))];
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
      for (let slot = 0; slot * BOX < boxes.length; slot++) {
        const enemy = findEnemy(world, boxes[slot * BOX] ?? 0);
        if (enemy) (this.layers[age] ??= new Layer()).put(enemy, boxes, slot);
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
    const boxes = this.world.sweeps[0]?.boxes ?? [];
    const slot = (boxes.length / BOX) | 0;
    boxes.push(enemy.id, left, right, top, bottom);
    (this.layers[0] ??= new Layer()).put(enemy, boxes, slot);
  }

  /**
   * Visits the last so many enemies that have been filed on this beat near a point, oldest first. Some may not be near,
   * and some may be visited twice.
   */
  forEachNear(point: Point, most: number, visit: (enemy: Enemy) => void): void {
    const layer = this.layers[this.ageAt(this.world.tick)];
    const cell = layer?.cellAt(point);
    if (!layer || !cell) return;
    for (let index = Math.max(0, cell.count - most); index < cell.count; index++) {
      const enemy = layer.enemies[cell.slots[index] ?? 0];
      if (enemy) visit(enemy);
    }
  }

  /** The first enemy that is accepted, of those that may be within `reach` of a point at `tick`. Some may be dead. */
  find(point: Point, reach: number, tick: number, accepts: (enemy: Enemy) => boolean): Enemy | undefined {
    const { world } = this;
    if (world.hasUnindexedEnemy || reach > this.assistRadius + SHOT_MARGIN) return world.enemies.find(accepts);
    const age = this.ageAt(tick);
    const layer = this.layers[age];
    const cell = layer?.cellAt(point);
    const boxes = world.sweeps[age]?.boxes;
    if (!layer || !cell || !boxes) return undefined;
    const { x, y } = point;
    for (let index = 0; index < cell.count; index++) {
      const slot = cell.slots[index] ?? 0;
      const at = slot * BOX;
      if (x < (boxes[at + 1] ?? x) || x > (boxes[at + 2] ?? x) || y < (boxes[at + 3] ?? y) || y > (boxes[at + 4] ?? y))
        continue;
      const enemy = layer.enemies[slot];
      if (enemy && accepts(enemy)) return enemy;
    }
    return undefined;
  }

  private ageAt(tick: number): number {
    const { sweeps } = this.world;
    let age = 0;
    while (tick < (sweeps[age]?.tick ?? tick)) age++;
    return age;
  }
}
