import { ABILITIES } from "../../../content/catalog.ts";
import { GLYPHS } from "../../ui/growth/glyphs.ts";
import { DEFAULT_GLYPH } from "../fight/enemies/default-look.ts";
import { abilityIcon, LOOKS } from "../looks.ts";
import { ROUTE_GLYPHS } from "../rooms/signs.ts";
import type { SpriteArt } from "../sprite-art.ts";

/** A kind of room, an enemy, or an ability or attribute. The groups keep equal ids apart. */
export type GlyphKey = `${"route" | "enemy" | "growth"}:${string}`;

const glyph = (path: string): SpriteArt => ({
  width: 26,
  height: 26,
  paint(context) {
    context.translate(-12, -12);
    context.lineWidth = 2;
    context.stroke(new Path2D(path));
  },
});

const paths = (): (readonly [GlyphKey, string])[] => [
  ...Object.entries(ROUTE_GLYPHS).map(([id, path]) => [`route:${id}`, path] as const),
  ...Object.entries(GLYPHS).map(([id, path]) => [`growth:${id}`, path] as const),
  ...ABILITIES.ids.map((id) => [`growth:${id}`, abilityIcon(id)] as const),
  ...[...LOOKS.enemies].map(([id, look]) => [`enemy:${id}`, look.glyph ?? DEFAULT_GLYPH] as const),
];

/** Those of the looks that are loaded. `unknown` stands for whatever has no glyph. */
export const glyphSprites = (): Record<GlyphKey | "unknown", SpriteArt> => ({
  ...Object.fromEntries(paths().map(([key, path]) => [key, glyph(path)])),
  unknown: glyph(DEFAULT_GLYPH),
});
