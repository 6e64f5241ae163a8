import { Container } from "pixi.js";
import { Label } from "../../overlay/label.ts";
import type { Type } from "../../overlay/type.ts";
import type { Pen, Voice } from "../brush.ts";

/** In px. `growth` is the power of the sign scale by which it is enlarged: digits are large to begin with. */
const VOICES: Readonly<Record<Voice, { size: number; width: number; outline: number; growth: number }>> = {
  name: { size: 11, width: 90, outline: 1.6, growth: 1 },
  word: { size: 16, width: 140, outline: 2.2, growth: 0.8 },
  digit: { size: 32, width: 32, outline: 3.6, growth: 0.7 },
};

/** The fight's text, as labels that are pooled and laid out afresh each frame. */
export class Lettering extends Container implements Pen {
  private readonly pools: Record<Voice, Label[]> = { digit: [], name: [], word: [] };
  private readonly counts: Record<Voice, number> = { digit: 0, name: 0, word: 0 };
  private signScale = 1;

  constructor(private readonly type: Type) {
    super();
  }

  begin(signScale: number): void {
    this.signScale = signScale;
    Object.assign(this.counts, { digit: 0, name: 0, word: 0 });
    for (const label of this.children) label.visible = false;
  }

  write(text: string, voice: Voice, x: number, y: number, scale: number, tint: number, alpha: number): void {
    const label = this.nextLabel(voice);
    this.counts[voice]++;
    label.write(text, tint);
    label.position.set(x, y);
    label.scale.set(scale * this.signScale ** VOICES[voice].growth);
    label.alpha = alpha;
  }

  widthOf(text: string, voice: Voice): number {
    const { face } = this.nextLabel(voice);
    return Math.min(face.width, this.type.measure(text, face)) * this.signScale ** VOICES[voice].growth;
  }

  private nextLabel(voice: Voice): Label {
    return (this.pools[voice][this.counts[voice]] ??= this.addChild(
      new Label(this.type, { ...VOICES[voice], align: "center", keepsCase: true }),
    ));
  }
}
