import { Container, type Sprite } from "pixi.js";
import { NEVER } from "../../../shared/time/ticks.ts";
import { t } from "../../text/text.ts";
import { beatsSince } from "../beats.ts";
import { fraction } from "../fight/easing.ts";
import type { Label } from "../overlay/label.ts";
import type { StageContext } from "../stage-context.ts";
import { INK, type WidgetFactory } from "./widgets.ts";

/** Shows the count-in with its "Go", and the countdown before a party is pulled through the gate. */
export class Countdown extends Container {
  private readonly dial = this.addChild(new Container());
  private readonly outline: Sprite;
  private readonly figure: Label;
  private readonly caption: Label;
  private countedAtBeat = -Infinity;
  private runKey: string | undefined;

  constructor(widgets: WidgetFactory) {
    super();
    Object.assign(widgets.sprite(this.dial, "bigPip"), { tint: INK, alpha: 0.7 });
    this.outline = widgets.sprite(this.dial, "bigTarget");
    this.figure = widgets.label(this.dial, 0, 0, { size: 58, width: 110, align: "center" });
    this.caption = widgets.label(this, 0, 62, { size: 15, width: 260, align: "center" });
  }

  draw({ frame, palette, beats }: StageContext): void {
    const { view, countIn, runKey, tempo } = frame;
    const { gate } = view;
    const isWaiting = gate !== undefined && gate.drawTick !== NEVER && view.heroes.some((hero) => hero.x < gate.x);
    if (runKey !== this.runKey) this.countedAtBeat = -Infinity;
    this.runKey = runKey;
    if (countIn > 0) this.countedAtBeat = beats + countIn;
    const sinceCount = beats - this.countedAtBeat;
    const left =
      countIn > 0 ? Math.min(countIn, tempo.countInBeats) : isWaiting ? -beatsSince(frame, gate.drawTick) : -sinceCount;
    this.visible = left > -1 && (countIn > 0 || isWaiting || sinceCount > -0.5);
    if (!this.visible) return;
    const age = fraction(-left);
    const isGate = isWaiting && countIn <= 0;
    this.figure.write(left > 0 ? String(Math.ceil(left)) : t("hud.go"), palette.text);
    this.caption.write(isGate ? t("hud.drawThrough") : "", palette.text);
    this.outline.tint = isGate ? palette.gate.locked : palette.era[view.phase].accent;
    this.outline.scale.set(1 + (1 - (1 - age) ** 4) * 0.14);
    this.dial.scale.set((isGate ? 0.6 : 1) * (1 + (1 - age) ** 6 * 0.3));
    this.alpha = left > 0 ? 1 : 1 - age ** 2;
  }
}
