import { drop, effect, iconShape, SHAPES, wave, type AbilityLook } from "../../../client/render/look-api.ts";
import { AbyssFields } from "./look/fields.ts";

const ICON = "M12 12L7 6H5L2 9v6l3 3h2L17 6h2l3 3v6l-3 3h-2z";
const EMBLEM = iconShape(ICON);

export default {
  icon: ICON,
  effect: effect("abyss", 600, wave(SHAPES.glint, 0, 70), drop(EMBLEM, 1.7)),
  art: EMBLEM,
  createLayer: () => new AbyssFields(),
} satisfies AbilityLook;
