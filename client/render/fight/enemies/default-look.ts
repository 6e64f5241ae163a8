import { oval, thorns } from "../art/paths.ts";
import { flat, INK, part, solid } from "../art/shape.ts";
import { jointedLook } from "./jointed-look.ts";
import { addStrongFlame, addWeakCore, partsByStrength } from "./strength-parts.ts";

const art = partsByStrength({ main: "#58507c", trim: "#e0602f", limb: "#4a4268" }, (style) => ({
  body: part(
    ...style.spikes(thorns(14, [-20, -52, -140], [0, -62, -90])),
    solid("M-26 0 C-34 -40 -20 -64 2 -64 C24 -64 32 -38 26 0 L14 -8 L2 0 L-12 -8 Z", style.main, 5),
    ...style.chest("M-18 -30 L18 -30 L14 -16 L-14 -16 Z", oval(0, -24, 13, 9), "M-12 -26 L-20 -32"),
    flat(oval(10, -45, 12, 7), INK),
    flat("M2 -48 L9 -45 L3 -42 Z M12 -45 L19 -48 L18 -42 Z", style.eye),
  ),
}));

/** The glyph of an enemy whose look has none. */
export const DEFAULT_GLYPH = "M4 21V11a8 8 0 0 1 16 0v10l-4-3-4 3-4-3zM9 11h.1M15 11h.1";

/** A hooded shape, for an enemy that has no look. */
export const DEFAULT_ENEMY_LOOK = jointedLook({
  height: 64,
  art,
  assemble(rig, { surge, lift, lean }, appearance) {
    rig.at(surge, -lift, lean, () => {
      addStrongFlame(rig, appearance, -6, -58, 0.9);
      rig.add(art[appearance.strength].body);
      addWeakCore(rig, appearance, 0, -24, 0.8);
    });
  },
});
