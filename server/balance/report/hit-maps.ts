import * as Plot from "@observablehq/plot";
import { HIT_SQUARE, type FightSummary } from "../../../shared/protocol/lab-expedition.ts";
import type { CellResult } from "../../../shared/protocol/lab.ts";
import type { Translate } from "../../../shared/text/translator.ts";
import { layoutOf } from "../../../content/modes/expedition/route.ts";
import { tenths, whole } from "../format.ts";
import { code, element } from "./dom.ts";
import { chart, figure, wholePercent, foldedByFile } from "./figure.ts";
import { placeName } from "./route-plots.ts";
import { COLOURS } from "./style.ts";

/** SVG units per px of the room. */
const SCALE = 1 / 6;
/** Every map is the size of the largest room, in px, so that all have the same scale. */
const FRAME = { width: 1600, depth: 880 };
/** The number of hits per visit at which a dot fills its grid square. */
const FULL_SQUARE = 0.04;

const SIDES = { x1: "left", x2: "right", y1: "top", y2: "bottom" };

function hitMap(fight: FightSummary, colour: string, t: Translate): HTMLElement {
  const { template, visits, toll, shotsPerSecond, attacksAfterDodge, hits } = fight;
  const { terrain, hazards, entrance } = layoutOf(template);
  const [width, depth] = [Math.max(FRAME.width, terrain.right), Math.max(FRAME.depth, terrain.bottom)];
  const radiusOf = ({ count }: { count: number }): number =>
    (HIT_SQUARE / 2) * SCALE * Math.min(2, Math.sqrt(count / visits / FULL_SQUARE));
  const plot = chart(`${t("report.route.maps")}: ${template}`, {
    width: width * SCALE,
    height: depth * SCALE,
    margin: 0,
    x: { axis: null, domain: [0, width] },
    y: { axis: null, domain: [depth, 0] },
    r: { type: "identity" },
    marks: [
      Plot.rect([terrain], { ...SIDES, fill: COLOURS.floor }),
      Plot.rect(terrain.cover, { ...SIDES, fill: COLOURS.cover }),
      Plot.rect(hazards, { ...SIDES, stroke: COLOURS.loss, strokeDasharray: "3 2" }),
      Plot.dot([entrance], { x: "x", y: "y", r: 4, stroke: COLOURS.paper }),
      Plot.dot(hits, { x: "x", y: "y", r: radiusOf, fill: colour, fillOpacity: 0.7 }),
    ],
  });
  const attacks = attacksAfterDodge === null ? "–" : tenths(attacksAfterDodge);
  const facts = t("report.route.mapFacts", {
    visits: whole(visits),
    toll: wholePercent(toll),
    shots: tenths(shotsPerSecond),
    attacks,
  });
  const title = element("p", {}, `${placeName(fight, t)} `, code(template));
  return element("div", {}, title, plot, element("p", { class: "note" }, facts));
}

export function hitMaps(cell: CellResult, t: Translate): HTMLElement {
  const maps = (fights: readonly FightSummary[], colour: string): HTMLElement =>
    element("div", { class: "maps" }, ...fights.map((fight) => hitMap(fight, colour, t)));
  return figure(
    t("report.route.maps"),
    t("report.route.mapsNote"),
    maps(cell.expedition?.fights ?? [], COLOURS.own),
    ...foldedByFile(cell, ({ summary, colour }) => maps(summary.expedition?.fights ?? [], colour)),
  );
}
