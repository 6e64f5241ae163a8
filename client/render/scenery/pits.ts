import { Container } from "pixi.js";
import type { Span } from "../../../shared/protocol/features.ts";
import type { BakeContext } from "./bake-context.ts";
import type { SceneryArt } from "./painter.ts";
import {
  BACKDROP_WIDTH,
  baselineAt,
  BOTTOM_Y,
  groundStretch,
  HORIZON_Y,
  PIT_VIEW_DEPTH,
  QUAY_BACK,
  QUAY_FRONT,
  TILT_MARGIN,
} from "./perspective.ts";
import type { SceneryCamera } from "./scenery.ts";
import { stillSurface, type Surface } from "./surfaces.ts";

const [BACK_Y, FRONT_Y, FOOT_Y] = [baselineAt(QUAY_BACK), baselineAt(QUAY_FRONT), BOTTOM_Y + TILT_MARGIN];

/** The gaps in a lane's ground. Their sides run to the horizon, as its joints do. */
export class Pits extends Container {
  private made: { readonly inside: Surface; readonly walls: Surface } | undefined;

  constructor(
    private readonly art: { readonly inside: SceneryArt; readonly wall: SceneryArt },
    private readonly bakeContext: BakeContext,
  ) {
    super({ y: HORIZON_Y, pivot: { x: 0, y: HORIZON_Y } });
  }

  place({ cameraX, rise, worldScale }: SceneryCamera, pits: readonly Span[]): void {
    const reach = (BACKDROP_WIDTH / 2 + TILT_MARGIN) / QUAY_BACK;
    const shown = pits
      .map(({ left, right }) => ({ left: (left - cameraX) * worldScale, right: (right - cameraX) * worldScale }))
      .filter(({ left, right }) => left < reach && right > -reach);
    this.visible = shown.length > 0;
    if (!this.visible) return;
    this.scale.y = groundStretch(rise * worldScale);
    const { inside, walls } = (this.made ??= { inside: this.add(this.art.inside), walls: this.add(this.art.wall) });
    const places = shown.flatMap(openingOf);
    const scroll = (cameraX * worldScale * QUAY_BACK) % this.art.inside.width;
    const uvs = places.map((value, index) =>
      index % 2 === 0 ? (value + scroll) / this.art.inside.width : inHalf((value - BACK_Y) / PIT_VIEW_DEPTH),
    );
    inside.reshape({ places, uvs });
    // A side's wall faces the camera only from across the pit's edge.
    const edges = shown.flatMap(({ left, right }) => [...(left < 0 ? [left] : []), ...(right > 0 ? [right] : [])]);
    walls.visible = edges.length > 0;
    if (walls.visible) walls.reshape({ places: edges.flatMap(wallOf), uvs: edges.flatMap(() => WALL_UVS) });
    for (const surface of [inside, walls]) surface.relight();
  }

  private add(piece: SceneryArt): Surface {
    const baked = this.bakeContext.bake(piece, 1, 0);
    baked.source.style.addressModeU = "repeat";
    return this.addChild(stillSurface(baked, [baked.bounds], this.bakeContext.lighting, "lit"));
  }
}

/** Keeps a v clear of the other era's half of the texture. */
const inHalf = (v: number): number => 0.005 + v * 0.99;

const WALL_UVS = [0, inHalf(0), 1, inHalf(0), 1, inHalf(1), 0, inHalf(1)];

/** Two quads: the gap in the ground's top, and the gap in its front wall. */
function openingOf({ left, right }: Span): number[] {
  const [nearLeft, nearRight] = [left * QUAY_FRONT, right * QUAY_FRONT];
  return [
    ...[left * QUAY_BACK, BACK_Y, right * QUAY_BACK, BACK_Y, nearRight, FRONT_Y, nearLeft, FRONT_Y],
    ...[nearLeft, FRONT_Y, nearRight, FRONT_Y, nearRight, FOOT_Y, nearLeft, FOOT_Y],
  ];
}

function wallOf(x: number): number[] {
  const [far, near] = [x * QUAY_BACK, x * QUAY_FRONT];
  return [
    far,
    BACK_Y,
    near,
    FRONT_Y,
    near,
    FRONT_Y + PIT_VIEW_DEPTH,
    far,
    BACK_Y + PIT_VIEW_DEPTH * (QUAY_BACK / QUAY_FRONT),
  ];
}
