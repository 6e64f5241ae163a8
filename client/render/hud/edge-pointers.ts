import { Container, type Sprite } from "pixi.js";
import type { Point } from "../../../shared/protocol/view.ts";
import { strengthIn, strengthOf } from "../../../shared/rules/strength.ts";
import { viewHalfWidth } from "../../../shared/space/geometry.ts";
import { isLane } from "../../../shared/space/terrain.ts";
import type { Moment } from "../moment.ts";
import { seatColour } from "../palette.ts";
import { colourOfStop } from "../rooms/signs.ts";
import { INK, Pool, type Kit } from "./kit.ts";
import { badgeName, type HUD_MARKS } from "./marks.ts";
import {
  findOffPlane,
  findOutOfSight,
  pinAll,
  POINTER_INSET,
  UPRIGHT_INSET,
  type Bearing,
  type Screen,
  type Sighting,
} from "./out-of-sight.ts";

const ROW_HEIGHT = 36;

class Pointer extends Container {
  readonly arrow: Sprite;
  readonly icon: Sprite;

  constructor(kit: Kit) {
    super();
    Object.assign(kit.mark(this, "badge0"), { tint: INK, alpha: 0.8, scale: 1.4 });
    this.arrow = Object.assign(kit.mark(this, "pointer"), { scale: 0.85 });
    this.icon = kit.mark(this, "cross");
  }
}

/** One pointer: its place from the middle of the screen, the way it points, and how it looks. */
interface Sign extends Point {
  readonly turn: number;
  readonly mark: keyof typeof HUD_MARKS;
  readonly colour: number;
  readonly scale: number;
}

type Look = Pick<Sign, "mark" | "colour">;

function lookOnLane(bearing: Bearing, { frame, palette }: Moment): Look {
  if (bearing.kind === "gate") return { mark: "gate", colour: palette.gate.open };
  if (bearing.kind === "ally") return { mark: "cross", colour: seatColour(palette, bearing.id - 1) };
  const strength = strengthOf(bearing.enemy, frame.view.phase);
  return strength === "boss"
    ? { mark: "strong", colour: palette.danger }
    : { mark: strength, colour: palette[strength] };
}

/** They stack upward from the middle of the screen, which is above the touch buttons. */
function laneSigns(moment: Moment, { width, clear }: Screen): Sign[] {
  const { frame, camera } = moment;
  const inset = clear ? UPRIGHT_INSET : POINTER_INSET;
  return findOutOfSight(frame.view, camera.x, viewHalfWidth(frame.rules)).map((bearing, index, bearings) => ({
    ...lookOnLane(bearing, moment),
    x: bearing.side * (width / 2 - inset),
    y: -bearings.slice(0, index).filter(({ side }) => side === bearing.side).length * ROW_HEIGHT,
    turn: bearing.side < 0 ? Math.PI : 0,
    scale: 1,
  }));
}

function lookOnPlane(sighting: Sighting, { frame, palette, pulse }: Moment): Look & Pick<Sign, "scale"> {
  if (sighting.kind === "ally") {
    const colour = seatColour(palette, sighting.id - 1);
    return sighting.isDown
      ? { mark: "cross", colour, scale: 1.1 + pulse * 0.25 }
      : { mark: badgeName(sighting.id - 1), colour, scale: 0.75 };
  }
  if (sighting.kind === "door")
    return { mark: sighting.stop.kind, colour: colourOfStop(sighting.stop, palette), scale: 1.05 + pulse * 0.1 };
  const colour = palette[strengthIn(sighting, frame.view.phase) === "weak" ? "weak" : "strong"];
  if (sighting.kind === "foe") return { mark: sighting.foe, colour, scale: 0.85 };
  return sighting.kind === "champion" ? { mark: "crown", colour, scale: 1.2 } : { mark: "warning", colour, scale: 0.7 };
}

function planeSigns(moment: Moment, screen: Screen): Sign[] {
  const x = moment.halfWidth;
  const halfHeight = screen.clear?.bottom ?? screen.height / 2;
  const sightings = findOffPlane(moment.frame.view, moment.camera, { x, y: (x * halfHeight * 2) / screen.width });
  return pinAll(sightings, screen).map(({ sighting, place }) => ({
    ...lookOnPlane(sighting, moment),
    ...place,
    turn: Math.atan2(sighting.y, sighting.x),
  }));
}

/** Arrows at the screen's edges, toward whatever is out of sight. Its origin is the middle of the screen, or upright the camera's centre. */
export class EdgePointers extends Container {
  private readonly pointers: Pool<Pointer>;

  constructor(private readonly kit: Kit) {
    super();
    this.pointers = new Pool(() => this.addChild(new Pointer(kit)));
  }

  draw(moment: Moment, screen: Screen): void {
    const signs = (isLane(moment.frame.view.terrain) ? laneSigns : planeSigns)(moment, screen);
    const reach = 21 + moment.pulse * 5;
    this.pointers.show(signs.length, (pointer, index) => {
      const sign = signs[index];
      if (!sign) return;
      pointer.position.copyFrom(sign);
      pointer.scale.set(sign.scale);
      pointer.icon.texture = this.kit.marks.textures[sign.mark];
      pointer.icon.tint = pointer.arrow.tint = sign.colour;
      pointer.arrow.position.set(Math.cos(sign.turn) * reach, Math.sin(sign.turn) * reach);
      pointer.arrow.rotation = sign.turn;
    });
  }
}
