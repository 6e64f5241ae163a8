import type { Rect } from "../../../../shared/protocol/space.ts";
import { coverPainted, ROW_COST, type Pixels } from "../../scenery/coverage.ts";

/** One more rectangle costs a software renderer as much as filling this many texels. */
const PIECE_COST = 450;
/** The heights of band that are tried, in texels. */
const BANDS = [6, 14, 24, 40];

const fillOf = ({ left, right, top, bottom }: Rect): number => (right - left + ROW_COST) * (bottom - top);

const boxRound = (rects: readonly Rect[]): Rect => ({
  left: Math.min(...rects.map(({ left }) => left)),
  right: Math.max(...rects.map(({ right }) => right)),
  top: Math.min(...rects.map(({ top }) => top)),
  bottom: Math.max(...rects.map(({ bottom }) => bottom)),
});

/** The cheapest rectangles that cover all that is painted of a drawing, each pixel once. */
export function trimmedRects(pixels: Pixels): Rect[] {
  const covers = BANDS.map((band) => coverPainted(pixels, band, 1));
  const [finest = []] = covers;
  if (finest.length === 0) return [];
  const costOf = (rects: readonly Rect[]): number => rects.reduce((sum, rect) => sum + fillOf(rect) + PIECE_COST, 0);
  return covers.reduce((best, cover) => (costOf(cover) < costOf(best) ? cover : best), [boxRound(finest)]);
}
