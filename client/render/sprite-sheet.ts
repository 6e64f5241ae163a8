import { CanvasSource, Mesh, MeshGeometry, Rectangle, Sprite, Texture } from "pixi.js";
import { cornersOf, trianglesOf } from "./scenery/coverage.ts";
import { trimmedRects } from "./fight/atlas/trim.ts";
import { createCanvas } from "./paths.ts";
import type { SpriteArt } from "./sprite-art.ts";

const SHEET_WIDTH = 640;
const GUTTER = 2;

/** Small pictures baked side by side into one texture, so that their sprites draw in one batch. */
export class SpriteSheet<Name extends string> {
  readonly source: CanvasSource;
  private readonly sheet: CanvasRenderingContext2D;
  readonly textures: Record<Name, Texture>;

  /** `sharpness` is in texels per px. */
  constructor(sprites: Record<Name, SpriteArt>, sharpness: number) {
    let [x, y, bottom] = [GUTTER, GUTTER, 0];
    const placed = Object.entries<SpriteArt>(sprites).map(([name, sprite]) => {
      if (x + sprite.width + GUTTER > SHEET_WIDTH) [x, y] = [GUTTER, bottom];
      const frame = new Rectangle(x, y, sprite.width, sprite.height);
      x += sprite.width + GUTTER;
      bottom = Math.max(bottom, y + sprite.height + GUTTER);
      return { name, sprite, frame };
    });
    const sheet = (this.sheet = createCanvas(SHEET_WIDTH * sharpness, bottom * sharpness));
    Object.assign(sheet, { fillStyle: "white", strokeStyle: "white", lineCap: "round", lineJoin: "round" });
    for (const { sprite, frame } of placed) {
      sheet.save();
      sheet.scale(sharpness, sharpness);
      sheet.translate(frame.x + frame.width / 2, frame.y + frame.height / 2);
      sprite.paint(sheet);
      sheet.restore();
    }
    this.source = new CanvasSource({ resource: sheet.canvas });
    // If a fractional resolution is given to the constructor, the size can round differently, and Pixi then resizes the
    // canvas, which wipes it.
    this.source.resolution = sharpness;
    const textures = placed.map(({ name, frame }) => [name, new Texture({ source: this.source, frame, label: name })]);
    this.textures = Object.fromEntries(textures) as Record<Name, Texture>;
  }

  sprite(name: Name, x = 0, y = 0): Sprite {
    return new Sprite({ texture: this.textures[name], anchor: 0.5, x, y });
  }

  /** Like a sprite, but without its clear parts. It is for a large picture that is round or hollow. */
  cutOut(name: Name): Mesh {
    const texture = this.textures[name];
    const { x, y, width, height } = texture.frame;
    const { resolution } = this.source;
    const pixels = this.sheet.getImageData(x * resolution, y * resolution, width * resolution, height * resolution);
    const pieces = trimmedRects(pixels);
    const uvs = cornersOf(pieces).map((texel, index) => texel / (index % 2 === 0 ? pixels.width : pixels.height));
    const geometry = new MeshGeometry({
      uvs: new Float32Array(uvs),
      positions: new Float32Array(uvs.map((share, index) => (share - 0.5) * (index % 2 === 0 ? width : height))),
      indices: new Uint32Array(trianglesOf(pieces.length)),
    });
    return new Mesh({ geometry, texture });
  }
}
