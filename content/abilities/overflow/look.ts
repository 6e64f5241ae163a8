import { effect, EFFECT_SHAPES, SHAPES, spray, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M6 9h12v4l-4 4h-4l-4-4zM12 17v5M8 22h8M12 6L9 3H5L2 6v5M12 6l3-3h4l3 3v5",
  effect: effect("life", 380, spray(SHAPES.ring, 1, 0, 0.6), spray(EFFECT_SHAPES.drop, 4, 0.3)),
} satisfies AbilityLook;
