import { extraRadius } from "../../../shared/hero/melee.ts";
import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import { MAX_LAG_TICKS, TICK_MS } from "../../../shared/time/ticks.ts";
import { findEnemy, type Enemy, type World } from "./world.ts";

/** The side of a cell, in px. */
const CELL = 128;
/** Cells are numbered round a torus of this side. Far cells that share a number cost time, and nothing else. */
const SIDE = 64;
/** The radius of the widest shot that the grid allows for, in px. A wider one is tested against every enemy. */
const SHOT_MARGIN = 8;

const cellOf = (coordinate: number): number => Math.floor(coordinate / CELL);
const numberOf = (column: number, row: number): number => (column & (SIDE - 1)) * SIDE + (row & (SIDE - 1));

/** How many beats before the present one a hero's timeline can reach back into. */
export const lagBeatsOf = (tempo: TempoMap): number =>
  Math.ceil(MAX_LAG_TICKS / Math.floor(tempo.shortestBeatMs / TICK_MS + 1e-6));

/** Beside each enemy are the four sides of the box that it sweeps, so that most are ruled out without being read. */
interface Cell {
  readonly enemies: Enemy[];
  readonly sides: number[];
}

/** The index of one beat's sweeps. */
class Layer {
  readonly cells = new Array<Cell | undefined>(SIDE * SIDE).fill(undefined);
  private readonly filled: Cell[] = [];

  put(enemy: Enemy, left: number, right: number, top: number, bottom: number): void {
    // A box that goes once round the torus is in every cell.
    const lastColumn = Math.min(cellOf(left) + SIDE - 1, cellOf(right));
    const lastRow = Math.min(cellOf(top) + SIDE - 1, cellOf(bottom));
    for (let column = cellOf(left); column <= lastColumn; column++) {
      for (let row = cellOf(top); row <= lastRow; row++) {
        const cell = (this.cells[numberOf(column, row)] ??= { enemies: [], sides: [] });
        if (cell.enemies.length === 0) this.filled.push(cell);
        cell.enemies.push(enemy);
        cell.sides.push(left, right, top, bottom);
      }
    }
  }

  clear(): void {
    for (const { enemies, sides } of this.filled) enemies.length = sides.length = 0;
    this.filled.length = 0;
  }
}

const NOBODY: readonly Enemy[] = [];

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
        if (enemy) (this.layers[age] ??= new Layer()).put(enemy, left, right, top, bottom);
      }
    });
  }

  beginBeat(): void {
    const { world, layers, beatsKept } = this;
    const oldest = layers[beatsKept - 1];
    oldest?.clear();
    layers.unshift(oldest);
    layers.length = beatsKept;
    world.sweeps = [{ tick: world.tick, boxes: [] }, ...world.sweeps.slice(0, beatsKept - 1)];
  }

  /** Call this once the enemy's segment for this beat is chosen. */
  add(enemy: Enemy): void {
    const { segment, x, y } = enemy;
    if (!segment) {
      this.world.hasUnindexedEnemy = true;
      return;
    }
    const margin = enemy.radius + extraRadius(enemy) + this.assistRadius + SHOT_MARGIN;
    const left = Math.floor(Math.min(x, segment.toX) - margin);
    const right = Math.ceil(Math.max(x, segment.toX) + margin);
    const top = Math.floor(Math.min(y, segment.toY) - margin);
    const bottom = Math.ceil(Math.max(y, segment.toY) + margin);
    this.world.sweeps[0]?.boxes.push(enemy.id, left, right, top, bottom);
    (this.layers[0] ??= new Layer()).put(enemy, left, right, top, bottom);
  }

  /** The enemies filed so far on this beat that pass near a point, among others. Some may be listed twice. */
  near(x: number, y: number): readonly Enemy[] {
    return this.cellAt(x, y, this.world.tick)?.enemies ?? NOBODY;
  }

  /** The first enemy that is accepted, of those that may be within `reach` of a point at `tick`. Some may be dead. */
  find(x: number, y: number, reach: number, tick: number, accepts: (enemy: Enemy) => boolean): Enemy | undefined {
    const { world } = this;
    if (world.hasUnindexedEnemy || reach > this.assistRadius + SHOT_MARGIN) return world.enemies.find(accepts);
    const cell = this.cellAt(x, y, tick);
    if (!cell) return undefined;
    const { enemies, sides } = cell;
    for (let at = 0; at < sides.length; at += 4) {
      if (x < (sides[at] ?? x) || x > (sides[at + 1] ?? x) || y < (sides[at + 2] ?? y) || y > (sides[at + 3] ?? y))
        continue;
      const enemy = enemies[at / 4];
      if (enemy && accepts(enemy)) return enemy;
    }
    return undefined;
  }

  private cellAt(x: number, y: number, tick: number): Cell | undefined {
    const { sweeps } = this.world;
    let age = 0;
    while (tick < (sweeps[age]?.tick ?? tick)) age++;
    return this.layers[age]?.cells[numberOf(cellOf(x), cellOf(y))];
  }
}
