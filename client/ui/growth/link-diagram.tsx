import "./link-diagram.css";
import type { JSX } from "preact";
import { DIMENSIONS, type Dimension, type AbilityId } from "../../../shared/protocol/growth.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { abilityName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { investedIn, abilityCategory } from "./build.ts";
import type { Shop } from "./shop.ts";
import { tintOf } from "./glyph.tsx";
import { familyOf, glyphPath, linkOf, type GlyphName } from "./glyphs.ts";

const NODES: Record<Dimension, Point & { readonly glyph: GlyphName }> = {
  attack: { x: 150, y: 38, glyph: "damage" },
  survival: { x: 46, y: 218, glyph: "maxHp" },
  speed: { x: 254, y: 218, glyph: "speed" },
};
const NODE_RADIUS = 33;
/** How far to its own side of the line between two dimensions each arrow runs. */
const ARROW_OFFSET = 15;
const LINK_ICON_GAP = 27;
const NODE_DISTANCE = 208;
/** Half an arrow's length. */
const HALF_ARROW = NODE_DISTANCE / 2 - NODE_RADIUS - 3;

interface ArrowProps {
  readonly from: Dimension;
  readonly to: Dimension;
  readonly links: readonly AbilityId[];
  /** The one of `links` that is on offer and not yet owned, if any. */
  readonly proposed: AbilityId | undefined;
}

/** An arrow from one dimension to another, with an icon for each link in that direction. */
function Arrow({ from, to, links, proposed }: ArrowProps): JSX.Element {
  const [start, end] = [NODES[from], NODES[to]];
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const state = links.some((id) => id === proposed) ? "proposed" : links.length > 0 ? "joined" : "";
  return (
    <g
      class={`arrow ${state}`}
      style={tintOf(to)}
      transform={`translate(${(start.x + end.x) / 2} ${(start.y + end.y) / 2}) rotate(${degrees}) translate(0 ${ARROW_OFFSET})`}
    >
      <path class="shaft" d={`M${-HALF_ARROW} 0H${HALF_ARROW - 8}`} />
      <path class="head" d={`M${HALF_ARROW} 0l-11-6v12z`} />
      {links.map((id, place) => (
        <g
          key={id}
          class={`link-icon ${id === proposed ? "proposed" : ""}`}
          transform={`translate(${(place - (links.length - 1) / 2) * LINK_ICON_GAP - 4}) rotate(${-degrees})`}
        >
          <circle r="13.5" />
          <path d={glyphPath(id)} transform="scale(0.72) translate(-12 -12)" />
        </g>
      ))}
    </g>
  );
}

/** The three dimensions, each with a ring that shows its share of the build, and the links between them. */
export function LinkDiagram({ shop: { hero, highlighted } }: { readonly shop: Shop }): JSX.Element {
  const { build } = hero;
  const owned = build.abilities.filter(linkOf);
  const proposed = build.offers
    .map(({ ability }) => ability)
    .filter(linkOf)
    .find((id) => id === highlighted);
  const shown = proposed ? [...owned, proposed] : owned;
  const between = (from: Dimension, to: Dimension): AbilityId[] =>
    shown.filter((id) => familyOf(linkOf(id)?.from ?? "") === from && familyOf(id) === to);
  const most = Math.max(1, ...DIMENSIONS.map((name) => investedIn(name, build)));
  const label = t("growth.linkDiagram", {
    links: owned.map((id) => `${abilityName(id)} (${abilityCategory(id)})`).join(", ") || t("growth.noLinks"),
  });
  return (
    <div class="web">
      <svg viewBox="0 0 300 256" role="img" aria-label={label}>
        {DIMENSIONS.flatMap((from) =>
          DIMENSIONS.filter((to) => to !== from).map((to) => (
            <Arrow key={from + to} from={from} to={to} links={between(from, to)} proposed={proposed} />
          )),
        )}
        {DIMENSIONS.map((name) => {
          const { x, y, glyph } = NODES[name];
          const invested = investedIn(name, build);
          return (
            <g
              key={name}
              class={`node ${highlighted && familyOf(highlighted) === name ? "fed" : ""}`}
              style={tintOf(name)}
              transform={`translate(${x} ${y})`}
            >
              <circle r={NODE_RADIUS} />
              <circle
                class="share"
                r={NODE_RADIUS}
                pathLength={1}
                style={{ strokeDashoffset: String(1 - invested / most) }}
              />
              <path d={glyphPath(glyph)} transform="scale(1.4) translate(-12 -12)" />
            </g>
          );
        })}
      </svg>
      {/* Outside the drawing, so that they do not shrink with it. */}
      {DIMENSIONS.map((name) => (
        <p key={name} style={{ ...tintOf(name), gridArea: name }}>
          {t(`growth.dimension.${name}`)} <strong>{investedIn(name, build)}</strong>
        </p>
      ))}
    </div>
  );
}
