import "./attack-icon.css";
import type { JSX } from "preact";
import { attackIcon } from "../../render/looks.ts";
import { cssColour, paletteFor } from "../../render/palette.ts";
import { settings } from "../../settings/settings.ts";

/** An attack's shape and colour. It is hidden from screen readers, so its parent must supply a label. */
export function AttackIcon({ move }: { readonly move: string }): JSX.Element {
  const { path, colour } = attackIcon(move);
  const tint = colour ?? paletteFor(settings.value.colourBlind).danger;
  return (
    <svg class="look" fill={cssColour(tint)} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
