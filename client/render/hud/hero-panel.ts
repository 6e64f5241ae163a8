import { Container, type Sprite } from "pixi.js";
import { isDashReady, isDown, isOverheated } from "../../../shared/hero/status.ts";
import type { HeroView } from "../../../shared/protocol/actors.ts";
import { nameInSeat } from "../../text/seat-name.ts";
import { t } from "../../text/text.ts";
import type { Label } from "../overlay/label.ts";
import { mixColours, seatColour } from "../palette.ts";
import type { StageContext } from "../stage-context.ts";
import { HERO_PANEL, type HudSize } from "./layout.ts";
import { badgeOf } from "./sprites.ts";
import { DIM, MUTED, ProgressBar, WidgetPool, type WidgetFactory } from "./widgets.ts";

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
/** A tuning may give a hero any amount of energy or ammunition. Past this many pips, each stands for several. */
const MOST_PIPS = 24;
const LOW_HP = 0.3;

/**
 * Shows the HP, shield, energy, ammunition and dash of the player's own hero, or of the one whom a spectator follows.
 */
export class HeroPanel extends Container {
  private readonly badge: Sprite;
  private readonly title: Label;
  private readonly figure: Label;
  private readonly hp: ProgressBar;
  private readonly shield: ProgressBar;
  private readonly shieldFigure: Label;
  private readonly energy: WidgetPool<Sprite>;
  private readonly ammo: WidgetPool<Sprite>;
  private readonly dash: Sprite;
  private readonly captions: Record<"slam" | "ammo" | "dash", Label>;
  private readonly layout: (typeof LAYOUTS)[HudSize];

  constructor(
    private readonly widgets: WidgetFactory,
    size: HudSize,
  ) {
    super();
    const { width, height, titleY, hpY, hpHeight, rowY, captionY, energy, ammo, gap } = (this.layout = LAYOUTS[size]);
    const dashX = (INSET + energy + gap + ammo + width - 2) / 2;
    widgets.panel(this, width, height);
    this.badge = widgets.sprite(this, "badge0", 21, titleY);
    this.badge.scale.set(titleY / 30);
    this.title = widgets.label(this, 35, titleY, { size: 14, width: width - 130, keepsCase: true });
    this.figure = widgets.label(this, width - INSET, titleY - 1, { size: 18, width: width * 0.22, align: "right" });
    this.hp = this.addChild(new ProgressBar(widgets, INSET + 1, hpY, width - 26, hpHeight));
    this.shield = this.addChild(new ProgressBar(widgets, INSET + 1, hpY + hpHeight - 2, width - 26, 4));
    this.shieldFigure = widgets.label(this, 0, titleY, { size: 14, width: 34, align: "right" });
    this.energy = new WidgetPool(() => widgets.sprite(this, "pip", 0, rowY));
    this.ammo = new WidgetPool(() => widgets.sprite(this, "round", 0, rowY));
    this.dash = widgets.sprite(this, "dash", dashX, rowY);
    const caption = (x: number, most: number): Label =>
      widgets.label(this, x, captionY, { size: 11, width: most, align: "center" });
    this.captions = {
      slam: caption(INSET + energy / 2, 60),
      ammo: caption(INSET + energy + gap + ammo / 2, ammo - 6),
      dash: caption(dashX, 36),
    };
  }

  draw(context: StageContext, hero: HeroView): void {
    const { frame, palette, pulse, elapsedMs } = context;
    const seat = hero.id - 1;
    const share = hero.hp / hero.maxHp;
    this.badge.texture = badgeOf(this.widgets.sheet, seat);
    this.badge.tint = seatColour(palette, seat);
    this.title.write(nameInSeat(frame.seats, seat), palette.text);
    this.figure.write(
      isDown(hero) ? t("hud.down") : String(Math.ceil(hero.hp)),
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
    this.drawEnergy(context, hero);
    this.drawAmmo(context, hero);
    const canDash = isDashReady(hero, frame.tempo.nearestBeat(frame.pictureMs));
    this.dash.tint = canDash ? palette.text : DIM;
    this.dash.scale.set(canDash ? 1 : 0.7);
    this.captions.dash.write(t("hud.dash"), canDash ? MUTED : DIM);
  }

  private drawEnergy({ palette, pulse }: StageContext, { energy, stats }: HeroView): void {
    const { maxEnergy, slam } = stats;
    const count = Math.min(MOST_PIPS, maxEnergy);
    const pitch = this.layout.energy / count;
    const spendable = slam.cost > 0 ? energy - (energy % slam.cost) : energy;
    this.energy.show(count, (pip, index) => {
      const worth = (index * maxEnergy) / count;
      pip.x = INSET + (index + 0.5) * pitch;
      pip.tint = worth >= energy ? DIM : worth < spendable ? palette.energy : mixColours(palette.energy, DIM, 0.3);
      pip.scale.set((worth >= energy ? 0.5 : worth < spendable ? 1.05 + pulse * 0.2 : 0.8) * Math.min(1, pitch / 18));
    });
    this.captions.slam.write(t("hud.slam"), energy >= slam.cost ? palette.energy : DIM);
  }

  private drawAmmo({ frame, palette, beats }: StageContext, hero: HeroView): void {
    const { magazine } = hero;
    const count = Math.min(MOST_PIPS, magazine);
    const { energy, gap, ammo } = this.layout;
    const isHot = isOverheated(hero);
    const heat = (hero.coolBeat - beats) / (hero.coolBeat - frame.tempo.beatAtTick(hero.firedTick));
    this.ammo.show(count, (round, index) => {
      const isFull = index / count < (isHot ? heat : hero.ammo / magazine);
      round.x = INSET + energy + gap + ((index + 0.5) * ammo) / count;
      round.tint = isFull ? (isHot ? palette.danger : palette.text) : DIM;
      round.scale.set(Math.min(1.1, ammo / 6.5 / count), isFull && !isHot ? 1.1 : 0.55);
    });
    this.captions.ammo.write(
      isHot ? t("hud.overheated") : hero.build ? `${t("hud.ammo")} ${hero.ammo}/${magazine}` : t("hud.ammo"),
      isHot ? palette.danger : MUTED,
    );
  }
}
