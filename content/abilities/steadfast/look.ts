import { effect, rise, SHAPES, wave, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M4 3h4v4h8V3h4v7l-3 2v6l3 3H4l3-3v-6l-3-2z",
  effect: effect("gold", 480, wave(SHAPES.thorn, 4, 64), rise(SHAPES.shield, 2, -50, 2)),
} satisfies AbilityLook;
