import { Container, type Sprite } from "pixi.js";
import { comingWave } from "../../../shared/protocol/waves.ts";
import { t } from "../../text/text.ts";
import type { Label } from "../overlay/label.ts";
import type { StageContext } from "../stage-context.ts";
import type { WidgetFactory } from "./widgets.ts";

const WIDTH = 300;
/** How far above the beat track's middle line it stands, in the HUD's px. */
const RISE = 46;

/** Names an announced wave and what its anchor will do to it, over a bar that runs out on that anchor. */
export class WaveNotice extends Container {
  private readonly title: Label;
  private readonly advice: Label;
  private readonly bar: Sprite;
  private readonly symbols: Sprite[];

  constructor(private readonly widgets: WidgetFactory) {
    super({ y: -RISE });
    widgets.band(this, 0, WIDTH + 90, 42);
    this.bar = Object.assign(widgets.band(this, 20, WIDTH, 3), { alpha: 1 });
    this.title = widgets.label(this, 0, -9, { size: 16, width: WIDTH - 80, align: "center" });
    this.advice = widgets.label(this, 0, 9, { size: 13, width: WIDTH - 70, align: "center", keepsCase: true });
    this.symbols = [-1, 1].map((side) => widgets.sprite(this, "past", side * (WIDTH / 2 - 16), 0));
  }

  draw({ frame: { view }, palette, pulse }: StageContext): void {
    const wave = comingWave(view);
    this.visible = wave !== undefined;
    if (!wave) return;
    const { era, size, announcedTick, startTick } = wave;
    const { accent } = palette.era[era];
    this.title.write(t(`hud.wave.${era}`, { size }), accent);
    this.advice.write(t(era === view.phase ? "hud.wave.flip" : "hud.wave.hold"), palette.text);
    this.bar.width = (WIDTH * (startTick - view.tick)) / (startTick - announcedTick);
    this.bar.tint = accent;
    for (const symbol of this.symbols) {
      symbol.texture = this.widgets.sheet.textures[era];
      symbol.tint = accent;
      symbol.scale.set(0.95 + pulse * 0.2);
    }
  }
}
