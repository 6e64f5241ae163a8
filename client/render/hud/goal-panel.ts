import { Container, type Sprite } from "pixi.js";
import type { Level } from "../../../shared/levels/level.ts";
import { isResumePoint } from "../../../shared/levels/stage-start.ts";
import type { LinkQuality } from "../../frame.ts";
import { goalLabel } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { levelOf } from "../level-info.ts";
import type { Label } from "../overlay/label.ts";
import type { StageContext } from "../stage-context.ts";
import { RoundPanel } from "./round-panel.ts";
import { RoutePanel } from "./route-panel.ts";
import { DIM, MUTED, WidgetPool, type WidgetFactory } from "./widgets.ts";
import { CORNER_WIDTH as WIDTH, GOAL_HEIGHTS } from "./layout.ts";

/** The dashes of a level's stages end before the link's quality begins. */
const STAGES_WIDTH = 112;
const LINK_BARS: Record<LinkQuality["grade"], number> = { good: 3, fair: 2, poor: 1, lost: 0 };

/**
 * Shows the goal, the round or the route, and the link's quality. Its origin is its top right corner. A lesson's goal
 * is left to the lesson's prompt.
 */
export class GoalPanel extends Container {
  private readonly goal = this.addChild(new Container({ x: -WIDTH }));
  private readonly link = this.addChild(new Container({ x: -12 }));
  private readonly round: RoundPanel;
  private readonly route: RoutePanel;
  private readonly title: Label;
  private readonly count: Label;
  private readonly stages: WidgetPool<Sprite>;
  private readonly bars: WidgetPool<Sprite>;
  private readonly roundTrip: Label;

  constructor(widgets: WidgetFactory) {
    super();
    this.round = this.addChildAt(new RoundPanel(widgets), 0);
    this.route = this.addChildAt(new RoutePanel(widgets), 0);
    this.round.x = this.route.x = -WIDTH;
    widgets.panel(this.goal, WIDTH, GOAL_HEIGHTS.goal);
    this.title = widgets.label(this.goal, 14, 16, { size: 13, width: WIDTH - 56 });
    this.count = widgets.label(this.goal, WIDTH - 12, 16, { size: 13, width: 28, align: "right" });
    this.stages = new WidgetPool(() => widgets.block(this.goal, 0, 31, 18, 4));
    this.bars = new WidgetPool(() => widgets.block(this.link, 0, 0, 3, 4));
    this.roundTrip = widgets.label(this.link, -20, 6, { size: 11, width: 56, align: "right", keepsCase: true });
  }

  draw(context: StageContext, height: number): void {
    const { frame, palette } = context;
    const { view, link } = frame;
    this.round.visible = view.round !== undefined;
    if (view.round) this.round.draw(context, view.round);
    this.route.visible = view.room !== undefined;
    if (view.room) this.route.draw(context, view.room);
    this.link.y = height - 17;
    const level = levelOf(frame);
    this.goal.visible = level !== undefined && !level.practice;
    if (level && this.goal.visible) this.drawGoal(context, level);
    this.link.visible = link !== undefined;
    if (!link) return;
    const colour = { good: MUTED, fair: palette.energy, poor: palette.danger, lost: palette.danger }[link.grade];

    this.roundTrip.write(
      link.grade === "lost" ? t("hud.linkLost") : t("hud.roundTrip", { ms: Math.round(link.roundTripMs) }),
      MUTED,
    );
    this.bars.show(LINK_BARS.good, (bar, index) => {
      bar.height = 4 + index * 3;
      bar.position.set(index * 5 - 15, 10 - bar.height);
      bar.tint = index < LINK_BARS[link.grade] ? colour : DIM;
    });
  }

  /** Shows the goal, its count, and a dash for each of the level's stages. A checkpoint's is taller. */
  private drawGoal({ frame: { view }, palette }: StageContext, level: Level): void {
    const { stages } = level;
    const { id, done, total } = view.goal;
    const { accent } = palette.era[view.phase];
    const current = stages.findIndex(({ goal }) => goal === id);
    const pitch = Math.min(21, STAGES_WIDTH / stages.length);
    this.title.write(
      goalLabel(view.mode, id) || id,
      stages[current]?.until.type === "gate" ? palette.gate.open : palette.text,
    );
    this.count.write(total > 1 ? `${done}/${total}` : "", accent);
    this.stages.show(stages.length, (dash, index) => {
      dash.height = isResumePoint(level, index) ? 8 : 4;
      dash.position.set(14 + index * pitch, 35 - dash.height);
      dash.width = (pitch * 6) / 7;
      dash.tint = index < current || view.outcome === "won" ? accent : index === current ? palette.text : DIM;
    });
  }
}
