import { effect, iconShape, rise, type AbilityLook } from "../../../client/render/look-api.ts";

const ICON = "M7 3h10v8l-3 3h-4l-3-3zM7 5H2v3l5 4M17 5h5v3l-5 4M12 14v7M7 21h10";
const EMBLEM = iconShape(ICON);

export default {
  icon: ICON,
  effect: effect("gold", 700, rise(EMBLEM, 1)),
  art: EMBLEM,
} satisfies AbilityLook;
