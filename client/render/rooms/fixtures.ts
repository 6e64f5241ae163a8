import { Container, type Sprite } from "pixi.js";
import { BEATS_PER_BAR, NEVER } from "../../../shared/time/ticks.ts";
import type { HazardView, RoomView, VisitView } from "../../../shared/protocol/expedition.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import { DIM, INK, Pool, type Kit } from "../hud/kit.ts";
import type { Moment } from "../moment.ts";
import { Altar, AltarSign } from "./altar.ts";
import { Door, DoorSign } from "./door.ts";
import { Pad } from "./pad.ts";
import { beatsSince } from "./progress.ts";

const SPRAY = 0x7fe8f0;

/** A bar's four beats on a grate. The one on which it erupts is a drop, and in a fight a light steps along them. */
class GrateMeter extends Container {
  private readonly pips: Sprite[];

  constructor(private readonly kit: Kit) {
    super();
    kit.block(this, -37, -12, 74, 24, INK).alpha = 0.9;
    this.pips = Array.from({ length: BEATS_PER_BAR }, (_, beat) => kit.mark(this, "pip", (beat - 1.5) * 17, 0));
  }

  draw({ beats }: Moment, { left, right, top, bottom, beat }: HazardView, isLive: boolean): void {
    this.position.set((left + right) / 2, (top + bottom) / 2);
    this.pips.forEach((pip, index) => {
      const isNow = isLive && Math.floor(beats) % BEATS_PER_BAR === index;
      pip.texture = this.kit.marks.textures[index === beat ? "scenery" : "pip"];
      pip.tint = isNow ? 0xffffff : index === beat ? SPRAY : DIM;
      pip.scale.set(index === beat || isNow ? 0.8 : 0.5);
    });
  }
}

/** All in a room that answers to the party: the shelter, grates, altars and doors. It lies under the fight, in world px. */
export class Fixtures extends Container {
  /** What must be read of them, for the overlay. */
  readonly signs = new Container();
  private readonly shelter: Pad;
  private readonly meters = new Pool(() => this.addChildAt(new GrateMeter(this.kit), 0));
  private readonly altars = new Pool(() => this.addChildAt(new Altar(this.kit), 0));
  private readonly doors = new Pool(() => this.addChildAt(new Door(this.kit), 0));
  private readonly altarSigns = new Pool(() => this.signs.addChild(new AltarSign(this.kit)));
  private readonly doorSigns = new Pool(() => this.signs.addChild(new DoorSign(this.kit)));

  constructor(private readonly kit: Kit) {
    super();
    this.shelter = this.addChild(new Pad(kit, 64));
  }

  draw(moment: Moment, room: RoomView, visit: VisitView): void {
    this.drawShelter(moment, room, visit);
    this.meters.show(room.hazards.length, (meter, index) => {
      const hazard = room.hazards[index];
      if (hazard) meter.draw(moment, hazard, visit.state === "fight");
    });
    for (const pool of [this.altars, this.altarSigns])
      pool.show(room.altars.length, (part, index) => {
        const altar = room.altars[index];
        if (altar) part.draw(moment, altar, visit, visit.altarTicks[index] ?? NEVER);
      });
    for (const pool of [this.doors, this.doorSigns])
      pool.show(room.doors.length, (part, index) => part.draw(moment, room, visit, index));
  }

  /** The line that starts the fight. It spreads and fades once crossed. */
  private drawShelter({ frame, palette, pulse }: Moment, { entrance }: RoomView, visit: VisitView): void {
    const { view, rules } = frame;
    const { shelter } = this;
    const { left, top, bottom } = view.terrain;
    const broken =
      visit.state === "fight" ? clamp(beatsSince(view, visit.stateTick), 0, 1) : +(visit.state !== "survey");
    shelter.visible = broken < 1;
    if (!shelter.visible) return;
    shelter.position.copyFrom(entrance);
    shelter.alpha = (1 - broken) * (0.75 + pulse * 0.25);
    shelter.show(rules.expedition.shelter + broken * 60, palette.health);
    for (const mark of shelter.marks)
      mark.visible = entrance.x + mark.x > left && entrance.y + mark.y > top && entrance.y + mark.y < bottom;
  }
}
