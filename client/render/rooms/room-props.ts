import { Container } from "pixi.js";
import type { HazardView, RoomView, VisitView } from "../../../shared/protocol/expedition.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import { NEVER } from "../../../shared/time/ticks.ts";
import { beatsSince } from "../beats.ts";
import { DIM, INK, WidgetPool, type WidgetFactory } from "../hud/widgets.ts";
import type { StageContext } from "../stage-context.ts";
import { Altar, AltarSign } from "./altar.ts";
import { Door, DoorSign } from "./door.ts";
import { Pad } from "./pad.ts";

const SPRAY = 0x7fe8f0;

/** A bar's beats on a grate. The beat on which it erupts is a drop, and in a fight a light steps along them. */
class GrateMeter extends Container {
  private readonly pips = new WidgetPool(() => this.widgets.sprite(this, "pip"));

  constructor(private readonly widgets: WidgetFactory) {
    super();
    widgets.block(this, -37, -12, 74, 24, INK).alpha = 0.9;
  }

  draw(
    { beats, frame: { tempo } }: StageContext,
    { left, right, top, bottom, beat }: HazardView,
    isLive: boolean,
  ): void {
    this.position.set((left + right) / 2, (top + bottom) / 2);
    this.pips.show(tempo.beatsPerBar, (pip, index) => {
      const isNow = isLive && tempo.barAt(Math.floor(beats)).beat === index;
      pip.x = (index - (tempo.beatsPerBar - 1) / 2) * 17;
      pip.texture = index === beat ? this.widgets.glyph("route:scenery") : this.widgets.sheet.textures.pip;
      pip.tint = isNow ? 0xffffff : index === beat ? SPRAY : DIM;
      pip.scale.set(index === beat || isNow ? 0.8 : 0.5);
    });
  }
}

/**
 * The parts of a room that react to the party: the shelter, grates, altars and doors. They lie under the fight, in
 * world px.
 */
export class RoomProps extends Container {
  /** Their text, for the overlay. */
  readonly signs = new Container();
  private readonly shelter: Pad;
  private readonly meters = new WidgetPool(() => this.addChildAt(new GrateMeter(this.widgets), 0));
  private readonly altars = new WidgetPool(() => this.addChildAt(new Altar(this.widgets), 0));
  private readonly doors = new WidgetPool(() => this.addChildAt(new Door(this.widgets), 0));
  private readonly altarSigns = new WidgetPool(() => this.signs.addChild(new AltarSign(this.widgets)));
  private readonly doorSigns = new WidgetPool(() => this.signs.addChild(new DoorSign(this.widgets)));

  constructor(private readonly widgets: WidgetFactory) {
    super();
    this.shelter = this.addChild(new Pad(widgets, 64));
  }

  draw(context: StageContext, room: RoomView, visit: VisitView): void {
    this.drawShelter(context, room, visit);
    this.meters.show(room.hazards.length, (meter, index) => {
      const hazard = room.hazards[index];
      if (hazard) meter.draw(context, hazard, visit.state === "fight");
    });
    for (const pool of [this.altars, this.altarSigns])
      pool.show(room.altars.length, (part, index) => {
        const altar = room.altars[index];
        if (altar) part.draw(context, altar, visit, visit.altarTicks[index] ?? NEVER);
      });
    for (const pool of [this.doors, this.doorSigns])
      pool.show(room.doors.length, (part, index) => part.draw(context, room, visit, index));
  }

  /** Draws the line that starts the fight when a hero crosses it. It then spreads and fades. */
  private drawShelter({ frame, palette, pulse }: StageContext, { entrance }: RoomView, visit: VisitView): void {
    const { view, rules } = frame;
    const { shelter } = this;
    const { left, top, bottom } = view.terrain;
    const broken =
      visit.state === "fight" ? clamp(beatsSince(frame, visit.stateTick), 0, 1) : +(visit.state !== "survey");
    shelter.visible = broken < 1;
    if (!shelter.visible) return;
    shelter.position.copyFrom(entrance);
    shelter.alpha = (1 - broken) * (0.75 + pulse * 0.25);
    shelter.show(rules.expedition.shelter + broken * 60, palette.health);
    for (const mark of shelter.marks)
      mark.visible = entrance.x + mark.x > left && entrance.y + mark.y > top && entrance.y + mark.y < bottom;
  }
}
