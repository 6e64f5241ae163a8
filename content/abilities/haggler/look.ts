import { effect, iconDiamond, iconShape, rise, type AbilityLook } from "../../../client/render/look-api.ts";

const ICON = "M3 3h9l10 10-9 9L3 12z" + iconDiamond(8, 8, 1);
const EMBLEM = iconShape(ICON);

export default {
  icon: ICON,
  effect: effect("gold", 1100, rise(EMBLEM, 2, 80, 1.3)),
  art: EMBLEM,
} satisfies AbilityLook;
