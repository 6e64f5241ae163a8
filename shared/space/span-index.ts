import type { Span } from "../protocol/features.ts";

/** The width of a column, and how far past its edges it looks, in px. */
const COLUMN = 128;

/** Finds the stretches near a place on a lane, so that a tick's cost does not grow with the level's length. */
export class SpanIndex<Item extends Span> {
  private readonly columns = new Map<number, readonly Item[]>();

  constructor(readonly all: readonly Item[]) {}

  /** Every item within `reach` of `x`, and perhaps some more, in their first order. */
  near(x: number, reach: number): readonly Item[] {
    if (reach > COLUMN) return this.all;
    const column = Math.floor(x / COLUMN);
    let items = this.columns.get(column);
    if (!items) {
      items = this.all.filter(({ left, right }) => left <= (column + 2) * COLUMN && right >= (column - 1) * COLUMN);
      this.columns.set(column, items);
    }
    return items;
  }
}
