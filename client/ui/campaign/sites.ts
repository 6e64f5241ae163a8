import { CAMPAIGN } from "../../../content/campaign.ts";
import type { Level } from "../../../shared/levels/level.ts";
import type { Point } from "../../../shared/protocol/space.ts";

/** The part of the map that is always in view, in its own units. The picture goes on beyond it. */
export const CHART = { width: 1200, height: 800 };

/** Where each setting's landmark stands. A level's stop is at its foot. */
export const SITES = {
  quay: { x: 250, y: 690 },
  market: { x: 175, y: 420 },
  ferry: { x: 545, y: 530 },
  tower: { x: 665, y: 312 },
  foundry: { x: 1050, y: 430 },
  chain: { x: 880, y: 705 },
} satisfies Record<string, Point>;

const SITES_BY_SETTING = new Map<string, Point>(Object.entries(SITES));

const hasOwnSite = (level: Level): boolean =>
  SITES_BY_SETTING.has(level.setting) && CAMPAIGN.find(({ setting }) => setting === level.setting) === level;

/** A level whose setting has no landmark, or is an earlier level's too, is moored in open water. */
export function siteOf(level: Level): Point {
  const mooring = CAMPAIGN.filter((each) => !hasOwnSite(each)).indexOf(level);
  const own = mooring < 0 ? SITES_BY_SETTING.get(level.setting) : undefined;
  return own ?? { x: mooring % 2 ? 1090 : 590, y: 700 - 130 * Math.floor(mooring / 2) };
}
