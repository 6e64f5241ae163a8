import "./glyph.css";
import type { JSX } from "preact";
import { cssColour } from "../../render/palette.ts";
import { FAMILY_COLOURS, familyOf, glyphPath, type Family, type GlyphName } from "./glyphs.ts";

/** The style that gives an element and all inside it a family's colour. */
export const tintOf = (family: Family): { "--tint": string } => ({ "--tint": cssColour(FAMILY_COLOURS[family]) });

/** It is hidden from screen readers, so its parent must supply a label. */
export function Glyph({ name }: { readonly name: GlyphName }): JSX.Element {
  return (
    <svg class="icon glyph" style={tintOf(familyOf(name))} viewBox="0 0 24 24" aria-hidden="true">
      <path d={glyphPath(name)} />
    </svg>
  );
}
