import { effect, EFFECT_SHAPES, iconCircle, rise, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: iconCircle(6, 18, 3) + iconCircle(17, 16, 3) + "M9 18V5l11-2v13M9 10l11-2",
  effect: effect("song", 460, rise(EFFECT_SHAPES.note, 2)),
} satisfies AbilityLook;
