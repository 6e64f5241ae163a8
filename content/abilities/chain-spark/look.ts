import { effect, lightning, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M14 2L4 14h7l-1 8 10-12h-7z",
  effect: effect("spark", 280, lightning),
} satisfies AbilityLook;
