import { Container, type Sprite } from "pixi.js";
import { PHASES, type Phase } from "../../../shared/protocol/names.ts";
import type { EnemyView } from "../../../shared/protocol/actors.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import type { Frame } from "../../frame.ts";
import { enemyStyle } from "../../text/content.ts";
import { findMessage, t } from "../../text/text.ts";
import { beatsSince } from "../beats.ts";
import { enemyKindsOf } from "../enemy-info.ts";
import { bornOf } from "../enemy-rank.ts";
import type { Label } from "../overlay/label.ts";
import { mixColours } from "../palette.ts";
import type { StageContext } from "../stage-context.ts";
import { PHASE_BANNER, type HudSize } from "./layout.ts";
import { MUTED, type WidgetFactory } from "./widgets.ts";

const ICON_WIDTH = 34;
const DETAIL_Y = 44;

/** If only one kind of enemy in the run is born in this phase, and its words give it a role such as "Melee", that role. */
function roleBornIn(phase: Phase, frame: Frame): string | undefined {
  const kinds = enemyKindsOf(frame).filter((kind) => bornOf(kind) === phase);
  return kinds.length === 1 ? findMessage(`enemies.${kinds.join()}.role`) : undefined;
}

/** Shows the phase, and who is strong and weak in it. Against a boss it tells how the boss fights instead. */
export class PhaseBanner extends Container {
  private readonly heading: Container;
  private readonly rule: Sprite;
  private readonly icon: Sprite;
  private readonly title: Label;
  private readonly style: Label;
  private readonly sides: { born: Phase; icon: Sprite; label: Label }[];

  /** Its origin is the middle of its top edge. The narrow one has the two sides one above the other. */
  constructor(
    private readonly widgets: WidgetFactory,
    size: HudSize,
  ) {
    super();
    const { width, height } = PHASE_BANNER[size];
    const isWide = size === "wide";
    if (isWide) widgets.band(this, height / 2, width, height);
    else widgets.panel(this, width, height).x = -width / 2;
    this.rule = Object.assign(widgets.band(this, isWide ? 31 : 28, width * 0.8, 1.2), { alpha: 0.9 });
    this.heading = this.addChild(new Container({ y: isWide ? 16 : 14 }));
    this.icon = widgets.sprite(this.heading, "past");
    const title = isWide ? { size: 22, width: 130 } : { size: 17, width: 72 };
    this.title = widgets.label(this.heading, ICON_WIDTH / 2, 0, { ...title, align: "center" });
    const detail = { size: 12, keepsCase: !isWide };
    this.style = widgets.label(this, 0, DETAIL_Y, { ...detail, width: width - 8, align: "center" });
    this.sides = PHASES.map((born) => {
      const side = born === "past" ? -1 : 1;
      const [iconX, textX, y] = isWide
        ? [side * 15, side * 28, DETAIL_Y]
        : [10 - width / 2, 19 - width / 2, DETAIL_Y + 2 + side * 8];
      const align = isWide && side < 0 ? "right" : "left";
      const label = widgets.label(this, textX, y, { ...detail, width: isWide ? 150 : width - 22, align });
      return {
        born,
        label,
        icon: Object.assign(widgets.sprite(this, "strong", iconX, y), { scale: isWide ? 1 : 0.75 }),
      };
    });
  }

  draw({ frame, palette }: StageContext, boss: EnemyView | undefined): void {
    const { view } = frame;
    const style = boss ? enemyStyle(boss.kind, view.phase) : "";
    const isBossFight = boss !== undefined || view.room?.kind === "boss";
    const { accent } = palette.era[view.phase];
    const settled = clamp(beatsSince(frame, view.flipTick), 0, 1);
    this.heading.scale.set(1 + (1 - settled) ** 3 * 0.6);
    this.title.write(t(`names.phase.${view.phase}`), accent);
    this.icon.texture = this.widgets.sheet.textures[view.phase];
    this.icon.x = -this.title.textWidth / 2 - 3;
    this.icon.tint = this.rule.tint = accent;
    this.style.write(style, MUTED);
    for (const { born, icon, label } of this.sides) {
      const strength = born === view.phase ? "strong" : "weak";
      const who = roleBornIn(born, frame) ?? t(`hud.born.${born}`);
      const colour = mixColours(palette[strength], palette.text, 0.2);
      label.write(isBossFight ? "" : `${who} ${t(`names.strength.${strength}`)}`, colour);
      icon.visible = !isBossFight;
      icon.texture = this.widgets.sheet.textures[strength];
      icon.tint = colour;
    }
  }
}
