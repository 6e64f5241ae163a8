import { effect, EFFECT_SHAPES, wave, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M3 3h5v18H3zM13 14v7M17.5 14v7M22 14v7",
  effect: effect("song", 420, wave(EFFECT_SHAPES.note, 4, 100)),
} satisfies AbilityLook;
