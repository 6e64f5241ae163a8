import { cuts, effect, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M1 12h21M18 8l4 4-4 4M7 4v16M13 4v16",
  effect: effect("steel", 300, cuts(70, 0)),
} satisfies AbilityLook;
