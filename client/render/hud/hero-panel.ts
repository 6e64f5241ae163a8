import { Container, type Sprite } from "pixi.js";
import { BEAT_MS, nearestBeat, TICKS_PER_BEAT } from "../../../shared/beat/time.ts";
import { isDashReady, isDown, isOverheated } from "../../../shared/hero/status.ts";
import type { HeroView } from "../../../shared/protocol/view.ts";
import { nameInSeat } from "../../text/seat-name.ts";
import { text } from "../../text/text.ts";
import type { Moment } from "../moment.ts";
import { mixColours, seatColour } from "../palette.ts";
import { Bar, DIM, MUTED, Pool, type Kit } from "./kit.ts";
import type { Label } from "./label.ts";
import { badgeOf } from "./marks.ts";

export const HERO_PANEL_HEIGHT = 92;
const WIDTH = 272;
/** The row of energy, ammunition and dash: where each starts, how wide the first two are, and the row's height. */
const [ENERGY_X, ENERGY_WIDTH, AMMO_X, AMMO_WIDTH, DASH_X, ROW_Y, CAPTION_Y] = [12, 108, 134, 84, 244, 61, 80];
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

  constructor(private readonly kit: Kit) {
    super();
    kit.plate(this, WIDTH, HERO_PANEL_HEIGHT);
    this.badge = kit.mark(this, "badge0", 21, 18);
    this.badge.scale.set(0.6);
    this.title = kit.label(this, 35, 18, { size: 14, width: 125, keepsCase: true });
    this.figure = kit.label(this, WIDTH - 12, 17, { size: 18, width: 60, align: "right" });
    this.hp = this.addChild(new Bar(kit, 13, 32, WIDTH - 26, 13));
    this.shield = this.addChild(new Bar(kit, 13, 43, WIDTH - 26, 4));
    this.shieldFigure = kit.label(this, 0, 18, { size: 14, width: 40, align: "right" });
    this.energy = new Pool(() => kit.mark(this, "pip", 0, ROW_Y));
    this.ammo = new Pool(() => kit.mark(this, "round", 0, ROW_Y));
    this.dash = kit.mark(this, "dash", DASH_X, ROW_Y);
    const caption = (x: number, width: number): Label =>
      kit.label(this, x, CAPTION_Y, { size: 11, width, align: "center" });
    this.captions = {
      slam: caption(ENERGY_X + ENERGY_WIDTH / 2, 60),
      ammo: caption(AMMO_X + AMMO_WIDTH / 2, AMMO_WIDTH),
      dash: caption(DASH_X, 40),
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
    const spendable = slam.cost > 0 ? energy - (energy % slam.cost) : energy;
    this.energy.show(count, (pip, index) => {
      const worth = (index * maxEnergy) / count;
      pip.x = ENERGY_X + ((index + 0.5) * ENERGY_WIDTH) / count;
      pip.tint = worth >= energy ? DIM : worth < spendable ? palette.energy : mixColours(palette.energy, DIM, 0.3);
      pip.scale.set((worth >= energy ? 0.5 : worth < spendable ? 1.05 + pulse * 0.2 : 0.8) * Math.min(1, 6 / count));
    });
    this.captions.slam.write(text.value.hud.slam, energy >= slam.cost ? palette.energy : DIM);
  }

  private drawAmmo({ frame, palette }: Moment, hero: HeroView): void {
    const { magazine } = hero;
    const { hud } = text.value;
    const count = Math.min(MOST_PIPS, magazine);
    const isHot = isOverheated(hero);
    const heat = (hero.coolBeat - frame.pictureMs / BEAT_MS) / (hero.coolBeat - hero.firedTick / TICKS_PER_BEAT);
    this.ammo.show(count, (round, index) => {
      const isFull = index / count < (isHot ? heat : hero.ammo / magazine);
      round.x = AMMO_X + ((index + 0.5) * AMMO_WIDTH) / count;
      round.tint = isFull ? (isHot ? palette.danger : palette.text) : DIM;
      round.scale.set(Math.min(1.1, 13 / count), isFull && !isHot ? 1.1 : 0.55);
    });
    this.captions.ammo.write(
      isHot ? hud.overheated : hero.build ? `${hud.ammo} ${hero.ammo}/${magazine}` : hud.ammo,
      isHot ? palette.danger : MUTED,
    );
  }
}
