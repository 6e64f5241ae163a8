import { extraGirth } from "../../../shared/hero/melee.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import type { Enemy, World } from "../world.ts";

/** In px. */
const CELL = 128;
/** Cells are numbered round a torus of this side. Far cells that share a number cost time, and nothing else. */
const SIDE = 64;
/** The widest of heroes' shots, from its centre, in px. */
const SHOT_MARGIN = 8;

const cellOf = (coordinate: number): number => Math.floor(coordinate / CELL);
const numberOf = (column: number, row: number): number => (column & (SIDE - 1)) * SIDE + (row & (SIDE - 1));

class Grid {
  readonly cells = new Array<Enemy[] | undefined>(SIDE * SIDE).fill(undefined);
  private filled: Enemy[][] = [];

  put(cellNumber: number, enemy: Enemy): void {
    const cell = (this.cells[cellNumber] ??= []);
    if (cell.length === 0) this.filled.push(cell);
    cell.push(enemy);
  }

  clear(): void {
    for (const cell of this.filled) cell.length = 0;
    this.filled = [];
  }
}

const NOBODY: readonly Enemy[] = [];

/**
 * Finds the enemies that a point may touch without looking at them all. A leg lasts a beat at most, so each enemy is
 * filed once a beat, under every cell that it will pass. The beat before is kept for timelines that trail.
 */
export class Crowd {
  private grids: [current: Grid, previous: Grid] | undefined;
  private beatTick = 0;
  /** Enemies of the lane move freely and are few, so among them everyone is looked at. */
  private hasLaneEnemy = false;

  constructor(
    private readonly world: World,
    private readonly rules: Rules,
  ) {}

  beginBeat(): void {
    this.beatTick = this.world.tick;
    this.grids?.reverse();
    this.grids?.[0].clear();
  }

  /** Once its leg for this beat is chosen. */
  add(enemy: Enemy): void {
    const { leg, x, y } = enemy;
    const { rules } = this;
    if (!leg) {
      this.hasLaneEnemy = true;
      return;
    }
    const [grid] = (this.grids ??= [new Grid(), new Grid()]);
    const margin =
      rules.enemies[enemy.kind].radius + extraGirth(enemy, rules) + rules.hero.gun.assistRadius + SHOT_MARGIN;
    const firstColumn = cellOf(Math.min(x, leg.toX) - margin);
    const firstRow = cellOf(Math.min(y, leg.toY) - margin);
    // Once round the torus is everywhere.
    const lastColumn = Math.min(firstColumn + SIDE - 1, cellOf(Math.max(x, leg.toX) + margin));
    const lastRow = Math.min(firstRow + SIDE - 1, cellOf(Math.max(y, leg.toY) + margin));
    for (let column = firstColumn; column <= lastColumn; column++) {
      for (let row = firstRow; row <= lastRow; row++) grid.put(numberOf(column, row), enemy);
    }
  }

  /** All that a shot here could touch at `tick`, among others: some may be dead, or listed twice. */
  at(x: number, y: number, tick: number): readonly Enemy[] {
    if (this.hasLaneEnemy) return this.world.enemies;
    return this.grids?.[tick < this.beatTick ? 1 : 0].cells[numberOf(cellOf(x), cellOf(y))] ?? NOBODY;
  }
}
