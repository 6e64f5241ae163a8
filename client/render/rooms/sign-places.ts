import type { Point, Rect } from "../../../shared/protocol/space.ts";

/** In world px. `largest` is how far it may be enlarged on a small screen and still be clear of its neighbours. */
export const ALTAR_SIGN = { width: 200, height: 72, largest: 1.6 };
export const DOOR_SIGN = { width: 216, height: 104, largest: 1.35 };

/** An altar's sign is below its pad, where it hides neither the boon nor a hero who has come for it. */
export function altarSignAt({ x, y }: Point, signScale: number): Rect {
  const { width, height, largest } = ALTAR_SIGN;
  const scale = Math.min(signScale, largest);
  return {
    left: x - (width * scale) / 2,
    right: x + (width * scale) / 2,
    top: y + 84,
    bottom: y + 84 + height * scale,
  };
}

/** A door's sign is beyond its gateway, but within what the camera sees past the room's edge. */
export function doorSignAt({ x, y }: Point, signScale: number): Rect {
  const { width, height, largest } = DOOR_SIGN;
  const scale = Math.min(signScale, largest);
  const left = x + 92 - (scale - 1) * 50;
  return { left, right: left + width * scale, top: y - 14 - height * scale, bottom: y - 14 };
}
