import { Container } from "pixi.js";
import type { Point, Rect } from "../../../shared/protocol/space.ts";
import { tileOver } from "../arena/tiling.ts";
import type { StageContext } from "../stage-context.ts";
import type { BakeContext } from "./bake-context.ts";
import { quadsOf, type BakedArt } from "./bake.ts";
import type { SceneryArt } from "./painter.ts";
import { stillSurface, type Surface } from "./surfaces.ts";

/** Draws pieces of scenery anew in each frame, from back to front and in world px. Each is baked once, in both eras. */
export interface PieceBatch {
  /** Scales a piece about its origin, turns it clockwise by `turn` radians, and puts its origin at (x, y). */
  draw(piece: SceneryArt, x: number, y: number, pose?: { turn?: number; scaleX?: number; scaleY?: number }): void;
  /** Covers an area with copies, edge to edge. One has its origin at `origin`, so moving that scrolls them. */
  tile(piece: SceneryArt, area: Rect, origin: Point, style?: { isMirrored?: boolean; isOpaque?: boolean }): void;
}

/** A piece's surfaces, of which the first `used` are in this frame. */
interface Pool {
  readonly baked: BakedArt;
  readonly surfaces: Surface[];
  used: number;
  /** It becomes false once any copy has been turned or scaled, since they share a texture and so a way of reading it. */
  isStill: boolean;
}

const faceOf = (piece: SceneryArt & { readonly face?: Rect }): Rect =>
  piece.face ?? { left: -piece.width / 2, right: piece.width / 2, top: -piece.height, bottom: piece.below ?? 0 };

export class PieceLayer extends Container implements PieceBatch {
  private readonly pools = { whole: new Map<SceneryArt, Pool>(), tiled: new Map<SceneryArt, Pool>() };
  private drawn: Surface[] = [];
  private seen: Pick<StageContext, "visibleRect" | "density"> = {
    visibleRect: { left: 0, right: 0, top: 0, bottom: 0 },
    density: 1,
  };

  constructor(
    private readonly bakeContext: BakeContext,
    private readonly isTilted: boolean,
  ) {
    super();
  }

  /** Shows what `paint` draws, in place of the last frame's pieces. */
  show(context: StageContext, paint: (pieces: PieceBatch) => void): void {
    this.seen = context;
    this.drawn = [];
    for (const pools of Object.values(this.pools)) for (const pool of pools.values()) pool.used = 0;
    paint(this);
    const { drawn, children } = this;
    if (drawn.length === children.length && drawn.every((surface, index) => surface === children[index])) return;
    this.removeChildren();
    for (const surface of drawn) this.addChild(surface);
  }

  draw(piece: SceneryArt, x: number, y: number, { turn = 0, scaleX = 1, scaleY = 1 } = {}): void {
    const { left, right, top, bottom } = this.seen.visibleRect;
    const size = Math.max(Math.abs(scaleX), Math.abs(scaleY));
    const reach = Math.hypot(piece.width / 2, Math.max(piece.height, piece.below ?? 0)) * size;
    if (x < left - reach || x > right + reach || y < top - reach || y > bottom + reach) return;
    const surface = this.take(piece, "whole", turn === 0 && Math.abs(scaleX) === 1 && scaleY === 1);
    surface.position.set(x, y);
    surface.scale.set(scaleX, scaleY);
    surface.rotation = turn;
  }

  tile(piece: SceneryArt, area: Rect, origin: Point, { isMirrored = false, isOpaque = false } = {}): void {
    const { visibleRect } = this.seen;
    const [left, right] = [Math.max(area.left, visibleRect.left), Math.min(area.right, visibleRect.right)];
    const [top, bottom] = [Math.max(area.top, visibleRect.top), Math.min(area.bottom, visibleRect.bottom)];
    if (left >= right || top >= bottom) return;
    const [from, to] = isMirrored ? [origin.x - right, origin.x - left] : [left - origin.x, right - origin.x];
    const shown = { left: from, right: to, top: top - origin.y, bottom: bottom - origin.y };
    const surface = this.take(piece, "tiled", true);
    surface.reshape(quadsOf(surface.baked, tileOver(shown, faceOf(piece), { x: 0, y: 0 })));
    surface.position.copyFrom(origin);
    surface.scale.x = isMirrored ? -1 : 1;
    surface.blendMode = isOpaque ? "none" : "normal";
  }

  override destroy(): void {
    this.removeChildren();
    for (const pools of Object.values(this.pools))
      for (const { surfaces } of pools.values()) for (const surface of surfaces) surface.destroy();
    super.destroy();
  }

  private take(piece: SceneryArt, use: keyof PieceLayer["pools"], isStill: boolean): Surface {
    const { bakeContext } = this;
    const pools = this.pools[use];
    const pool = pools.get(piece) ?? {
      baked: bakeContext.bake(piece, 1, 0),
      surfaces: [],
      used: 0,
      isStill: !this.isTilted,
    };
    const { baked, surfaces } = pool;
    pools.set(piece, pool);
    pool.isStill &&= isStill;
    const surface = (surfaces[pool.used++] ??= stillSurface(
      baked,
      use === "whole" ? baked.painted() : [baked.bounds],
      bakeContext.lighting,
      "lit",
    ));
    surface.fit(this.seen.density, pool.isStill);
    surface.relight();
    this.drawn.push(surface);
    return surface;
  }
}
