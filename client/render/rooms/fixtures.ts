import { Container, type Sprite } from "pixi.js";
import { BEATS_PER_BAR, NEVER } from "../../../shared/beat/time.ts";
import type { HazardView, RoomView, VisitView } from "../../../shared/protocol/expedition.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import { DIM, INK, Kit, Pool } from "../hud/kit.ts";
import type { Moment } from "../moment.ts";
import { Altar } from "./altar.ts";
import { Door } from "./door.ts";
import { Pad } from "./pad.ts";
import { beatsSince } from "./progress.ts";

/** Glyphs are shown at up to twice their size here. */
const SHARPNESS = 2;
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
  private readonly kit = new Kit(SHARPNESS);
  private readonly shelter = this.addChild(new Pad(this.kit, 64));
  private readonly meters = new Pool(() => this.addChildAt(new GrateMeter(this.kit), 0));
  private readonly altars = new Pool(() => this.addChildAt(new Altar(this.kit), 0));
  private readonly doors = new Pool(() => this.addChildAt(new Door(this.kit), 0));

  constructor() {
    super();
    this.addChild(this.kit.lettering);
    document.fonts.addEventListener("loadingdone", () => this.kit.letterAgain());
  }

  /** `density` is the canvas's pixels in one world px. */
  draw(moment: Moment, room: RoomView, visit: VisitView, density: number): void {
    this.kit.fitLettering(density);
    this.drawShelter(moment, room, visit);
    this.meters.show(room.hazards.length, (meter, index) => {
      const hazard = room.hazards[index];
      if (hazard) meter.draw(moment, hazard, visit.state === "fight");
    });
    this.altars.show(room.altars.length, (figure, index) => {
      const altar = room.altars[index];
      if (altar) figure.draw(moment, altar, visit, visit.altarTicks[index] ?? NEVER);
    });
    this.doors.show(room.doors.length, (door, index) => door.draw(moment, room, visit, index));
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
