import { effect, EFFECT_SHAPES, shell, wave, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M4 2h16M4 22h16M6 2v4l12 12v4M18 2v4L6 18v4",
  effect: effect("ice", 900, wave(EFFECT_SHAPES.flake, 32), shell(EFFECT_SHAPES.hexagon, 30, 110)),
} satisfies AbilityLook;
