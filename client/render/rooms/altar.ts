import { Container, type Sprite } from "pixi.js";
import type { AltarView, VisitView } from "../../../shared/protocol/expedition.ts";
import { text } from "../../text/text.ts";
import { glyphColour } from "../../ui/growth/glyphs.ts";
import { DIM, INK, type Kit } from "../hud/kit.ts";
import type { Label } from "../hud/label.ts";
import type { Moment } from "../moment.ts";
import { mixColours } from "../palette.ts";
import { Pad } from "./pad.ts";
import { ALTAR_HEIGHT } from "./pieces/furniture.ts";
import { chargeOf } from "./progress.ts";
import { glyphOfBoon } from "./signs.ts";

/** The boon that floats over an altar, its pad, and its terms. It goes dark once this player has had a boon. */
export class Altar extends Container {
  private readonly pad: Pad;
  private readonly pool: Sprite;
  private readonly boon = new Container();
  private readonly halo: Sprite;
  private readonly icon: Sprite;
  private readonly title: Label;
  private readonly effect: Label;
  private readonly price: Label;

  constructor(private readonly kit: Kit) {
    super();
    this.pool = Object.assign(kit.mark(this, "glow"), { scale: 5 });
    this.pad = this.addChild(new Pad(kit));
    this.halo = kit.mark(this.addChild(this.boon), "glow");
    Object.assign(kit.mark(this.boon, "bigPip"), { tint: INK, alpha: 0.85, scale: 0.52 });
    this.icon = Object.assign(kit.mark(this.boon, "shard"), { scale: 1.5 });
    const line = (y: number, size: number): Label =>
      kit.label(this, -94, y, { size, width: 200, align: "right", keepsCase: true });
    [this.title, this.effect, this.price] = [line(-26, 24), line(1, 19), line(24, 19)];
  }

  draw(moment: Moment, altar: AltarView, { blessed }: VisitView, dueTick: number): void {
    const { frame, palette, pulse, beats } = moment;
    const { view, rules, heroId } = frame;
    const { expedition, abilities, hud } = text.value;
    const isTaken = view.heroes.every(({ id }) => blessed.includes(id) || (heroId !== undefined && id !== heroId));
    const glyph = glyphOfBoon(altar);
    const colour = isTaken ? DIM : glyphColour(glyph);
    const charge = chargeOf(view, dueTick, rules.expedition.padBeats);
    const { effect, price = "" } = expedition.boonTerms(rules)[altar.boon];
    this.position.copyFrom(altar);
    this.pad.show(rules.expedition.padRadius, isTaken ? undefined : colour, charge);
    this.boon.y = -ALTAR_HEIGHT - 50 + (isTaken ? 8 : Math.sin((beats * Math.PI) / 2) * 4 - charge * 40);
    Object.assign(this.pool, { tint: colour, visible: !isTaken, alpha: 0.14 + charge * 0.5 });
    Object.assign(this.halo, { tint: colour, visible: !isTaken, scale: 2.3 + pulse * 0.4 + charge });
    Object.assign(this.icon, { texture: this.kit.marks.textures[glyph], tint: colour });
    this.title.write(altar.ability ? abilities[altar.ability].name : expedition.boon[altar.boon], colour);
    this.effect.write(isTaken ? hud.boonTaken : effect, isTaken ? DIM : palette.text);
    this.price.write(isTaken ? "" : price, mixColours(palette.danger, palette.text, 0.35));
  }
}
