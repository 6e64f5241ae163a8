import type { Current, TerrainFeatures } from "../../../shared/protocol/features.ts";
import type { Phase } from "../../../shared/protocol/names.ts";
import type { Rect, Terrain } from "../../../shared/protocol/space.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { terrainOf } from "../../../shared/space/terrain.ts";
import { LONG_AGO } from "../../../shared/time/ticks.ts";

/** In the order of the rule `survival.arena`. Each is drawn in the setting with its id. */
export const ARENAS = ["plaza", "cloister", "shoals"] as const;

export const arenaIn = ({ survival }: Rules): (typeof ARENAS)[number] => ARENAS[survival.arena] ?? "plaza";

/** Plans are in px for an arena of this size, and are stretched to fit one that is tuned to another. */
const [PLAN_WIDTH, PLAN_DEPTH] = [1700, 1100];

const rect = (left: number, top: number, width: number, depth: number): Rect => ({
  left,
  right: left + width,
  top,
  bottom: top + depth,
});

/** The cloister fills only this part of a plan. Its walls stand round a court, with six ways in. */
const CLOISTER = rect(0, 0, 1280, 880);
const CLOISTER_WALLS = [
  ...[200, 600].flatMap((top) => [320, 720].map((left) => rect(left, top, 240, 80))),
  ...[150, 1050].map((left) => rect(left, 360, 80, 160)),
];

/** The outer edge of the ring that the tide runs in, and the width of its channels. */
const RING = rect(120, 90, 1460, 920);
const CHANNEL = 220;

/** Each of the four channels has the corner that its water comes from. The tide runs clockwise in the Past. */
function channelsIn(era: Phase): { area: Rect; x: number; y: number }[] {
  const { left, right, top, bottom } = RING;
  const [across, down] = [right - left - CHANNEL, bottom - top - CHANNEL];
  const clockwise = [
    { area: rect(left, top, across, CHANNEL), x: 1, y: 0 },
    { area: rect(right - CHANNEL, top, CHANNEL, down), x: 0, y: 1 },
    { area: rect(left + CHANNEL, bottom - CHANNEL, across, CHANNEL), x: -1, y: 0 },
    { area: rect(left, top + CHANNEL, CHANNEL, down), x: 0, y: -1 },
  ];
  if (era === "past") return clockwise;
  const mirrored = (area: Rect): Rect => ({ ...area, left: PLAN_WIDTH - area.right, right: PLAN_WIDTH - area.left });
  return clockwise.map(({ area, x, y }) => ({ area: mirrored(area), x: 0 - x, y }));
}

function tideOf(fit: (area: Rect) => Rect, speed: number): TerrainFeatures {
  const currents = (["past", "future"] as const).flatMap((era) =>
    channelsIn(era).map(({ area, x, y }): Current => ({
      ...fit(area),
      ...{ z: 0, speedX: x * speed, speedY: y * speed, pattern: [1], era, look: "water" },
    })),
  );
  return {
    ...{ platforms: [], pits: [], currents, barriers: [], breakables: [], rubble: [] },
    ...{ era: "past", eraTick: LONG_AGO, priorEraTicks: [] },
  };
}

export function terrainOfArena(rules: Rules): Terrain {
  const { width, depth } = rules.survival;
  const fitX = (x: number): number => Math.round((x * width) / PLAN_WIDTH);
  const fitY = (y: number): number => Math.round((y * depth) / PLAN_DEPTH);
  const fit = ({ left, right, top, bottom }: Rect): Rect => ({
    left: fitX(left),
    right: fitX(right),
    top: fitY(top),
    bottom: fitY(bottom),
  });
  const arena = arenaIn(rules);
  if (arena === "cloister") return terrainOf(fit(CLOISTER), CLOISTER_WALLS.map(fit));
  return terrainOf(
    rect(0, 0, width, depth),
    [],
    arena === "shoals" ? tideOf(fit, rules.survival.tideSpeed) : undefined,
  );
}

/** The factors on chasers' figures that make an arena about as hard as the plaza. */
export function hordeFactorsIn(rules: Rules): Rules["survival"]["shoals"] | undefined {
  const arena = arenaIn(rules);
  return arena === "plaza" ? undefined : rules.survival[arena];
}
