import { Container, type Sprite } from "pixi.js";
import { BEAT_MS, nearestBeat, TICKS_PER_BEAT } from "../../../shared/time/ticks.ts";
import { isDashReady, isDown, isOverheated } from "../../../shared/hero/status.ts";
import type { HeroView } from "../../../shared/protocol/view.ts";
import { nameInSeat } from "../../text/seat-name.ts";
import { text } from "../../text/text.ts";
import type { Moment } from "../moment.ts";
import { mixColours, seatColour } from "../palette.ts";
import { HERO_PANEL, type Cut } from "./arrangement.ts";
import { Bar, DIM, MUTED, Pool, type Kit } from "./kit.ts";
import type { Label } from "../overlay/label.ts";
import { badgeOf } from "./marks.ts";

/** The y of each row, and along the last two, the widths of energy and ammunition and the gap after each. */
const LAYOUTS = {
  wide: {
    ...HERO_PANEL.wide,
    titleY: 18,
    hpY: 32,
    hpHeight: 13,
    rowY: 61,
    captionY: 80,
    energy: 108,
    ammo: 84,
    gap: 14,
  },
  narrow: {
    ...HERO_PANEL.narrow,
    titleY: 12,
    hpY: 22,
    hpHeight: 8,
    rowY: 42,
    captionY: 56,
    energy: 62,
    ammo: 72,
    gap: 5,
  },
};
const INSET = 12;
/** A tuning may give a hero any number of these. Past this many, each pip stands for several. */
const MOST_PIPS = 24;
const LOW_HP = 0.3;

/** HP, shield, energy, ammunition and the dash, of the player's own hero or the one whom a spectator follows. */
export class HeroPanel extends Container {
  private readonly badge: Sprite;
  private readonly title: Label;
  private readonly figure: Label;
  private readonly hp: Bar;
  private readonly shield: Bar;
  private readonly shieldFigure: Label;
  private readonly energy: Pool<Sprite>;
  private readonly ammo: Pool<Sprite>;
  private readonly dash: Sprite;
  private readonly captions: Record<"slam" | "ammo" | "dash", Label>;
  private readonly layout: (typeof LAYOUTS)[Cut];

  constructor(
    private readonly kit: Kit,
    cut: Cut,
  ) {
    super();
    const { width, height, titleY, hpY, hpHeight, rowY, captionY, energy, ammo, gap } = (this.layout = LAYOUTS[cut]);
    const dashX = (INSET + energy + gap + ammo + width - 2) / 2;
    kit.plate(this, width, height);
    this.badge = kit.mark(this, "badge0", 21, titleY);
    this.badge.scale.set(titleY / 30);
    this.title = kit.label(this, 35, titleY, { size: 14, width: width - 130, keepsCase: true });
    this.figure = kit.label(this, width - INSET, titleY - 1, { size: 18, width: width * 0.22, align: "right" });
    this.hp = this.addChild(new Bar(kit, INSET + 1, hpY, width - 26, hpHeight));
    this.shield = this.addChild(new Bar(kit, INSET + 1, hpY + hpHeight - 2, width - 26, 4));
    this.shieldFigure = kit.label(this, 0, titleY, { size: 14, width: 34, align: "right" });
    this.energy = new Pool(() => kit.mark(this, "pip", 0, rowY));
    this.ammo = new Pool(() => kit.mark(this, "round", 0, rowY));
    this.dash = kit.mark(this, "dash", dashX, rowY);
    const caption = (x: number, most: number): Label =>
      kit.label(this, x, captionY, { size: 11, width: most, align: "center" });
    this.captions = {
      slam: caption(INSET + energy / 2, 60),
      ammo: caption(INSET + energy + gap + ammo / 2, ammo - 6),
      dash: caption(dashX, 36),
    };
  }

  draw(moment: Moment, hero: HeroView): void {
    const { frame, palette, pulse, elapsedMs } = moment;
    const { hud } = text.value;
    const seat = hero.id - 1;
    const share = hero.hp / hero.maxHp;
    this.badge.texture = badgeOf(this.kit.marks, seat);
    this.badge.tint = seatColour(palette, seat);
    this.title.write(nameInSeat(frame.seats, seat), palette.text);
    this.figure.write(
      isDown(hero) ? hud.down : String(Math.ceil(hero.hp)),
      share > LOW_HP ? palette.text : palette.danger,
    );
    this.hp.show(
      share,
      share > LOW_HP ? palette.health : mixColours(palette.danger, palette.text, pulse * 0.5),
      elapsedMs,
    );
    this.shield.visible = hero.shield >= 1;
    this.shield.show(hero.shield / hero.maxHp, palette.weak);
    this.shieldFigure.write(this.shield.visible ? `+${Math.floor(hero.shield)}` : "", palette.weak);
    this.shieldFigure.x = this.figure.x - this.figure.textWidth - 6;
    this.drawEnergy(moment, hero);
    this.drawAmmo(moment, hero);
    const canDash = isDashReady(hero, nearestBeat(frame.pictureMs), frame.rules);
    this.dash.tint = canDash ? palette.text : DIM;
    this.dash.scale.set(canDash ? 1 : 0.7);
    this.captions.dash.write(hud.dash, canDash ? MUTED : DIM);
  }

  private drawEnergy({ frame, palette, pulse }: Moment, { energy }: HeroView): void {
    const { maxEnergy, slam } = frame.rules.hero;
    const count = Math.min(MOST_PIPS, maxEnergy);
    const pitch = this.layout.energy / count;
    const spendable = slam.cost > 0 ? energy - (energy % slam.cost) : energy;
    this.energy.show(count, (pip, index) => {
      const worth = (index * maxEnergy) / count;
      pip.x = INSET + (index + 0.5) * pitch;
      pip.tint = worth >= energy ? DIM : worth < spendable ? palette.energy : mixColours(palette.energy, DIM, 0.3);
      pip.scale.set((worth >= energy ? 0.5 : worth < spendable ? 1.05 + pulse * 0.2 : 0.8) * Math.min(1, pitch / 18));
    });
    this.captions.slam.write(text.value.hud.slam, energy >= slam.cost ? palette.energy : DIM);
  }

  private drawAmmo({ frame, palette }: Moment, hero: HeroView): void {
    const { magazine } = hero;
    const { hud } = text.value;
    const count = Math.min(MOST_PIPS, magazine);
    const { energy, gap, ammo } = this.layout;
    const isHot = isOverheated(hero);
    const heat = (hero.coolBeat - frame.pictureMs / BEAT_MS) / (hero.coolBeat - hero.firedTick / TICKS_PER_BEAT);
    this.ammo.show(count, (round, index) => {
      const isFull = index / count < (isHot ? heat : hero.ammo / magazine);
      round.x = INSET + energy + gap + ((index + 0.5) * ammo) / count;
      round.tint = isFull ? (isHot ? palette.danger : palette.text) : DIM;
      round.scale.set(Math.min(1.1, ammo / 6.5 / count), isFull && !isHot ? 1.1 : 0.55);
    });
    this.captions.ammo.write(
      isHot ? hud.overheated : hero.build ? `${hud.ammo} ${hero.ammo}/${magazine}` : hud.ammo,
      isHot ? palette.danger : MUTED,
    );
  }
}
