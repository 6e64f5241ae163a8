import { drop, effect, iconCircle, iconShape, type AbilityLook } from "../../../client/render/look-api.ts";

const ICON = "M7 9h10l4 12H3z" + iconCircle(12, 5.5, 3);
const EMBLEM = iconShape(ICON);

export default {
  icon: ICON,
  effect: effect("steel", 420, drop(EMBLEM, 1.6)),
  art: EMBLEM,
} satisfies AbilityLook;
