import { Container, type Sprite } from "pixi.js";
import { strengthOf } from "../../../shared/rules/strength.ts";
import { viewHalfWidth } from "../../../shared/space/geometry.ts";
import type { Moment } from "../moment.ts";
import { seatColour } from "../palette.ts";
import { INK, Pool, type Kit } from "./kit.ts";
import type { HUD_MARKS } from "./marks.ts";
import { findOutOfSight, type Bearing } from "./out-of-sight.ts";

const INSET = 40;
const ROW_HEIGHT = 36;

class Pointer extends Container {
  readonly arrow: Sprite;
  readonly icon: Sprite;

  constructor(kit: Kit) {
    super();
    Object.assign(kit.mark(this, "badge0"), { tint: INK, alpha: 0.8, scale: 1.4 });
    this.arrow = kit.mark(this, "pointer");
    this.icon = kit.mark(this, "cross");
  }
}

function lookOf(bearing: Bearing, { frame, palette }: Moment): [keyof typeof HUD_MARKS, number] {
  if (bearing.kind === "gate") return ["gate", palette.gate.open];
  if (bearing.kind === "ally") return ["cross", seatColour(palette, bearing.id - 1)];
  const strength = strengthOf(bearing.enemy, frame.view.phase);
  return strength === "boss" ? ["strong", palette.danger] : [strength, palette[strength]];
}

/** Arrows at the screen's edges, toward enemies, downed allies and the open gate. Its origin is on the centre line. */
export class EdgePointers extends Container {
  private readonly pointers: Pool<Pointer>;

  constructor(private readonly kit: Kit) {
    super();
    this.pointers = new Pool(() => this.addChild(new Pointer(kit)));
  }

  draw(moment: Moment, width: number): void {
    const { frame, cameraX, pulse } = moment;
    const bearings = findOutOfSight(frame.view, cameraX, viewHalfWidth(frame.rules));
    this.pointers.show(bearings.length, (pointer, index) => {
      const bearing = bearings[index];
      if (!bearing) return;
      const [mark, colour] = lookOf(bearing, moment);
      const row = bearings.slice(0, index).filter(({ side }) => side === bearing.side).length;
      pointer.position.set(bearing.side * (width / 2 - INSET), -row * ROW_HEIGHT);
      pointer.icon.texture = this.kit.marks.textures[mark];
      pointer.icon.tint = pointer.arrow.tint = colour;
      pointer.arrow.x = bearing.side * (21 + pulse * 5);
      pointer.arrow.scale.set(bearing.side * 0.85, 0.85);
    });
  }
}
