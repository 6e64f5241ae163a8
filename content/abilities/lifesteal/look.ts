import { effect, EFFECT_SHAPES, gather, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M2 4h20M4 4l3 11 3-11M14 4l3 11 3-11M12 16l2 4-2 2-2-2z",
  effect: effect("blood", 450, gather(EFFECT_SHAPES.drop, 4)),
} satisfies AbilityLook;
