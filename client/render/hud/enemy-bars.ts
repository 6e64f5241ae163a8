import { Container } from "pixi.js";
import { WARDEN_STAGES } from "../../../shared/protocol/expedition.ts";
import type { EnemyView } from "../../../shared/protocol/view.ts";
import { strengthIn } from "../../../shared/rules/strength.ts";
import { enemyName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import type { StageContext } from "../stage-context.ts";
import { stageShares } from "../rooms/progress.ts";
import { BAR_ROW_HEIGHT, BARS_WIDTH as WIDTH } from "./layout.ts";
import { ProgressBar, MUTED, WidgetPool, type WidgetFactory } from "./widgets.ts";
import type { Label } from "../overlay/label.ts";

const GAP = 7;
const STAGE_WIDTH = (WIDTH + GAP) / WARDEN_STAGES - GAP;

class EnemyBar extends Container {
  private readonly whole: ProgressBar;
  private readonly stages: ProgressBar[];
  private readonly title: Label;
  private readonly note: Label;

  constructor(widgets: WidgetFactory) {
    super({ x: -WIDTH / 2 });
    this.whole = this.addChild(new ProgressBar(widgets, 0, 0, WIDTH, 8));
    this.stages = Array.from({ length: WARDEN_STAGES }, (_, index) =>
      this.addChild(new ProgressBar(widgets, index * (STAGE_WIDTH + GAP), 0, STAGE_WIDTH, 11)),
    );
    this.title = widgets.label(this, 0, 23, { size: 14, width: 170 });
    this.note = widgets.label(this, WIDTH, 23, { size: 12, width: 210, align: "right" });
  }

  draw({ frame: { view }, palette, elapsedMs }: StageContext, foe: EnemyView): void {
    const strength = strengthIn(foe, view.phase);
    const isUntouchable = view.tick < foe.invulnerableTick;
    const colour = strength === "boss" ? (isUntouchable ? MUTED : palette.danger) : palette[strength];
    const shares = stageShares(foe);
    this.title.write(enemyName(foe.kind), palette.text);
    this.whole.visible = foe.kind !== "warden";
    this.whole.show(foe.hp / foe.maxHp, colour, elapsedMs);
    this.stages.forEach((bar, index) => {
      bar.visible = !this.whole.visible;
      bar.show(shares[index] ?? 0, colour, elapsedMs);
    });
    if (strength !== "boss") this.note.write(t(`names.strength.${strength}`), colour);
    else
      this.note.write(
        isUntouchable ? t("hud.untouchable") : t("hud.stage", { number: view.visit?.stage ?? 1, of: WARDEN_STAGES }),
        palette.text,
      );
  }
}

/** A bar for each elite, and one in three parts for the Warden once it is awake. */
export class EnemyBars extends Container {
  private readonly bars: WidgetPool<EnemyBar>;

  constructor(widgets: WidgetFactory) {
    super();
    this.bars = new WidgetPool(() => this.addChild(new EnemyBar(widgets)));
  }

  draw(context: StageContext, barEnemies: readonly EnemyView[]): void {
    this.bars.show(barEnemies.length, (bar, index) => {
      const foe = barEnemies[index];
      bar.y = index * BAR_ROW_HEIGHT;
      if (foe) bar.draw(context, foe);
    });
  }
}
