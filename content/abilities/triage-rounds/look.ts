import { effect, rise, SHAPES, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M6 22V9l6-7 6 7v13zM12 11v7M9 14.5h6",
  effect: effect("life", 520, rise(SHAPES.cross, 2)),
} satisfies AbilityLook;
