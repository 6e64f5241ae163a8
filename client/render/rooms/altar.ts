import { Container, type Sprite } from "pixi.js";
import type { AltarView, VisitView } from "../../../shared/protocol/expedition.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import { abilityName, boonTerms, roomChoice } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { TURN } from "../fight/easing.ts";
import { DIM, INK, type WidgetFactory } from "../hud/widgets.ts";
import type { Label } from "../overlay/label.ts";
import { mixColours } from "../palette.ts";
import type { StageContext } from "../stage-context.ts";
import { ALTAR_HEIGHT } from "./art/furniture.ts";
import { Pad } from "./pad.ts";
import { chargeOf } from "./progress.ts";
import { ALTAR_SIGN, altarSignAt } from "./sign-places.ts";
import { glyphOfBoon } from "./signs.ts";

const BOON_Y = -ALTAR_HEIGHT - 50;

interface Offer {
  /** Whether this player has had a boon. */
  readonly isTaken: boolean;
  readonly colour: number;
  readonly charge: number;
}

function offerOf({ frame }: StageContext, altar: AltarView, { boonTakers }: VisitView, dueTick: number): Offer {
  const { view, rules, heroId } = frame;
  const isTaken = view.heroes.every(({ id }) => boonTakers.includes(id) || (heroId !== undefined && id !== heroId));
  const colour = isTaken ? DIM : glyphOfBoon(altar).colour;
  return { isTaken, colour, charge: chargeOf(frame, dueTick, rules.expedition.padBeats) };
}

/** An altar's pad and its light. It goes dark once this player has had a boon. */
export class Altar extends Container {
  private readonly pad: Pad;
  private readonly pool: Sprite;
  private readonly halo: Sprite;

  constructor(widgets: WidgetFactory) {
    super();
    this.pool = Object.assign(widgets.sprite(this, "glow"), { scale: 5 });
    this.pad = this.addChild(new Pad(widgets));
    this.halo = widgets.sprite(this, "glow", 0, BOON_Y);
  }

  draw(context: StageContext, altar: AltarView, visit: VisitView, dueTick: number): void {
    const { isTaken, colour, charge } = offerOf(context, altar, visit, dueTick);
    this.position.copyFrom(altar);
    this.pad.show(context.frame.rules.expedition.padRadius, isTaken ? undefined : colour, charge);
    Object.assign(this.pool, { tint: colour, visible: !isTaken, alpha: 0.14 + charge * 0.5 });
    Object.assign(this.halo, { tint: colour, visible: !isTaken, scale: 2.3 + context.pulse * 0.4 + charge });
  }
}

/** The glyph that floats over an altar, with the choice in its room's words, and the boon's effect and price. */
export class AltarSign extends Container {
  private readonly boon = this.addChild(new Container());
  private readonly terms = this.addChild(new Container());
  private readonly icon: Sprite;
  private readonly title: Label;
  private readonly effect: Label;
  private readonly price: Label;

  constructor(private readonly widgets: WidgetFactory) {
    super();
    Object.assign(widgets.sprite(this.boon, "bigPip"), { tint: INK, alpha: 0.85, scale: 0.52 });
    this.icon = Object.assign(widgets.sprite(this.boon, "pip"), { scale: 1.5 });
    const { width } = ALTAR_SIGN;
    const line = (y: number, size: number): Label =>
      widgets.label(this.terms, width / 2, y, { size, width, align: "center", keepsCase: true, outline: 3.5 });
    [this.title, this.effect, this.price] = [line(13, 21), line(39, 19), line(61, 19)];
  }

  draw(context: StageContext, altar: AltarView, visit: VisitView, dueTick: number): void {
    const { frame, palette, beats, signScale, clearBottom } = context;
    const { isTaken, colour, charge } = offerOf(context, altar, visit, dueTick);
    const { effect, price = "" } = boonTerms(altar.boon, frame.rules);
    const { left, top, right, bottom } = altarSignAt(altar, signScale);
    // The terms of an altar that is in view rise, if they must, to stay clear of the beat track.
    const rise = altar.y < clearBottom ? clamp(bottom - clearBottom, 0, top - altar.y) : 0;
    this.terms.position.set(left, top - rise);
    this.terms.scale.set((right - left) / ALTAR_SIGN.width);
    this.boon.position.set(
      altar.x,
      altar.y + BOON_Y + (isTaken ? 8 : Math.sin((beats / frame.tempo.beatsPerBar) * TURN) * 4 - charge * 40),
    );
    Object.assign(this.icon, { texture: this.widgets.glyph(glyphOfBoon(altar).glyph), tint: colour });
    const act = roomChoice(frame.view.room?.template ?? "", altar.boon, "act");
    const gift = altar.ability ? abilityName(altar.ability) : effect;
    this.title.write(act ?? t(`modes.expedition.boons.${altar.boon}.name`), colour);
    this.effect.write(isTaken ? t("hud.boonTaken") : gift, isTaken ? DIM : palette.text);
    this.price.write(isTaken ? "" : price, mixColours(palette.danger, palette.text, 0.35));
  }
}
