import { effect, iconShape, rise, SHAPES, wave, type AbilityLook } from "../../../client/render/look-api.ts";

const ICON = "M7 22l2-13h6l2 13zM9 9V5l3-3 3 3v4M2 3l3 2M22 3l-3 2M2 10l3-1M22 10l-3-1M8 16h8";
const EMBLEM = iconShape(ICON);

export default {
  icon: ICON,
  effect: effect("life", 900, wave(SHAPES.cross, 6, 90), rise(EMBLEM, 2, 90, 1.2)),
  art: EMBLEM,
} satisfies AbilityLook;
