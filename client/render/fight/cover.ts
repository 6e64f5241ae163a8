import type { Rect } from "../../../shared/protocol/space.ts";
import { coverArtOf } from "../looks.ts";
import { BLOCK } from "./art/cover.ts";
import { SHAPES, UNIT } from "./art/shapes.ts";
import { INK_TINT, NO_TINT } from "./batch.ts";
import { isPlane } from "./lines.ts";
import { hasDecorations, type RenderScene } from "./scene.ts";

/** Cover that is at least this many blocks long is drawn as a sea wall. */
const WALL_BLOCKS = 3;
/** In px. */
const SHADOW_DEPTH = 22;

/** One square of cover, which stands in order of depth with the figures. */
interface Block {
  readonly groundY: number;
  draw(scene: RenderScene): void;
}

function blocksOf({ left, right, top, bottom }: Rect): Block[] {
  const [columns, rows] = [right - left, bottom - top].map((span) => Math.max(1, Math.round(span / BLOCK))) as [
    number,
    number,
  ];
  const [width, depth] = [(right - left) / columns, (bottom - top) / rows];
  const kind = Math.max(columns, rows) >= WALL_BLOCKS ? "wall" : columns === 2 ? "stone" : undefined;
  return Array.from({ length: columns * rows }, (_, index) => {
    const x = left + ((index % columns) + 0.5) * width;
    const y = top + (Math.floor(index / columns) + 0.5) * depth;
    const isWallGoingOn = kind === "wall" && index < columns * (rows - 1);
    const look = isWallGoingOn ? "coping" : (kind ?? (Math.floor((x + 2 * y) / BLOCK) % 3 === 0 ? "stone" : "crate"));
    return {
      // A figure that stands beside a block is drawn in front of it.
      groundY: y - depth / 2,
      draw: ({ batch, frame }) =>
        batch.draw(coverArtOf(frame)[frame.view.phase][look], x, y, 0, width / BLOCK, depth / BLOCK, NO_TINT, 1),
    };
  });
}

/** A gate is cover with no width, and is drawn apart. */
const isSolid = ({ left, right }: Rect): boolean => right > left;

const known = new WeakMap<readonly Rect[], readonly Block[]>();

/** The blocks are worked out once for each terrain. A lane has no depth, so its cover is drawn as a wall that stands on it. */
export function coverBlocks(scene: RenderScene): readonly Block[] {
  const { cover, top: groundY } = scene.frame.view.terrain;
  const shown = (rect: Rect): Rect =>
    isPlane(scene) ? rect : { ...rect, top: groundY - WALL_BLOCKS * BLOCK, bottom: groundY };
  const blocks = known.get(cover) ?? cover.filter(isSolid).map(shown).flatMap(blocksOf);
  known.set(cover, blocks);
  return blocks;
}

export function drawCoverShadows(scene: RenderScene): void {
  if (!hasDecorations(scene)) return;
  for (const { left, right, bottom } of scene.frame.view.terrain.cover)
    scene.batch.draw(SHAPES.curtain, left, bottom, 0, (right - left) / UNIT, -SHADOW_DEPTH / UNIT, INK_TINT, 0.8);
}
