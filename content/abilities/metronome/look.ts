import { effect, EFFECT_SHAPES, gather, iconShape, rise, type AbilityLook } from "../../../client/render/look-api.ts";

const ICON = "M9 3h5l5 18H4zM11.5 16L21 5M6 16h11";
const EMBLEM = iconShape(ICON);

export default {
  icon: ICON,
  effect: effect("song", 800, gather(EFFECT_SHAPES.note, 4), rise(EMBLEM, 1, 90, 1.4)),
  art: EMBLEM,
} satisfies AbilityLook;
