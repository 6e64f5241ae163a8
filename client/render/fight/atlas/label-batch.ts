import { Container } from "pixi.js";
import { Label } from "../../overlay/label.ts";
import type { TextRasterizer } from "../../overlay/text-rasterizer.ts";
import type { TextBatch, TextKind } from "../batch.ts";

/**
 * Lengths are in px. A style is enlarged by the sign scale raised to `growth`, which is lowest for digits because they
 * are large already.
 */
const TEXT_STYLES: Readonly<Record<TextKind, { size: number; width: number; outline: number; growth: number }>> = {
  name: { size: 11, width: 90, outline: 1.6, growth: 1 },
  word: { size: 16, width: 140, outline: 2.2, growth: 0.8 },
  digit: { size: 32, width: 32, outline: 3.6, growth: 0.7 },
};

/** The fight's text, as labels that are pooled and laid out afresh each frame. */
export class LabelBatch extends Container implements TextBatch {
  private readonly pools: Record<TextKind, Label[]> = { digit: [], name: [], word: [] };
  private readonly counts: Record<TextKind, number> = { digit: 0, name: 0, word: 0 };
  private signScale = 1;

  constructor(private readonly rasterizer: TextRasterizer) {
    super();
  }

  begin(signScale: number): void {
    this.signScale = signScale;
    Object.assign(this.counts, { digit: 0, name: 0, word: 0 });
    for (const label of this.children) label.visible = false;
  }

  write(text: string, kind: TextKind, x: number, y: number, scale: number, tint: number, alpha: number): void {
    const label = this.nextLabel(kind);
    this.counts[kind]++;
    label.write(text, tint);
    label.position.set(x, y);
    label.scale.set(scale * this.signScale ** TEXT_STYLES[kind].growth);
    label.alpha = alpha;
  }

  widthOf(text: string, kind: TextKind): number {
    const { face } = this.nextLabel(kind);
    return Math.min(face.width, this.rasterizer.measure(text, face)) * this.signScale ** TEXT_STYLES[kind].growth;
  }

  private nextLabel(kind: TextKind): Label {
    return (this.pools[kind][this.counts[kind]] ??= this.addChild(
      new Label(this.rasterizer, { ...TEXT_STYLES[kind], align: "center", keepsCase: true }),
    ));
  }
}
