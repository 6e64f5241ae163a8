import { Container, type Sprite } from "pixi.js";
import { TICKS_PER_BEAT } from "../../../shared/beat/time.ts";
import { PHASES, type Phase } from "../../../shared/protocol/names.ts";
import { BORN } from "../../../shared/rules/strength.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import { isLane } from "../../../shared/space/terrain.ts";
import { text } from "../../text/text.ts";
import type { Moment } from "../moment.ts";
import { mixColours } from "../palette.ts";
import { MUTED, type Kit } from "./kit.ts";
import type { Label } from "./label.ts";

const ICON_WIDTH = 34;
const DETAIL_Y = 28;

/** The phase, and who is strong and weak in it. Against the boss it tells how the boss fights instead. */
export class PhaseBanner extends Container {
  private readonly heading: Container;
  private readonly rule: Sprite;
  private readonly icon: Sprite;
  private readonly title: Label;
  private readonly style: Label;
  private readonly sides: { born: Phase; icon: Sprite; label: Label }[];

  constructor(private readonly kit: Kit) {
    super();
    kit.ribbon(this, 12, 380, 56);
    this.rule = Object.assign(kit.ribbon(this, 15, 300, 1.2), { alpha: 0.9 });
    this.heading = this.addChild(new Container());
    this.icon = kit.mark(this.heading, "past");
    this.title = kit.label(this.heading, ICON_WIDTH / 2, 0, { size: 22, width: 130, align: "center" });
    this.style = kit.label(this, 0, DETAIL_Y, { size: 12, width: 200, align: "center" });
    this.sides = PHASES.map((born) => {
      const side = born === "past" ? -1 : 1;
      const label = kit.label(this, side * 28, DETAIL_Y, { size: 12, width: 150, align: side < 0 ? "right" : "left" });
      return { born, label, icon: kit.mark(this, "strong", side * 15, DETAIL_Y) };
    });
  }

  draw({ frame: { view }, palette }: Moment): void {
    const { hud, names } = text.value;
    const style = view.goal.id === "boss" ? hud.bossStyle[view.phase] : "";
    const isBossFight = style !== "" || view.room?.kind === "boss";
    const { accent } = palette.era[view.phase];
    const settled = clamp((view.tick - view.flipTick) / TICKS_PER_BEAT, 0, 1);
    this.heading.scale.set(1 + (1 - settled) ** 3 * 0.6);
    this.title.write(names.phase[view.phase], accent);
    this.icon.texture = this.kit.marks.textures[view.phase];
    this.icon.x = -this.title.textWidth / 2 - 3;
    this.icon.tint = this.rule.tint = accent;
    this.style.write(style, MUTED);
    for (const { born, icon, label } of this.sides) {
      const strength = born === view.phase ? "strong" : "weak";
      const who = isLane(view.terrain) ? hud[BORN.melee === born ? "melee" : "ranged"] : hud.born[born];
      const colour = mixColours(palette[strength], palette.text, 0.2);
      label.write(isBossFight ? "" : `${who} ${names.strength[strength]}`, colour);
      icon.visible = !isBossFight;
      icon.texture = this.kit.marks.textures[strength];
      icon.tint = colour;
    }
  }
}
