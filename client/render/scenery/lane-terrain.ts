import type { Platform, Span, TerrainFeatures } from "../../../shared/protocol/features.ts";
import { eraAt, floorBelow, floorHeightAt, isLift, PIT_DEPTH, standsIn } from "../../../shared/space/floors.ts";
import { BarrierStates } from "../barrier-states.ts";
import type { TerrainArt } from "../setting-look.ts";
import type { StageContext } from "../stage-context.ts";
import type { SceneryArt } from "./painter.ts";
import type { PieceBatch } from "./piece-batch.ts";

/** A post stands this far in from its platform's end, and is left out if it would be longer than this. In px. */
const [POST_INSET, LONGEST_POST] = [22, 400];
/** A lift's rails reach this far above its highest stop, in px. */
const RAIL_HEADROOM = 130;

function drawStrip(pieces: PieceBatch, piece: SceneryArt, { left, right }: Span, y: number): void {
  const area = { left, right, top: y - piece.height, bottom: y + (piece.below ?? 0) };
  pieces.tile(piece, area, { x: left + piece.width / 2, y });
}

/** Repeats a piece from `top` to `bottom`. The copies hang from the first, unless `fromY` says where. */
function drawColumn(
  pieces: PieceBatch,
  piece: SceneryArt,
  { x, top, bottom, fromY = top }: { x: number; top: number; bottom: number; fromY?: number },
  isMirrored = false,
): void {
  const area = { left: x - piece.width / 2, right: x + piece.width / 2, top, bottom };
  pieces.tile(piece, area, { x, y: fromY + piece.height }, { isMirrored });
}

/** Draws a lane's platforms, blocks, lifts and barriers with a setting's art. */
export class LaneTerrain {
  private readonly barriers = new BarrierStates();

  constructor(private readonly art: TerrainArt) {}

  draw(pieces: PieceBatch, context: StageContext): void {
    const { frame, visibleRect } = context;
    const { features, top: groundY } = frame.view.terrain;
    if (!features) return;
    const era = eraAt(features, frame.view.tick);
    const shown = features.platforms.filter(
      (floor) => floor.right > visibleRect.left - 100 && floor.left < visibleRect.right + 100 && standsIn(floor, era),
    );
    for (const floor of shown) if (!floor.solid) this.drawSupports(pieces, floor, features, groundY);
    // A lower block goes in front, so that a stair shows the top of each step.
    for (const floor of shown.filter(({ solid }) => solid).sort((a, b) => b.z - a.z))
      this.drawBlock(pieces, floor, features, groundY);
    for (const floor of shown)
      if (!floor.solid)
        this.drawDeck(pieces, floor, groundY - floorHeightAt(floor, features, frame.tempo, frame.view.tick));
    for (const { x, opened } of this.barriers.update(frame)) {
      const floorY = groundY - (floorBelow(features, features.era, x, 0) ?? 0);
      const bottom = floorY + (Math.min(floorY, visibleRect.top) - floorY) * opened ** 2;
      drawColumn(pieces, this.art.barrier, { x, top: visibleRect.top, bottom, fromY: bottom });
    }
  }

  private drawSupports(pieces: PieceBatch, floor: Platform, features: TerrainFeatures, groundY: number): void {
    const { post, liftRail } = this.art;
    const y = groundY - floor.z;
    if (isLift(floor)) {
      const top = y - floor.rise - RAIL_HEADROOM;
      for (const x of [floor.left + liftRail.width / 2, floor.right - liftRail.width / 2])
        drawColumn(pieces, liftRail, { x, top, bottom: y });
    } else if (post) {
      for (const x of [floor.left + POST_INSET, floor.right - POST_INSET]) {
        const length = floor.z - (floorBelow(features, features.era, x, floor.z - 1) ?? -PIT_DEPTH);
        if (length <= LONGEST_POST) drawColumn(pieces, post, { x, top: y, bottom: y + length });
      }
    }
  }

  private drawBlock(pieces: PieceBatch, floor: Platform, { pits }: TerrainFeatures, groundY: number): void {
    const { block, blockSide, blockTop } = this.art;
    const { left, right } = floor;
    const isInPit = pits.some((pit) => pit.left <= left && pit.right >= right);
    const [top, bottom] = [groundY - floor.z, groundY + (isInPit ? PIT_DEPTH : 0)];
    const origin = { x: left + block.width / 2, y: top + block.height };
    pieces.tile(block, { left, right, top, bottom }, origin, { isOpaque: true });
    drawColumn(pieces, blockSide, { x: right - blockSide.width / 2, top, bottom });
    drawColumn(pieces, blockSide, { x: left + blockSide.width / 2, top, bottom }, true);
    drawStrip(pieces, blockTop, floor, top);
  }

  private drawDeck(pieces: PieceBatch, floor: Platform, y: number): void {
    const { lift, platform, platformEnd } = this.art;
    drawStrip(pieces, isLift(floor) ? lift : platform, floor, y);
    if (!platformEnd || isLift(floor)) return;
    pieces.draw(platformEnd, floor.right, y);
    pieces.draw(platformEnd, floor.left, y, { scaleX: -1 });
  }
}
