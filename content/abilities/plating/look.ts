import { effect, gather, SHAPES, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M12 2l8 3v9l-8 8-8-8V5zM4 9h16M5 14h14",
  effect: effect("steel", 380, gather(SHAPES.shield, 6, 1.3)),
} satisfies AbilityLook;
