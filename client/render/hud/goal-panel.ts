import { Container, type Sprite } from "pixi.js";
import { LEVEL1_GOALS } from "../../../shared/protocol/names.ts";
import type { LinkQuality } from "../../frame.ts";
import { t } from "../../text/text.ts";
import type { StageContext } from "../stage-context.ts";
import { CORNER_WIDTH as WIDTH, GOAL_HEIGHTS } from "./layout.ts";
import { DIM, MUTED, WidgetPool, type WidgetFactory } from "./widgets.ts";
import type { Label } from "../overlay/label.ts";
import { RoundPanel } from "./round-panel.ts";
import { RoutePanel } from "./route-panel.ts";

const LINK_BARS: Record<LinkQuality["grade"], number> = { good: 3, fair: 2, poor: 1, lost: 0 };

/** The goal, the round or the route, and the link's quality, by its top right corner. A lesson's goal is left to its prompt. */
export class GoalPanel extends Container {
  private readonly goal = this.addChild(new Container({ x: -WIDTH }));
  private readonly link = this.addChild(new Container({ x: -12 }));
  private readonly round: RoundPanel;
  private readonly route: RoutePanel;
  private readonly title: Label;
  private readonly count: Label;
  private readonly stages: Sprite[];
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
    this.stages = LEVEL1_GOALS.map((_, stage) => widgets.block(this.goal, 14 + stage * 21, 31, 18, 4));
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
    const { accent } = palette.era[view.phase];
    const stage = LEVEL1_GOALS.findIndex((id) => id === view.goal.id);
    const goal = LEVEL1_GOALS[stage];
    this.goal.visible = goal !== undefined;
    if (goal)
      this.title.write(t(`modes.level1.goals.${goal}.label`), goal === "gate" ? palette.gate.open : palette.text);
    this.count.write(view.goal.total > 1 ? `${view.goal.done}/${view.goal.total}` : "", accent);
    this.stages.forEach(
      (dash, index) =>
        (dash.tint = index < stage || view.outcome === "won" ? accent : index === stage ? palette.text : DIM),
    );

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
}
