import { Container } from "pixi.js";
import type { EnemyView } from "../../../shared/protocol/actors.ts";
import { strengthIn } from "../../../shared/rules/strength.ts";
import { enemyName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { rankOf, stageOf, stagesOf } from "../enemy-rank.ts";
import type { Label } from "../overlay/label.ts";
import { stageShares } from "../rooms/progress.ts";
import type { StageContext } from "../stage-context.ts";
import { BossBars } from "./boss-bars.ts";
import { BAR_ROW_HEIGHT, BARS_WIDTH } from "./layout.ts";
import { MUTED, ProgressBar, type WidgetFactory } from "./widgets.ts";

/** Between the parts of a bar, in the HUD's px. */
const GAP = 7;

/** An elite's HP, or the HP of a boss that has stages, in one part for each stage. */
class StagedBar extends Container {
  private readonly parts: ProgressBar[];
  private readonly title: Label;
  private readonly note: Label;

  constructor(widgets: WidgetFactory, stages: number) {
    super({ x: -BARS_WIDTH / 2 });
    const width = (BARS_WIDTH + GAP) / stages - GAP;
    this.parts = Array.from({ length: stages }, (_, index) =>
      this.addChild(new ProgressBar(widgets, index * (width + GAP), 0, width, stages > 1 ? 11 : 8)),
    );
    this.title = widgets.label(this, 0, 23, { size: 14, width: 170 });
    this.note = widgets.label(this, BARS_WIDTH, 23, { size: 12, width: 210, align: "right" });
  }

  draw({ frame: { view }, palette, elapsedMs }: StageContext, enemy: EnemyView): void {
    const stages = this.parts.length;
    const strength = strengthIn(enemy, view.phase);
    const isUntouchable = view.tick < enemy.invulnerableTick;
    const colour = strength === "boss" ? (isUntouchable ? MUTED : palette.danger) : palette[strength];
    this.title.write(enemyName(enemy.kind), palette.text);
    stageShares(enemy, stages).forEach((share, index) => this.parts[index]?.show(share, colour, elapsedMs));
    if (strength !== "boss") this.note.write(t(`names.strength.${strength}`), colour);
    else if (isUntouchable) this.note.write(t("hud.untouchable"), palette.text);
    else this.note.write(stages > 1 ? t("hud.stage", { number: stageOf(view, enemy), of: stages }) : "", palette.text);
  }
}

/** A row for each elite and each boss that is awake. */
export class EnemyBars extends Container {
  private readonly rows = new Map<number, StagedBar | BossBars>();

  constructor(private readonly widgets: WidgetFactory) {
    super();
  }

  draw(context: StageContext, enemies: readonly EnemyView[]): void {
    for (const [id, row] of this.rows) {
      if (enemies.some((enemy) => enemy.id === id && enemy.kind === row.label)) continue;
      row.destroy({ children: true });
      this.rows.delete(id);
    }
    enemies.forEach((enemy, index) => {
      const row = this.rows.get(enemy.id) ?? this.addChild(this.rowFor(enemy.kind));
      this.rows.set(enemy.id, row);
      row.y = index * BAR_ROW_HEIGHT;
      row.draw(context, enemy);
    });
  }

  /** A row is labelled with its enemy's kind, since the next run may give the same id to another. */
  private rowFor(kind: string): StagedBar | BossBars {
    const stages = stagesOf(kind);
    const row =
      rankOf(kind) === "boss" && stages === 1 ? new BossBars(this.widgets) : new StagedBar(this.widgets, stages);
    row.label = kind;
    return row;
  }
}
