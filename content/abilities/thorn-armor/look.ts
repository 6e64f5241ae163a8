import { effect, SHAPES, wave, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M12 7l5 2v5l-5 4-5-4V9zM12 7V2M17 9l5-4M7 9L2 5M17 14l5 4M7 14l-5 4M12 18v4",
  effect: effect("life", 420, wave(SHAPES.thorn, 22)),
} satisfies AbilityLook;
