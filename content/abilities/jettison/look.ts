import { effect, SHAPES, wake, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M2 3h20l-4 6H6zM13 15h7v7h-7zM7 13v8M4 18l3 3 3-3",
  effect: effect("steel", 560, wake(SHAPES.link, 5, 2.2)),
} satisfies AbilityLook;
