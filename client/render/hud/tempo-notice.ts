import { Container, type Sprite } from "pixi.js";
import { clamp } from "../../../shared/space/geometry.ts";
import { comingChange } from "../../../shared/time/tempo-changes.ts";
import { t } from "../../text/text.ts";
import type { Label } from "../overlay/label.ts";
import type { StageContext } from "../stage-context.ts";
import type { WidgetFactory } from "./widgets.ts";

const WIDTH = 300;
/** The bar under the words is full so many beats before the change. */
const FULL_BEATS = 8;

/** Says that the tempo is about to change, over a bar that runs out on the beat on which it does. */
export class TempoNotice extends Container {
  private readonly words: Label;
  private readonly bar: Sprite;
  private readonly arrows: Sprite[];

  constructor(widgets: WidgetFactory) {
    super();
    widgets.band(this, 0, WIDTH + 80, 30);
    this.bar = Object.assign(widgets.band(this, 14, WIDTH, 3), { alpha: 1 });
    this.words = widgets.label(this, 0, 0, { size: 18, width: WIDTH - 70, align: "center" });
    this.arrows = [-1, 1].map((side) => widgets.sprite(this, "dash", side * (WIDTH / 2 - 20), 0));
  }

  draw({ frame: { view, tempo }, palette, beats, pulse }: StageContext): void {
    const change = comingChange(view.timingPoints, beats);
    this.visible = change !== undefined && !view.outcome;
    if (!change) return;
    const isFaster = tempo.beatMs(change.beat) < tempo.beatMs(change.beat - 1);
    this.words.write(t(isFaster ? "hud.faster" : "hud.slower", { bpm: Math.round(change.bpm) }), palette.text);
    this.bar.width = WIDTH * clamp((change.beat - beats) / FULL_BEATS, 0, 1);
    this.bar.tint = palette.groove;
    for (const arrow of this.arrows) {
      arrow.tint = palette.groove;
      arrow.rotation = ((isFaster ? -1 : 1) * Math.PI) / 2;
      arrow.scale.set(0.9 + pulse * 0.3);
    }
  }
}
