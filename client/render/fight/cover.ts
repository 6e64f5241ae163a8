import type { Rect } from "../../../shared/protocol/view.ts";
import { BLOCK, COVER } from "./art/cover.ts";
import { SHAPES, UNIT } from "./art/shapes.ts";
import { INK_TINT, NO_TINT } from "./batch.ts";
import { hasDecorations, type FightScene } from "./scene.ts";

/** A run of so many blocks is a sea wall. */
const WALL_BLOCKS = 3;
/** In px. */
const SHADOW_DEPTH = 22;

/** One square of cover, which stands in order of depth with the figures. */
interface Block {
  readonly groundY: number;
  draw(scene: FightScene): void;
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
      // Whoever stands beside it is in front of it.
      groundY: y - depth / 2,
      draw: ({ batch, frame }) =>
        batch.draw(COVER[frame.view.phase][look], x, y, 0, width / BLOCK, depth / BLOCK, NO_TINT, 1),
    };
  });
}

const known = new WeakMap<readonly Rect[], readonly Block[]>();

/** Worked out once for each room. */
export function coverBlocks({ frame }: FightScene): readonly Block[] {
  const { cover } = frame.view.terrain;
  const blocks = known.get(cover) ?? cover.flatMap(blocksOf);
  known.set(cover, blocks);
  return blocks;
}

export function drawCoverShadows(scene: FightScene): void {
  if (!hasDecorations(scene)) return;
  for (const { left, right, bottom } of scene.frame.view.terrain.cover)
    scene.batch.draw(SHAPES.curtain, left, bottom, 0, (right - left) / UNIT, -SHADOW_DEPTH / UNIT, INK_TINT, 0.8);
}
