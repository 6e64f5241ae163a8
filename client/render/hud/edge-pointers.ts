import { Container, type Sprite } from "pixi.js";
import {
  findOffscreenOnLane,
  findOffscreenOnPlane,
  type LaneTarget,
  type PlaneTarget,
} from "../../../content/offscreen.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { strengthIn } from "../../../shared/rules/strength.ts";
import { viewHalfWidth } from "../../../shared/space/geometry.ts";
import { isLane } from "../../../shared/space/terrain.ts";
import { seatColour } from "../palette.ts";
import { colourOfStop } from "../rooms/signs.ts";
import type { StageContext } from "../stage-context.ts";
import type { GlyphKey } from "./glyphs.ts";
import { findAboveAndBelow, isAboveOrBelow } from "./heights.ts";
import { pinAll, pinToEdge, POINTER_INSET, PORTRAIT_INSET, type HudScreen } from "./offscreen.ts";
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

/** A pointer at the screen's edge, on the line from the camera to a place in the picture. */
function pointerTo({ x, y }: Point, style: PointerStyle, { camera }: StageContext, screen: HudScreen): PointerSpec {
  const offset = { x: x - camera.x, y: y - camera.y };
  return { ...style, ...pinToEdge(offset, screen), turn: Math.atan2(offset.y, offset.x), scale: 1 };
}

/** The pointer toward the place that the party has to reach, while that is out of sight. */
function goalPointers(context: StageContext, screen: HudScreen): PointerSpec[] {
  const { frame, palette, visibleRect: seen } = context;
  const { goal, gate, outcome } = frame.view;
  if (!goal.place || outcome) return [];
  const place = { x: goal.place.x, y: goal.place.y - goal.place.z };
  if (place.x > seen.left && place.x < seen.right && !isAboveOrBelow(place.y, seen)) return [];
  const style = { mark: gate?.state === "open" ? "gate" : "flag", colour: palette.gate.open } as const;
  return [pointerTo(place, style, context, screen)];
}

/** On a lane, pointers stack upward from the middle of the screen, which keeps them above the touch buttons. */
function lanePointers(context: StageContext, screen: HudScreen): PointerSpec[] {
  const { frame, camera, palette, visibleRect } = context;
  const { view } = frame;
  const inset = screen.clear ? PORTRAIT_INSET : POINTER_INSET;
  const edgeX = screen.width / 2 - inset;
  const beside = findOffscreenOnLane(view, camera.x, viewHalfWidth(frame.rules))
    .filter(({ kind }) => kind !== "gate" || !view.goal.place)
    .map((target) => ({
      ...styleOnLane(target, context),
      x: target.side * edgeX,
      y: 0,
      turn: target.side < 0 ? Math.PI : 0,
      scale: 1,
    }));
  const atHeight = findAboveAndBelow(view, visibleRect).map((target) => {
    const style =
      target.kind === "ally"
        ? { mark: badgeName(target.id - 1), colour: seatColour(palette, target.id - 1) }
        : styleOnLane({ ...target, side: 0 }, context);
    return pointerTo(target, style, context, screen);
  });
  const all = [...goalPointers(context, screen), ...beside, ...atHeight];
  const sideOf = ({ x }: Point): number => (Math.abs(x) > edgeX - 1 ? Math.sign(x) : 0);
  const stackOf = (side: number): PointerSpec[] =>
    all
      .filter((pointer) => sideOf(pointer) === side)
      .slice(0, MOST_ROWS)
      .map((pointer, row) => (side === 0 ? pointer : { ...pointer, y: -row * ROW_HEIGHT }));
  return [-1, 0, 1].flatMap(stackOf);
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
  const pointers = pinAll(targets, screen).map(({ target, place }) => ({
    ...styleOnPlane(target, context),
    ...place,
    turn: Math.atan2(target.y, target.x),
  }));
  return [...pointers, ...goalPointers(context, screen)];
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
