import type { AltarView, Boon, RoomKind, StopView } from "../../../shared/protocol/expedition.ts";
import type { ExpeditionKind } from "../../../shared/protocol/names.ts";
import type { GlyphName } from "../../ui/growth/glyphs.ts";
import type { Palette } from "../palette.ts";

/** As the abilities' glyphs are drawn: on a 24 px grid, to be stroked. */
export const ROUTE_GLYPHS: Record<RoomKind | ExpeditionKind, string> = {
  minion: "M4 4l14 14M20 4L6 18M14 20l6-6M4 14l6 6M18 18l3 3M6 18l-3 3",
  elite: "M3 3l4 5h10l4-5-1 11-4 3v4H8v-4l-4-3zM8 12l2 1M16 12l-2 1",
  event: "M12 2l4 5-4 5-4-5zM4 15h16M8 15v6M16 15v6M5 21h14",
  scenery: "M12 2l6 10a6.7 6.7 0 1 1-12 0zM9 15q1 3 4 3",
  boss: "M12 7v15M12 7a2.5 2.5 0 1 1 .01 0M8 10h8M3 14q2 7 9 8 7-1 9-8M2 17l1-3 3 1M22 17l-1-3-3 1",
  hound: "M4 21l1-12 3-6 3 5h4l7 5-2 4h-7l-2 4M13 12h.1",
  flyer: "M12 19L8 12 2 6l8 2 2 3 2-3 8-2-6 6z",
  turret: "M5 21l2-9h8l2 9zM7 12a4 4 0 1 1 8 0M14 8l8-3",
  bell: "M4 18q3-3 3-8a5 5 0 0 1 10 0q0 5 3 8zM12 2v3M10 21h4",
  stalker: "M7 3q-4 9-2 18M14 3q-4 9-2 18M21 3q-4 9-2 18",
  herald: "M6 22V2M6 4h14l-4 5 4 5H6",
  warden: "M3 6l5 5 4-8 4 8 5-5-2 14H5z",
};

const BOON_GLYPHS: Record<Boon, GlyphName> = {
  mend: "regeneration",
  hoard: "shard",
  relic: "orbitals",
  whet: "damage",
  brace: "maxHp",
  stride: "speed",
};

/** A relic shows its ability, once that is known. */
export const glyphOfBoon = ({ boon, ability }: Pick<AltarView, "boon"> & Partial<AltarView>): GlyphName =>
  ability ?? BOON_GLYPHS[boon];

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
