import { Container, type Sprite } from "pixi.js";
import { beatToTick } from "../../../shared/time/ticks.ts";
import { isDown } from "../../../shared/hero/status.ts";
import type { HeroView } from "../../../shared/protocol/view.ts";
import { nameInSeat } from "../../text/seat-name.ts";
import { text } from "../../text/text.ts";
import type { Moment } from "../moment.ts";
import { seatColour } from "../palette.ts";
import { ALLY_ROW, type Cut } from "./arrangement.ts";
import { Bar, MUTED, type Kit } from "./kit.ts";
import type { Label } from "../overlay/label.ts";
import { badgeOf } from "./marks.ts";

/** Another hero: their HP, or how far their revival has got. */
export class AllyRow extends Container {
  private readonly badge: Sprite;
  private readonly title: Label;
  private readonly status: Label;
  private readonly bar: Bar;

  constructor(
    private readonly kit: Kit,
    private readonly cut: Cut,
  ) {
    super();
    const { width, height } = ALLY_ROW[cut];
    const isWide = cut === "wide";
    const [textY, barX, barY] = isWide ? [10, 34, 19] : [9, 122, 7];
    kit.plate(this, width, height - (isWide ? 3 : 2));
    this.badge = kit.mark(this, "badge0", isWide ? 19 : 14, isWide ? 15 : 9);
    this.title = kit.label(this, isWide ? 33 : 27, textY, { size: 12, width: 86, keepsCase: true });
    this.bar = this.addChild(new Bar(kit, barX, barY, width - barX - 12, 4));
    this.status = kit.label(this, width - 10, textY, { size: 11, width: 54, align: "right" });
  }

  draw({ frame: { seats, rules }, palette, pulse, elapsedMs }: Moment, hero: HeroView): void {
    const { hud } = text.value;
    const seat = hero.id - 1;
    const colour = seatColour(palette, seat);
    this.badge.texture = isDown(hero) ? this.kit.marks.textures.cross : badgeOf(this.kit.marks, seat);
    this.badge.scale.set((isDown(hero) ? 0.8 + pulse * 0.25 : 0.55) * (this.cut === "wide" ? 1 : 0.8));
    this.badge.tint = colour;
    this.title.write(nameInSeat(seats, seat), palette.text);
    if (isDown(hero)) {
      const isReviving = hero.reviveTicks > 0;
      this.status.write(isReviving ? hud.reviving : hud.down, isReviving ? palette.health : palette.danger);
      this.bar.show(hero.reviveTicks / beatToTick(rules.coop.reviveBeats), palette.text);
    } else {
      this.status.write(seats.some((each) => each.seat === seat && each.away) ? hud.away : "", MUTED);
      this.bar.show(hero.hp / hero.maxHp, colour, elapsedMs);
    }
  }
}
