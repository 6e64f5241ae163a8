import { INK, line, part, shotArt, solid, type WeaponLook } from "../../../client/render/look-api.ts";

/** A brass pistol. */
export default {
  gun: part(
    solid("M-3 5 L-2 -4 L10 -4 L16 -6.5 L16 2 L10 0 L2 0 L1 5 Z", "#f0b94e", 1.4),
    line("M10 -4 L10 0", 1, INK),
  ),
  shot: shotArt("M7 0 C7 5 -4 5 -22 0 C-4 -5 7 -5 7 0 Z", 6),
} satisfies WeaponLook;
