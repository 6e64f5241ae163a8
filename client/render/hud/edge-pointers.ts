import { Container, type Sprite } from "pixi.js";
import {
  findOffscreenOnLane,
  findOffscreenOnPlane,
  type LaneTarget,
  type PlaneTarget,
} from "../../../content/offscreen.ts";
import type { Point } from "../../../shared/protocol/view.ts";
import { strengthIn } from "../../../shared/rules/strength.ts";
import { viewHalfWidth } from "../../../shared/space/geometry.ts";
import { isLane } from "../../../shared/space/terrain.ts";
import { seatColour } from "../palette.ts";
import { colourOfStop } from "../rooms/signs.ts";
import type { StageContext } from "../stage-context.ts";
import type { GlyphKey } from "./glyphs.ts";
import { pinAll, POINTER_INSET, PORTRAIT_INSET, type HudScreen } from "./offscreen.ts";
import { badgeName, type HUD_SPRITES } from "./sprites.ts";
import { INK, WidgetPool, type WidgetFactory } from "./widgets.ts";

const ROW_HEIGHT = 36;
/** More pointers than this on one side of a lane would reach the panels. */
const MOST_ROWS = 5;

class Pointer extends Container {
  readonly arrow: Sprite;
  readonly icon: Sprite;

  constructor(widgets: WidgetFactory) {
    super();
    Object.assign(widgets.sprite(this, "badge0"), { tint: INK, alpha: 0.8, scale: 1.4 });
    this.arrow = Object.assign(widgets.sprite(this, "pointer"), { scale: 0.85 });
    this.icon = widgets.sprite(this, "cross");
  }
}

/** One pointer: its position from the middle of the screen, its angle, and how it looks. */
interface PointerSpec extends Point {
  readonly turn: number;
  readonly mark: keyof typeof HUD_SPRITES | { readonly glyph: GlyphKey };
  readonly colour: number;
  readonly scale: number;
}

type PointerStyle = Pick<PointerSpec, "mark" | "colour">;

function styleOnLane(target: LaneTarget, { frame, palette }: StageContext): PointerStyle {
  if (target.kind === "gate") return { mark: "gate", colour: palette.gate.open };
  if (target.kind === "ally") return { mark: "cross", colour: seatColour(palette, target.id - 1) };
  const strength = strengthIn(target, frame.view.phase);
  return strength === "boss"
    ? { mark: "strong", colour: palette.danger }
    : { mark: strength, colour: palette[strength] };
}

/** On a lane, pointers stack upward from the middle of the screen, which keeps them above the touch buttons. */
function lanePointers(context: StageContext, { width, clear }: HudScreen): PointerSpec[] {
  const { frame, camera } = context;
  const inset = clear ? PORTRAIT_INSET : POINTER_INSET;
  const targets = findOffscreenOnLane(frame.view, camera.x, viewHalfWidth(frame.rules));
  return [-1, 1].flatMap((side) =>
    targets
      .filter((target) => target.side === side)
      .slice(0, MOST_ROWS)
      .map((target, row) => ({
        ...styleOnLane(target, context),
        x: side * (width / 2 - inset),
        y: -row * ROW_HEIGHT,
        turn: side < 0 ? Math.PI : 0,
        scale: 1,
      })),
  );
}

function styleOnPlane(
  target: PlaneTarget,
  { frame, palette, pulse }: StageContext,
): PointerStyle & Pick<PointerSpec, "scale"> {
  if (target.kind === "ally") {
    const colour = seatColour(palette, target.id - 1);
    return target.isDown
      ? { mark: "cross", colour, scale: 1.1 + pulse * 0.25 }
      : { mark: badgeName(target.id - 1), colour, scale: 0.75 };
  }
  if (target.kind === "door")
    return {
      mark: { glyph: `route:${target.stop.kind}` },
      colour: colourOfStop(target.stop, palette),
      scale: 1.05 + pulse * 0.1,
    };
  const colour = palette[strengthIn(target, frame.view.phase) === "weak" ? "weak" : "strong"];
  if (target.kind === "enemy") return { mark: { glyph: `enemy:${target.enemy}` }, colour, scale: 0.85 };
  return target.kind === "champion" ? { mark: "crown", colour, scale: 1.2 } : { mark: "warning", colour, scale: 0.7 };
}

function planePointers(context: StageContext, screen: HudScreen): PointerSpec[] {
  const x = context.halfWidth;
  const halfHeight = screen.clear?.bottom ?? screen.height / 2;
  const targets = findOffscreenOnPlane(context.frame.view, context.camera, {
    x,
    y: (x * halfHeight * 2) / screen.width,
  });
  return pinAll(targets, screen).map(({ target, place }) => ({
    ...styleOnPlane(target, context),
    ...place,
    turn: Math.atan2(target.y, target.x),
  }));
}

/**
 * Arrows at the screen's edges, toward whatever is off screen. The origin is the middle of the screen or, in portrait,
 * the camera's centre.
 */
export class EdgePointers extends Container {
  private readonly pointers: WidgetPool<Pointer>;

  constructor(private readonly widgets: WidgetFactory) {
    super();
    this.pointers = new WidgetPool(() => this.addChild(new Pointer(widgets)));
  }

  draw(context: StageContext, screen: HudScreen): void {
    const signs = (isLane(context.frame.view.terrain) ? lanePointers : planePointers)(context, screen);
    const reach = 21 + context.pulse * 5;
    this.pointers.show(signs.length, (pointer, index) => {
      const sign = signs[index];
      if (!sign) return;
      pointer.position.copyFrom(sign);
      pointer.scale.set(sign.scale);
      pointer.icon.texture =
        typeof sign.mark === "string" ? this.widgets.sheet.textures[sign.mark] : this.widgets.glyph(sign.mark.glyph);
      pointer.icon.tint = pointer.arrow.tint = sign.colour;
      pointer.arrow.position.set(Math.cos(sign.turn) * reach, Math.sin(sign.turn) * reach);
      pointer.arrow.rotation = sign.turn;
    });
  }
}
