import { cuts, drop, effect, iconShape, type AbilityLook } from "../../../client/render/look-api.ts";

const ICON = "M3 22L17 3M11 5l6 5 5 1-2 6-5 2-1-5-5-5z";
const EMBLEM = iconShape(ICON);

export default {
  icon: ICON,
  effect: effect("blood", 460, cuts(52, 0.78, -0.78), drop(EMBLEM, 1.4)),
  art: EMBLEM,
} satisfies AbilityLook;
