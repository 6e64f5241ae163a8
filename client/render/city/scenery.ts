import { Container, type Renderer } from "pixi.js";
import { bake } from "./bake.ts";
import type { Piece } from "./brush.ts";
import type { Lighting } from "./lighting.ts";
import { BACKDROP_WIDTH, baselineAt, QUAY_BACK } from "./perspective.ts";
import { rippledSurface, stillSurface, type Ripple, type Surface } from "./surfaces.ts";

const WATER: Ripple = { sway: 1, growth: 0.07, wavelength: 5.5, wavesPerSecond: 0.7, alpha: 1, reach: Infinity };
const CLOTH: Ripple = { sway: 0, growth: 0.045, wavelength: 110, wavesPerSecond: 0.5, alpha: 1, reach: Infinity };
/** How much of a piece's height is mirrored in the water, and how much it is foreshortened there. */
const MIRRORED_HEIGHT = 150;
const MIRROR_SQUASH = 0.55;

export interface Placement {
  readonly piece: Piece;
  readonly parallax: number;
  /** The camera's x at which it stands in the middle of the screen. */
  readonly x: number;
  /** Above its baseline, in px. */
  readonly lift?: number;
  /** `standing`, the default, keeps the beat and has a reflection. `flat` has neither. */
  readonly look?: "standing" | "flat" | "hanging" | "water" | "cloth";
  /** Moves it from its place, given the song's time in beats. */
  readonly animate?: (body: Container, beats: number) => void;
}

/** What the city's layers need to draw themselves. */
export interface Studio {
  readonly renderer: Renderer;
  readonly lighting: Lighting;
  /** Texels per px for the nearest scenery. */
  readonly sharpness: number;
}

/** One placed piece. It is baked when it is first needed, or ahead of that by `prepare`. */
export class Scenery extends Container {
  private body: Surface | undefined;
  private reflection: Surface | undefined;

  constructor(
    private readonly placement: Placement,
    private readonly studio: Studio,
  ) {
    super({ y: baselineAt(placement.parallax) - (placement.lift ?? 0) });
  }

  get isPrepared(): boolean {
    return this.body !== undefined;
  }

  prepare(): Surface {
    const { piece, parallax, x, look = "standing" } = this.placement;
    const { renderer, lighting, sharpness } = this.studio;
    const baked = bake(piece, parallax, x, sharpness);
    renderer.texture.initSource(baked.source);
    if (look === "standing") {
      const onQuay = parallax >= QUAY_BACK;
      const room = onQuay ? Infinity : (baselineAt(QUAY_BACK) - baselineAt(parallax)) / MIRROR_SQUASH;
      const reach = Math.min(MIRRORED_HEIGHT, piece.height);
      const part = { ...baked.bounds, top: -Math.min(room, reach), bottom: 0 };
      const ripple = onQuay
        ? { ...WATER, sway: 0.2, growth: 0.02, wavesPerSecond: 0.1, alpha: 0.5, reach: reach * 0.8 }
        : { ...WATER, wavelength: 9, growth: 0.05, alpha: 0.8, reach };
      this.reflection = this.addChild(rippledSurface(baked, lighting, part, ripple));
      this.reflection.scale.y = -MIRROR_SQUASH;
    }
    this.body = this.addChild(
      look === "water" || look === "cloth"
        ? rippledSurface(baked, lighting, baked.bounds, look === "water" ? WATER : CLOTH)
        : stillSurface(baked, lighting, look === "flat" ? "plain" : "lit"),
    );
    return this.body;
  }

  /** `cameraX` and the placement's x are in world px, of which `worldScale` make one of the city's. */
  place(cameraX: number, worldScale: number, beats: number, reflections: boolean): void {
    const { piece, parallax, x, animate } = this.placement;
    this.x = (x - cameraX) * parallax * worldScale;
    this.visible = Math.abs(this.x) < (BACKDROP_WIDTH + piece.width) / 2;
    if (!this.visible) return;
    const body = this.body ?? this.prepare();
    animate?.(body, beats);
    if (this.reflection) this.reflection.visible = reflections;
  }
}
