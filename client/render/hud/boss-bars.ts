import { Container } from "pixi.js";
import type { EnemyView } from "../../../shared/protocol/actors.ts";
import { enemyName, moveName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { enemyLook, LOOKS } from "../looks.ts";
import type { Label } from "../overlay/label.ts";
import type { StageContext } from "../stage-context.ts";
import { ProgressBar, type WidgetFactory } from "./widgets.ts";
import { BARS_WIDTH as WIDTH } from "./layout.ts";

const CAST_WIDTH = 110;

/** The HP of a boss that has one stage, and under it the timer of its cast, its special attack or its stagger. */
export class BossBars extends Container {
  private readonly title: Label;
  private readonly hp: ProgressBar;
  private readonly cast: ProgressBar;
  private readonly castName: Label;

  constructor(widgets: WidgetFactory) {
    super();
    this.hp = this.addChild(new ProgressBar(widgets, -WIDTH / 2, 0, WIDTH, 11));
    for (const quarter of [-1, 0, 1]) widgets.block(this, (quarter * WIDTH) / 4 - 0.75, 0, 1.5, 11).alpha = 0.6;
    this.title = widgets.label(this, -WIDTH / 2, 24, { size: 14, width: 150 });
    this.cast = this.addChild(new ProgressBar(widgets, WIDTH / 2 - CAST_WIDTH, 21, CAST_WIDTH, 6));
    this.castName = widgets.label(this, WIDTH / 2 - CAST_WIDTH - 8, 24, { size: 12, width: 124, align: "right" });
  }

  draw({ frame: { view }, palette, elapsedMs }: StageContext, boss: EnemyView): void {
    const attack = enemyLook(boss.kind).attacks?.[boss.act] ?? LOOKS.attacks.get(boss.act);
    const through = (start: number, end: number): number => (view.tick - start) / Math.max(1, end - start);
    const stateShare = through(boss.stateTick, boss.stateEndTick);
    const isArriving = boss.state === "leap" && view.tick < boss.invulnerableTick;
    this.title.write(enemyName(boss.kind), palette.text);
    this.hp.show(isArriving ? stateShare : boss.hp / boss.maxHp, palette.danger, elapsedMs);
    if (boss.state === "cast") this.showCast(t("hud.bossCast"), stateShare, palette.text);
    else if (boss.state === "stagger") this.showCast(t("hud.bossStagger"), 1 - stateShare, palette.energy);
    else if (attack?.isNamedInHud)
      this.showCast(moveName(boss.act), through(boss.actTick, boss.actEndTick), palette.text);
    else this.showCast("", 0, palette.text);
  }

  private showCast(name: string, share: number, colour: number): void {
    this.castName.write(name, colour);
    this.cast.visible = name !== "";
    this.cast.show(share, colour);
  }
}
