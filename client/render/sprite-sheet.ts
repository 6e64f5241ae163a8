import { CanvasSource, Mesh, MeshGeometry, Rectangle, Sprite, Texture } from "pixi.js";
import { cornersOf, trianglesOf } from "./scenery/coverage.ts";
import { trimmedRects } from "./fight/atlas/trim.ts";
import { createCanvas } from "./paths.ts";

/** A small picture, painted in white around its centre so that a tint can colour it. */
export interface SpriteArt {
  readonly width: number;
  readonly height: number;
  paint(context: CanvasRenderingContext2D): void;
}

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

export const filled = (width: number, height: number, path: () => Path2D): SpriteArt => ({
  width,
  height,
  paint: (context) => context.fill(path(), "evenodd"),
});

export const stroked = (width: number, height: number, lineWidth: number, path: () => Path2D): SpriteArt => ({
  width,
  height,
  paint(context) {
    context.lineWidth = lineWidth;
    context.stroke(path());
  },
});

export const softDot = (size: number): SpriteArt => ({
  width: size,
  height: size,
  paint(context) {
    const gradient = context.createRadialGradient(0, 0, 0, 0, 0, size / 2);
    for (const share of [0, 0.15, 0.35, 0.65, 1])
      gradient.addColorStop(share, `rgb(255 255 255 / ${(1 - share) ** 2.4})`);
    context.fillStyle = gradient;
    context.fillRect(-size / 2, -size / 2, size, size);
  },
});

/**
 * A white stroke over a dark outline, which a tint leaves dark, so that it shows against the sun as well as the night.
 */
export const outlined = (
  width: number,
  height: number,
  lineWidth: number,
  scale: number,
  path: () => Path2D,
): SpriteArt => ({
  width,
  height,
  paint(context) {
    context.scale(scale, scale);
    for (const [colour, extra] of [
      ["#14101c", 4],
      ["white", 0],
    ] as const) {
      context.strokeStyle = colour;
      context.lineWidth = (lineWidth + extra) / scale;
      context.stroke(path());
    }
  },
});
