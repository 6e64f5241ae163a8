import {
  afterImage,
  effect,
  EFFECT_SHAPES,
  iconDiamond,
  wave,
  type AbilityLook,
} from "../../../client/render/look-api.ts";

export default {
  icon: iconDiamond(4, 12, 2) + "M10 8l3 4-3 4M13 4l5 6v4l-5 6M19 3l3 5v8l-3 5",
  effect: effect("song", 520, afterImage, wave(EFFECT_SHAPES.note, 0, 46)),
} satisfies AbilityLook;
