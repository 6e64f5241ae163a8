import { Container, type Sprite } from "pixi.js";
import { DIM, type WidgetFactory } from "../hud/widgets.ts";

/** A ring of marks on the floor, which light up clockwise from the top as it charges. */
export class Pad extends Container {
  readonly marks: readonly Sprite[];

  constructor(widgets: WidgetFactory, count = 28) {
    super();
    this.marks = Array.from({ length: count }, (_, index) => {
      const mark = widgets.sprite(this, "block");
      mark.rotation = (index / count) * Math.PI * 2;
      return mark;
    });
  }

  /** `colour` is undefined while the pad is inactive. */
  show(radius: number, colour: number | undefined, charge = 0): void {
    this.marks.forEach((mark, index) => {
      const isLit = index < charge * this.marks.length;
      mark.position.set(Math.sin(mark.rotation) * radius, -Math.cos(mark.rotation) * radius);
      mark.setSize(isLit ? 16 : 11, isLit ? 9 : 3.5);
      mark.tint = isLit ? 0xffffff : (colour ?? DIM);
      mark.alpha = colour === undefined ? 0.3 : 0.9;
    });
  }
}
