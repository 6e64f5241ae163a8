import { Matrix, Sprite, type Container, type Texture } from "pixi.js";
import { cssColour } from "../palette.ts";
import { createCanvas } from "../paths.ts";
import { Cache } from "./cache.ts";
import { Label } from "./label.ts";
import { Panel } from "./panel.ts";
import { TextRasterizer } from "./text-rasterizer.ts";

/** The most pixels that the overlay may be wide. */
const WIDEST = 2560;
/** The bits of a tint that the cache tells apart, so that a fading tint makes only a few copies of its sprite. */
const TINT_MASK = 0xf8f8f8;
/** The label of a texture that is solid all over. */
const SOLID = "block";
const UNMOVED = new Matrix();

/**
 * A 2D canvas over the world's, for text and the HUD. It always has the screen's own resolution, whatever the world is
 * drawn at. It paints trees of Pixi containers whose leaves are labels, panels and sprites from a `SpriteSheet`.
 */
export class OverlayCanvas {
  readonly rasterizer = new TextRasterizer();
  readonly canvas = document.createElement("canvas");
  private readonly context: CanvasRenderingContext2D;
  private readonly marks = new Cache<HTMLCanvasElement>(200);
  /** The transform at each depth of the tree. The first takes CSS px to pixels. */
  private readonly transforms = [new Matrix()];

  constructor() {
    const context = this.canvas.getContext("2d");
    if (!context) throw new Error("The browser refused a 2D canvas");
    this.context = context;
  }

  /** In CSS px. */
  resize(width: number, height: number): void {
    const density = Math.min(devicePixelRatio, WIDEST / width);
    this.canvas.width = Math.max(1, Math.round(width * density));
    this.canvas.height = Math.max(1, Math.round(height * density));
    this.transforms[0]?.identity().scale(density, density);
  }

  /** `root` is in CSS px. */
  render(root: Container): void {
    const { context, canvas } = this;
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    this.visit(root, 1, 1);
  }

  private visit(node: Container, depth: number, outerAlpha: number): void {
    const alpha = outerAlpha * node.alpha;
    const outer = this.transforms[depth - 1];
    if (!node.visible || alpha <= 0 || !outer) return;
    node.updateLocalTransform();
    const transform = (this.transforms[depth] ??= new Matrix()).appendFrom(node.localTransform, outer);
    if (node instanceof Label) this.paintLabel(node, transform, alpha);
    else if (node instanceof Sprite) this.paintSprite(node, transform, alpha);
    else if (node instanceof Panel) this.prepareContext(transform, alpha, node.tint).fill(node.outline);
    for (const child of node.children) this.visit(child, depth + 1, alpha);
  }

  private prepareContext({ a, b, c, d, tx, ty }: Matrix, alpha: number, tint?: number): CanvasRenderingContext2D {
    const { context } = this;
    context.setTransform(a, b, c, d, tx, ty);
    context.globalAlpha = Math.min(1, alpha);
    if (tint !== undefined) context.fillStyle = cssColour(tint);
    return context;
  }

  /** A label is copied pixel for pixel, so it is never blurred. */
  private paintLabel({ text, face, tint, middle }: Label, { a, tx, ty }: Matrix, alpha: number): void {
    if (text === "" || a * face.size < 1) return;
    const line = this.rasterizer.rasterize(text, face, tint, a);
    const [x, y] = [tx + middle * a - line.width / 2, ty - line.height / 2];
    this.prepareContext(UNMOVED, alpha).drawImage(line, Math.round(x), Math.round(y));
  }

  private paintSprite({ texture, anchor, tint }: Sprite, transform: Matrix, alpha: number): void {
    const { width, height } = texture.frame;
    const [x, y] = [-anchor.x * width, -anchor.y * height];
    if (texture.label === SOLID) return this.prepareContext(transform, alpha, tint).fillRect(x, y, width, height);
    const mark = this.marks.get(`${texture.uid} ${tint & TINT_MASK}`, () => tinted(texture, tint));
    this.prepareContext(transform, alpha).drawImage(mark, x, y, width, height);
  }
}

function tinted({ source, frame }: Texture, tint: number): HTMLCanvasElement {
  const { resolution } = source;
  const sheet = createCanvas(frame.width * resolution, frame.height * resolution);
  sheet.drawImage(source.resource as HTMLCanvasElement, -frame.x * resolution, -frame.y * resolution);
  const image = sheet.getImageData(0, 0, sheet.canvas.width, sheet.canvas.height);
  const factors = [tint >> 16, (tint >> 8) & 0xff, tint & 0xff, 0xff];
  image.data.set(image.data.map((value, index) => (value * (factors[index & 3] ?? 0)) / 0xff));
  sheet.putImageData(image, 0, 0);
  return sheet.canvas;
}
