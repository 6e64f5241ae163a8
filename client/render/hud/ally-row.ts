import { Container, type Sprite } from "pixi.js";
import { isDown } from "../../../shared/hero/status.ts";
import type { HeroView } from "../../../shared/protocol/actors.ts";
import { nameInSeat } from "../../text/seat-name.ts";
import { t } from "../../text/text.ts";
import { revivalShare } from "../beats.ts";
import type { Label } from "../overlay/label.ts";
import { seatColour } from "../palette.ts";
import type { StageContext } from "../stage-context.ts";
import { ALLY_ROW, type HudSize } from "./layout.ts";
import { badgeOf } from "./sprites.ts";
import { MUTED, ProgressBar, type WidgetFactory } from "./widgets.ts";

/** Shows another hero's HP, or how far their revival has got. */
export class AllyRow extends Container {
  private readonly badge: Sprite;
  private readonly title: Label;
  private readonly status: Label;
  private readonly bar: ProgressBar;

  constructor(
    private readonly widgets: WidgetFactory,
    private readonly size: HudSize,
  ) {
    super();
    const { width, height } = ALLY_ROW[size];
    const isWide = size === "wide";
    const [textY, barX, barY] = isWide ? [10, 34, 19] : [9, 122, 7];
    widgets.panel(this, width, height - (isWide ? 3 : 2));
    this.badge = widgets.sprite(this, "badge0", isWide ? 19 : 14, isWide ? 15 : 9);
    this.title = widgets.label(this, isWide ? 33 : 27, textY, { size: 12, width: 86, keepsCase: true });
    this.bar = this.addChild(new ProgressBar(widgets, barX, barY, width - barX - 12, 4));
    this.status = widgets.label(this, width - 10, textY, { size: 11, width: 54, align: "right" });
  }

  draw({ frame, palette, pulse, elapsedMs }: StageContext, hero: HeroView): void {
    const { seats } = frame;
    const seat = hero.id - 1;
    const colour = seatColour(palette, seat);
    this.badge.texture = isDown(hero) ? this.widgets.sheet.textures.cross : badgeOf(this.widgets.sheet, seat);
    this.badge.scale.set((isDown(hero) ? 0.8 + pulse * 0.25 : 0.55) * (this.size === "wide" ? 1 : 0.8));
    this.badge.tint = colour;
    this.title.write(nameInSeat(seats, seat), palette.text);
    if (isDown(hero)) {
      const isReviving = hero.reviveTicks > 0;
      this.status.write(isReviving ? t("hud.reviving") : t("hud.down"), isReviving ? palette.health : palette.danger);
      this.bar.show(revivalShare(frame, hero), palette.text);
    } else {
      this.status.write(seats.some((each) => each.seat === seat && each.away) ? t("hud.away") : "", MUTED);
      this.bar.show(hero.hp / hero.maxHp, colour, elapsedMs);
    }
  }
}
