import type { Renderer } from "pixi.js";
import { bake, type BakedArt, type BakeStyle } from "./bake.ts";
import { Lighting } from "./lighting.ts";
import type { SceneryArt } from "./painter.ts";
import type { Tones } from "./tones.ts";

/** What one environment's scenery needs to bake and draw itself. It owns the textures that it hands out. */
export class BakeContext implements BakeStyle {
  readonly lighting = new Lighting();
  private readonly baked = new Map<SceneryArt, Map<string, BakedArt>>();

  constructor(
    readonly renderer: Renderer,
    readonly sharpness: number,
    readonly tones: Tones,
  ) {}

  /** A piece is baked once for each parallax and seed. */
  bake(piece: SceneryArt, parallax: number, seed: number, sharpness = this.sharpness): BakedArt {
    const [key, copies] = [`${parallax} ${seed}`, this.baked.get(piece) ?? new Map<string, BakedArt>()];
    const baked = copies.get(key) ?? bake(piece, parallax, seed, { sharpness, tones: this.tones });
    this.baked.set(piece, copies.set(key, baked));
    return baked;
  }

  destroy(): void {
    for (const copies of this.baked.values()) for (const { source } of copies.values()) source.destroy();
    this.baked.clear();
  }
}
