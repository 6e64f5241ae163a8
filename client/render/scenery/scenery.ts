import { Container, type Renderer } from "pixi.js";
import type { Rect } from "../../../shared/protocol/view.ts";
import type { QualityLevel } from "../quality.ts";
import { bake, type BakedArt } from "./bake.ts";
import type { SceneryArt } from "./painter.ts";
import type { Lighting } from "./lighting.ts";
import { BACKDROP_WIDTH, baselineAt, QUAY_BACK } from "./perspective.ts";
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

export interface Placement {
  readonly piece: SceneryArt;
  readonly parallax: number;
  /** The camera's x at which it stands in the middle of the screen. */
  readonly x: number;
  /** Its height above its baseline, in px. */
  readonly lift?: number;
  /**
   * `standing`, the default, has lights that pulse on the beat, and a reflection. `hanging` has only the lights, and
   * `flat` has neither.
   */
  readonly look?: "standing" | "hanging" | "flat" | "sky" | "water" | "cloth";
  /** It is left out at low quality. */
  readonly isDecoration?: boolean;
  /** Moves it from its place, given the song's time in beats and in bars. */
  readonly animate?: (body: Container, beats: number, bars: number) => void;
  /** It comes round again along a lane that is longer than the stretch that it was composed for. */
  readonly repeats?: boolean;
}

/** What scenery needs to bake and draw itself. */
export interface BakeContext {
  readonly renderer: Renderer;
  readonly lighting: Lighting;
  /** Texels per px. */
  readonly sharpness: number;
}

/** Where the camera is in one frame. `worldScale` is the scenery px in one world px. */
export interface SceneryCamera {
  readonly cameraX: number;
  readonly worldScale: number;
  /** The canvas's pixels in one scenery px. */
  readonly density: number;
  readonly beats: number;
  readonly bars: number;
  readonly quality: QualityLevel;
}

/** One placed piece of scenery. It is baked when it is first needed, or ahead of that by `prepare`. */
export class Scenery extends Container {
  private body: Surface | undefined;
  private reflection: Surface | undefined;

  constructor(
    private readonly placement: Placement,
    private readonly bakeContext: BakeContext,
  ) {
    super({ y: baselineAt(placement.parallax) - (placement.lift ?? 0) });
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
    return !this.placement.animate && this.placement.look !== "cloth";
  }

  private build(): Surface {
    const { piece, parallax, x, look = "standing" } = this.placement;
    const { lighting, sharpness } = this.bakeContext;
    const baked = bake(piece, parallax, x, sharpness);
    const isOpaque = look === "sky" || look === "water";
    const parts = isOpaque || look === "cloth" ? [baked.bounds] : baked.painted();
    if (look === "standing") this.reflection = this.addChild(this.reflect(baked, parts));
    this.body = this.addChild(
      look === "water" || look === "cloth"
        ? rippledSurface(baked, parts, lighting, look === "water" ? WATER : CLOTH)
        : stillSurface(baked, parts, lighting, look === "flat" || look === "sky" ? "plain" : "lit"),
    );
    if (isOpaque) this.body.blendMode = "none";
    return this.body;
  }

  /** `x` overrides the placement's own. */
  place({ cameraX, worldScale, density, beats, bars, quality }: SceneryCamera, x = this.placement.x): void {
    const { piece, parallax, animate, isDecoration, repeats } = this.placement;
    const period = COMPOSED_LENGTH + REPEAT_GAP / parallax;
    const away = x - cameraX;
    this.x = (repeats && parallax > 0 ? away - period * Math.round(away / period) : away) * parallax * worldScale;
    this.visible = Math.abs(this.x) < (BACKDROP_WIDTH + piece.width) / 2 && (quality.decorations || !isDecoration);
    if (!this.visible) return;
    const body = this.body ?? this.build();
    body.fit(density, this.isStill);
    body.relight();
    animate?.(body, beats, bars);
    if (!this.reflection) return;
    this.reflection.visible = quality.decorations;
    this.reflection.fit(density, this.isStill);
    this.reflection.relight();
  }

  private reflect(baked: BakedArt, parts: readonly Rect[]): Surface {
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
