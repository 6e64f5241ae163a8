import { extraRadius } from "../../../shared/hero/melee.ts";
import type { Rect } from "../../../shared/protocol/view.ts";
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

/** Beside each enemy are the four sides of the box that it sweeps, so that most are ruled out without being read. */
interface Cell {
  readonly enemies: Enemy[];
  readonly sides: number[];
}

class Grid {
  readonly cells = new Array<Cell | undefined>(SIDE * SIDE).fill(undefined);
  private filled: Cell[] = [];

  put(cellNumber: number, enemy: Enemy, { left, right, top, bottom }: Rect): void {
    const cell = (this.cells[cellNumber] ??= { enemies: [], sides: [] });
    if (cell.enemies.length === 0) this.filled.push(cell);
    cell.enemies.push(enemy);
    cell.sides.push(left, right, top, bottom);
  }

  clear(): void {
    for (const { enemies, sides } of this.filled) enemies.length = sides.length = 0;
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
    const { segment, x, y } = enemy;
    const { rules } = this;
    if (!segment) {
      this.hasLaneEnemy = true;
      return;
    }
    const [grid] = (this.grids ??= [new Grid(), new Grid()]);
    const margin =
      rules.enemies[enemy.kind].radius + extraRadius(enemy, rules) + rules.hero.gun.assistRadius + SHOT_MARGIN;
    const box = {
      left: Math.floor(Math.min(x, segment.toX) - margin),
      right: Math.ceil(Math.max(x, segment.toX) + margin),
      top: Math.floor(Math.min(y, segment.toY) - margin),
      bottom: Math.ceil(Math.max(y, segment.toY) + margin),
    };
    // Once round the torus is everywhere.
    const lastColumn = Math.min(cellOf(box.left) + SIDE - 1, cellOf(box.right));
    const lastRow = Math.min(cellOf(box.top) + SIDE - 1, cellOf(box.bottom));
    for (let column = cellOf(box.left); column <= lastColumn; column++) {
      for (let row = cellOf(box.top); row <= lastRow; row++) grid.put(numberOf(column, row), enemy, box);
    }
  }

  /** All that a shot here could touch at `tick`, among others: some may be dead, or listed twice. */
  at(x: number, y: number, tick: number): readonly Enemy[] {
    if (this.hasLaneEnemy) return this.world.enemies;
    return this.cellAt(x, y, tick)?.enemies ?? NOBODY;
  }

  /** The first of those that is accepted. */
  find(x: number, y: number, tick: number, accepts: (enemy: Enemy) => boolean): Enemy | undefined {
    if (this.hasLaneEnemy) return this.world.enemies.find(accepts);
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
    return this.grids?.[tick < this.beatTick ? 1 : 0].cells[numberOf(cellOf(x), cellOf(y))];
  }
}
