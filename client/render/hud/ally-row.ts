import { Container, type Sprite } from "pixi.js";
import { beatToTick } from "../../../shared/beat/time.ts";
import { isDown } from "../../../shared/hero/status.ts";
import type { HeroView } from "../../../shared/protocol/view.ts";
import { nameInSeat } from "../../text/seat-name.ts";
import { text } from "../../text/text.ts";
import type { Moment } from "../moment.ts";
import { seatColour } from "../palette.ts";
import { Bar, MUTED, type Kit } from "./kit.ts";
import type { Label } from "./label.ts";
import { badgeOf } from "./marks.ts";

export const ALLY_ROW_HEIGHT = 32;
const WIDTH = 186;

/** Another hero: their HP, or how far their revival has got. */
export class AllyRow extends Container {
  private readonly badge: Sprite;
  private readonly title: Label;
  private readonly status: Label;
  private readonly bar: Bar;

  constructor(private readonly kit: Kit) {
    super();
    kit.plate(this, WIDTH, ALLY_ROW_HEIGHT - 3);
    this.badge = kit.mark(this, "badge0", 19, 15);
    this.title = kit.label(this, 33, 10, { size: 12, width: 86, keepsCase: true });
    this.status = kit.label(this, WIDTH - 10, 10, { size: 11, width: 54, align: "right" });
    this.bar = this.addChild(new Bar(kit, 34, 19, WIDTH - 46, 4));
  }

  draw({ frame: { seats, rules }, palette, pulse, elapsedMs }: Moment, hero: HeroView): void {
    const { hud } = text.value;
    const seat = hero.id - 1;
    const colour = seatColour(palette, seat);
    this.badge.texture = isDown(hero) ? this.kit.marks.textures.cross : badgeOf(this.kit.marks, seat);
    this.badge.scale.set(isDown(hero) ? 0.8 + pulse * 0.25 : 0.55);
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
