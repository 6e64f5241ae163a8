import type { AltarView, Boon, RoomKind, StopView } from "../../../shared/protocol/expedition.ts";
import { glyphColour, type GlyphName } from "../../ui/growth/glyphs.ts";
import type { GlyphKey } from "../hud/glyphs.ts";
import type { Palette } from "../palette.ts";

/** SVG path data on a 24 px grid, to be stroked, like the abilities' icons. */
export const ROUTE_GLYPHS: Record<RoomKind | "relic" | "pact", string> = {
  minion: "M4 4l14 14M20 4L6 18M14 20l6-6M4 14l6 6M18 18l3 3M6 18l-3 3",
  elite: "M3 3l4 5h10l4-5-1 11-4 3v4H8v-4l-4-3zM8 12l2 1M16 12l-2 1",
  event: "M12 2l4 5-4 5-4-5zM4 15h16M8 15v6M16 15v6M5 21h14",
  scenery: "M12 2l6 10a6.7 6.7 0 1 1-12 0zM9 15q1 3 4 3",
  boss: "M12 7v15M12 7a2.5 2.5 0 1 1 .01 0M8 10h8M3 14q2 7 9 8 7-1 9-8M2 17l1-3 3 1M22 17l-1-3-3 1",
  pact: "M12 21L4 12a4.5 4.5 0 0 1 8-4a4.5 4.5 0 0 1 8 4zM12 1v15M9 4h6",
  relic: "M7 3h10l5 7-10 12L2 10zM2 10h20M9 10l3 12 3-12",
};

const BOON_GLYPHS: Record<Exclude<Boon, "relic" | "pact">, GlyphName> = {
  mend: "regeneration",
  hoard: "shard",
  whet: "damage",
  brace: "maxHp",
  stride: "speed",
  quicken: "fireRate",
};

/** A glyph among the HUD's sprites, with its colour. */
export interface ColouredGlyph {
  readonly glyph: GlyphKey;
  readonly colour: number;
}

export const growthGlyph = (name: GlyphName): ColouredGlyph => ({ glyph: `growth:${name}`, colour: glyphColour(name) });

/** A relic shows its ability, once that is known. */
export function glyphOfBoon({ boon, ability }: Pick<AltarView, "boon"> & Partial<AltarView>): ColouredGlyph {
  if (ability) return growthGlyph(ability);
  return boon === "relic" || boon === "pact"
    ? { glyph: `route:${boon}`, colour: glyphColour("damage") }
    : growthGlyph(BOON_GLYPHS[boon]);
}

export const colourOfStop = ({ kind, isBranch }: StopView, palette: Palette): number =>
  isBranch
    ? palette.energy
    : {
        minion: palette.weak,
        elite: palette.strong,
        event: palette.groove,
        scenery: palette.health,
        boss: palette.danger,
      }[kind];
