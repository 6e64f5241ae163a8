import { Container, type Sprite } from "pixi.js";
import type { RoomView } from "../../../shared/protocol/expedition.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { goalLabel, roomName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import type { Label } from "../overlay/label.ts";
import { colourOfStop } from "../rooms/signs.ts";
import type { StageContext } from "../stage-context.ts";
import { CORNER_WIDTH, GOAL_HEIGHTS } from "./layout.ts";
import { mapRoute } from "./route-map.ts";
import { DIM, MUTED, WidgetPool, type WidgetFactory } from "./widgets.ts";

const MAP_WIDTH = CORNER_WIDTH - 34;
const LANE_GAP = 16;

/** Shows the goal, the enemies left, the route with the party's path along it, and the room's name. */
export class RoutePanel extends Container {
  private readonly goal: Label;
  private readonly left: Label;
  private readonly title: Label;
  private readonly map = new Container({ x: 17, y: 47 });
  private readonly here: Sprite;
  private readonly links: WidgetPool<Sprite>;
  private readonly stops: WidgetPool<Sprite>;

  constructor(private readonly widgets: WidgetFactory) {
    super();
    widgets.panel(this, CORNER_WIDTH, GOAL_HEIGHTS.route);
    this.goal = widgets.label(this, 14, 17, { size: 13, width: 126 });
    this.left = widgets.label(this, CORNER_WIDTH - 12, 17, { size: 14, width: 54, align: "right" });
    this.title = widgets.label(this, 14, GOAL_HEIGHTS.route - 11, { size: 12, width: 112, keepsCase: true });
    widgets.block(this.addChild(this.map), 0, -0.5, MAP_WIDTH, 1, DIM).alpha = 0.35;
    this.here = widgets.sprite(this.map, "target");
    this.links = new WidgetPool(() => this.map.addChildAt(widgets.sprite(this.map, "block"), 0));
    this.stops = new WidgetPool(() => widgets.sprite(this.map, "pip"));
  }

  draw({ frame: { view }, palette, pulse }: StageContext, room: RoomView): void {
    const { accent } = palette.era[view.phase];
    const { id, done, total } = view.goal;
    const stops = mapRoute(room, MAP_WIDTH, LANE_GAP);
    const path = stops.filter(({ standing }) => standing === "passed" || standing === "here");
    this.goal.write(goalLabel(view.mode, id), palette.text);
    this.left.write(id === "clear" ? t("hud.enemiesLeft", { count: total - done }) : "", accent);
    this.title.write(roomName(room.template), MUTED);
    this.here.position.copyFrom(path.at(-1) ?? { x: 0, y: 0 });
    this.here.scale.set(0.46 + pulse * 0.08);
    this.links.show(path.length - 1, (link, index) => {
      const [from, to] = [path[index], path[index + 1]];
      if (!from || !to) return;
      link.position.set((from.x + to.x) / 2, (from.y + to.y) / 2);
      link.setSize(distanceBetween(from, to), 2);
      Object.assign(link, { tint: accent, rotation: Math.atan2(to.y - from.y, to.x - from.x) });
    });
    this.stops.show(stops.length, (mark, index) => {
      const place = stops[index];
      if (!place) return;
      const { stop, standing } = place;
      const isPlain = stop.kind === "minion" || standing === "passed";
      mark.position.copyFrom(place);
      mark.texture = isPlain ? this.widgets.sheet.textures.pip : this.widgets.glyph(`route:${stop.kind}`);
      mark.scale.set((isPlain ? 0.5 : 0.56) + (standing === "next" ? pulse * 0.14 : 0));
      mark.tint = standing === "passed" ? accent : standing === "missed" ? DIM : colourOfStop(stop, palette);
      mark.alpha = standing === "missed" ? 0.4 : standing === "ahead" ? 0.8 : 1;
    });
  }
}
