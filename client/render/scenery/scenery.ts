import { Container } from "pixi.js";
import type { Rect } from "../../../shared/protocol/space.ts";
import type { StageContext } from "../stage-context.ts";
import type { BakeContext } from "./bake-context.ts";
import type { BakedArt, Region } from "./bake.ts";
import type { SceneryArt } from "./painter.ts";
import {
  BACKDROP_WIDTH,
  baselineAt,
  BOTTOM_Y,
  groundStretch,
  HORIZON_Y,
  QUAY_BACK,
  TILT_MARGIN,
  ZENITH_Y,
} from "./perspective.ts";
import type { Placement } from "./placement.ts";
import { rippledSurface, stillSurface, type Ripple, type Surface } from "./surfaces.ts";

const WATER: Ripple = { sway: 1, growth: 0.07, wavelength: 5.5, wavesPerSecond: 0.7, alpha: 1, reach: Infinity };
export const CLOTH: Ripple = {
  sway: 0,
  growth: 0.045,
  wavelength: 110,
  wavesPerSecond: 0.5,
  alpha: 1,
  reach: Infinity,
};
const IN_WATER: Ripple = { sway: 0.6, growth: 0.045, wavelength: 7, wavesPerSecond: 0.7, alpha: 0.85, reach: 130 };
export const ON_QUAY: Ripple = {
  sway: 0.2,
  growth: 0.015,
  wavelength: 6,
  wavesPerSecond: 0.1,
  alpha: 0.45,
  reach: 110,
};
/** How much a reflection is foreshortened. */
export const MIRROR_SQUASH = 0.55;

/** The lane's scenery is composed for a camera that travels this far. A repeat is this much further off on the screen, so none shows within that stretch. In px. */
const COMPOSED_LENGTH = 3400;
const REPEAT_GAP = 1500;

/** Where the camera is in one frame. `worldScale` is the scenery px in one world px. */
export interface SceneryCamera {
  readonly context: StageContext;
  readonly cameraX: number;
  /** How far it is above its place over the ground, in world px. */
  readonly rise: number;
  readonly worldScale: number;
  /** The canvas's pixels in one scenery px. */
  readonly density: number;
}

/** The copy that is nearest to 0, of a place that comes round with this period. */
const nearest = (place: number, period: number | undefined): number =>
  period ? place - period * Math.round(place / period) : place;

/** The offsets of enough copies to cover `from` to `to`, when the middle one is within half a period of 0. */
function offsetsOver(from: number, to: number, period: number | undefined): number[] {
  if (!period) return [0];
  const [first, last] = [Math.floor(from / period), Math.ceil(to / period)];
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * period);
}

function copiesOf(parts: readonly Rect[], { piece, every = {} }: Placement): Region[] {
  const reach = (BACKDROP_WIDTH + piece.width) / 2;
  const ys = offsetsOver(ZENITH_Y - (piece.below ?? 0), BOTTOM_Y + piece.height, every.y);
  return offsetsOver(-reach, reach, every.x).flatMap((x) =>
    ys.flatMap((y) => parts.map((part) => ({ ...part, at: { x, y } }))),
  );
}

/** One placed piece of scenery. It is baked when it is first needed, or ahead of that by `prepare`. */
export class Scenery extends Container {
  private body: Surface | undefined;
  private reflection: Surface | undefined;

  /** `isTilted` says that the layer which holds it turns. */
  constructor(
    private readonly placement: Placement,
    private readonly bakeContext: BakeContext,
    private readonly isTilted = false,
  ) {
    super();
  }

  get isPrepared(): boolean {
    return this.body !== undefined;
  }

  /** Bakes the piece and uploads it to the GPU, while it is not yet visible. */
  prepare(density: number): void {
    const body = this.build();
    body.fit(density, this.isStill);
    this.bakeContext.renderer.texture.initSource(body.baked.source);
  }

  private get isStill(): boolean {
    return !this.isTilted && !this.placement.animate && this.placement.look !== "cloth";
  }

  private build(): Surface {
    const { piece, parallax, x, seed = x, look = "standing" } = this.placement;
    const { lighting } = this.bakeContext;
    const baked = this.bakeContext.bake(piece, parallax, seed);
    const isOpaque = look === "sky" || look === "water" || look === "wall";
    const parts = copiesOf(isOpaque || look === "cloth" ? [baked.bounds] : baked.painted(), this.placement);
    if (look === "standing") this.reflection = this.addChild(this.reflect(baked, parts));
    this.body = this.addChild(
      look === "water" || look === "cloth"
        ? rippledSurface(baked, parts, lighting, look === "water" ? WATER : CLOTH)
        : stillSurface(baked, parts, lighting, look === "flat" || look === "sky" ? "plain" : "lit"),
    );
    if (isOpaque) this.body.blendMode = "none";
    return this.body;
  }

  /** `x` and `z` override the placement's own. */
  place(camera: SceneryCamera, x = this.placement.x, z = this.placement.z ?? 0): void {
    const { piece, animate, isDecoration, shows } = this.placement;
    const { context, density } = camera;
    const { frame, beats, quality } = context;
    this.moveTo(camera, x, z);
    this.visible = this.isNearScreen(piece) && (quality.decorations || !isDecoration) && (shows?.(context) ?? true);
    if (!this.visible) return;
    const body = this.body ?? this.build();
    body.fit(density, this.isStill);
    body.relight();
    animate?.(body, beats, beats / frame.tempo.beatsPerBar, context);
    if (!this.reflection) return;
    this.reflection.visible = quality.decorations;
    this.reflection.fit(density, this.isStill);
    this.reflection.relight();
  }

  private moveTo({ cameraX, rise, worldScale }: SceneryCamera, x: number, z: number): void {
    const { piece, parallax, climb = parallax, lift = 0, look, repeats, every } = this.placement;
    const period = repeats && parallax > 0 ? COMPOSED_LENGTH + REPEAT_GAP / parallax : undefined;
    const y = baselineAt(parallax) - lift;
    this.x = nearest(nearest(x - cameraX, period) * parallax * worldScale, every?.x);
    this.y = nearest(y + (rise - z) * climb * worldScale, every?.y);
    if (look !== "water") return;
    const stretch = groundStretch(rise * worldScale);
    this.y = HORIZON_Y + (y - HORIZON_Y) * stretch;
    // It spreads no further than the foot of the screen, which would only coarsen it.
    this.scale.y = Math.min(stretch, Math.max(1, (BOTTOM_Y - this.y) / (piece.below ?? 1)));
  }

  private isNearScreen({ width, height, below = 0 }: SceneryArt): boolean {
    const { x, y } = this;
    const { every } = this.placement;
    const isAcross = every?.x !== undefined || Math.abs(x) < (BACKDROP_WIDTH + width) / 2;
    return isAcross && (every?.y !== undefined || (y + below > ZENITH_Y && y - height < BOTTOM_Y + TILT_MARGIN));
  }

  private reflect(baked: BakedArt, parts: readonly Region[]): Surface {
    const { parallax } = this.placement;
    const ripple = parallax >= QUAY_BACK ? ON_QUAY : IN_WATER;
    const room = parallax >= QUAY_BACK ? Infinity : (baselineAt(QUAY_BACK) - baselineAt(parallax)) / MIRROR_SQUASH;
    const top = -Math.min(room, ripple.reach);

    const mirrored = parts
      .filter((part) => part.bottom > top && part.top < 0)
      .map((part) => ({ ...part, top: Math.max(top, part.top), bottom: Math.min(0, part.bottom) }));
    const reflection = rippledSurface(baked, mirrored, this.bakeContext.lighting, ripple);
    reflection.scale.y = -MIRROR_SQUASH;
    return reflection;
  }
}
