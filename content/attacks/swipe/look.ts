import type { AttackLook } from "../../../client/render/look-api.ts";

/** In the top view it has the default marks of a box. */
export default {
  icon: "M10 2L2 17l5-5zM17 3L6 22l8-8zM23 7l-9 15 6-6z",
  trail: { centre: 30, rise: 70 },
} satisfies AttackLook;
