import type { EnemyView, HeroView } from "../../../shared/protocol/actors.ts";
import type { Rect } from "../../../shared/protocol/space.ts";
import type { Frame } from "../../frame.ts";
import { rankOf, stagesOf } from "../enemy-rank.ts";
import { levelOf } from "../level-info.ts";
import { TRACK_STRIP, type StageViewport } from "../viewport.ts";

/** Some widgets come in two sizes. A portrait screen takes the narrow one. */
export type HudSize = "wide" | "narrow";

/** All of these are in the HUD's px. */
export const HERO_PANEL = { wide: { width: 272, height: 92 }, narrow: { width: 192, height: 64 } };
export const ALLY_ROW = { wide: { width: 186, height: 32 }, narrow: { width: 176, height: 20 } };
export const PHASE_BANNER = { wide: { width: 380, height: 56 }, narrow: { width: 120, height: 64 } };
export const CORNER_WIDTH = 208;
/** A lesson has no goal panel, and only the link's quality shows there. */
export const GOAL_HEIGHTS = { lesson: 20, goal: 44, round: 64, route: 88 };
/** Gold takes the first few cells. */
export const TRAY = { columns: 7, pitch: 30, goldCells: 3 };
export const [BARS_WIDTH, BAR_ROW_HEIGHT] = [380, 38];
/** The beat track's width, and how far it reaches above and below its middle line. */
export const TRACK = { wide: 538, narrow: 390, above: 18, below: 40 };
/** A screen narrower than this, in CSS px, is a phone's, whose buttons need the room beside the track. */
const PHONE_WIDTH = 960;
/** The width that is left free in the top right corner for the menu button, in CSS px. */
const MENU_BUTTON = { wide: 64, narrow: 58 };
const MARGIN = { wide: 14, narrow: 6 };

/** The heroes, enemies and goal that the HUD shows. */
export interface HudContents {
  /** The player's own hero, or the one whom a spectator follows. */
  readonly hero: HeroView | undefined;
  readonly allies: readonly HeroView[];
  /** The elites and bosses that are awake. */
  readonly barEnemies: readonly EnemyView[];
  readonly goal: keyof typeof GOAL_HEIGHTS;
}

/** More bars than this would cover the fight. */
const MOST_BARS = 3;

export function contentsOf(frame: Pick<Frame, "level" | "view">, heroId: number | undefined): HudContents {
  const { heroes, enemies, room, round } = frame.view;
  const hero = heroes.find(({ id }) => id === heroId) ?? (heroes.length === 1 ? heroes[0] : undefined);
  return {
    hero,
    allies: heroes.filter((each) => each !== hero),
    barEnemies: enemies
      .filter(({ kind, state }) => rankOf(kind) !== "minion" && state !== "dormant")
      .slice(0, MOST_BARS),
    goal: room ? "route" : round ? "round" : levelOf(frame)?.practice ? "lesson" : "goal",
  };
}

export const PANELS = ["hero", "allies", "phase", "goal", "build", "bars"] as const;

/** Where each part of the HUD goes. A part that has nothing to show has no height. */
export interface HudLayout extends Readonly<Record<(typeof PANELS)[number] | "track", Rect>> {
  /** The whole width, from under the lowest panel to the beat track. */
  readonly clear: Rect;
}

type Panels = Record<(typeof PANELS)[number], Rect>;

const rect = (left: number, top: number, width: number, height: number): Rect => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});

const trayHeight = ({ hero }: HudContents): number =>
  hero?.build ? Math.ceil((hero.build.abilities.length + TRAY.goldCells) / TRAY.columns) * TRAY.pitch : 0;

const barsHeight = ({ barEnemies }: HudContents): number => barEnemies.length * BAR_ROW_HEIGHT;

/** The party is on the left, the goal and abilities are on the right, and the phase and enemies' bars are between. */
function landscape({ width, scale }: StageViewport["hud"], contents: HudContents): Panels {
  const margin = MARGIN.wide;
  const hero = rect(margin, margin, HERO_PANEL.wide.width, contents.hero ? HERO_PANEL.wide.height : 0);
  const cornerX = width - MENU_BUTTON.wide / scale - CORNER_WIDTH;
  const goal = rect(cornerX, margin, CORNER_WIDTH, GOAL_HEIGHTS[contents.goal]);
  const { width: phaseWidth, height: phaseHeight } = PHASE_BANNER.wide;
  // A boss with stages has no line under the phase, so its bar takes that line's place, clear of its head.
  const barsY = margin + (contents.barEnemies.some(({ kind }) => stagesOf(kind) > 1) ? 36 : 60);
  return {
    hero,
    allies: rect(margin, hero.bottom + 5, ALLY_ROW.wide.width, contents.allies.length * ALLY_ROW.wide.height),
    phase: rect((width - phaseWidth) / 2, margin - 2, phaseWidth, phaseHeight),
    goal,
    build: rect(cornerX, goal.bottom + 5, CORNER_WIDTH, trayHeight(contents)),
    bars: rect((width - BARS_WIDTH) / 2, barsY, BARS_WIDTH, barsHeight(contents)),
  };
}

/**
 * The hero and the phase make the first row. In the second, allies and abilities are left of the goal. Enemies' bars
 * come last.
 */
function portrait({ width, scale }: StageViewport["hud"], contents: HudContents): Panels {
  const margin = MARGIN.narrow;
  const { width: column, height: allyHeight } = ALLY_ROW.narrow;
  const { width: phaseWidth, height: phaseHeight } = PHASE_BANNER.narrow;
  const hero = rect(margin, margin, HERO_PANEL.narrow.width, contents.hero ? HERO_PANEL.narrow.height : 0);
  const phase = rect(width - MENU_BUTTON.narrow / scale - phaseWidth, margin, phaseWidth, phaseHeight);
  const allies = rect(margin, hero.bottom + 4, column, contents.allies.length * allyHeight);
  const build = rect(margin, allies.bottom, column, (trayHeight(contents) * column) / CORNER_WIDTH);
  const goal = rect(width - margin - CORNER_WIDTH, phase.bottom + 4, CORNER_WIDTH, GOAL_HEIGHTS[contents.goal]);
  const barsY = Math.max(build.bottom, goal.bottom) + 6;
  return {
    hero,
    allies,
    phase,
    goal,
    build,
    bars: rect((width - BARS_WIDTH) / 2, barsY, BARS_WIDTH, barsHeight(contents)),
  };
}

export const isPhone = ({ cssWidth, isPortrait }: StageViewport): boolean => cssWidth < PHONE_WIDTH || isPortrait;

export function arrange(viewport: StageViewport, contents: HudContents): HudLayout {
  const { hud, isPortrait } = viewport;
  const panels = (isPortrait ? portrait : landscape)(hud, contents);
  const length = isPhone(viewport) ? TRACK.narrow : TRACK.wide;
  const trackY = hud.height - TRACK_STRIP - (isPortrait ? 0 : 5);
  const top = Math.max(...Object.values(panels).map((each) => (each.bottom > each.top ? each.bottom : 0)));
  return {
    ...panels,
    track: rect((hud.width - length) / 2, trackY, length, TRACK.above + TRACK.below),
    clear: { left: 0, right: hud.width, top, bottom: trackY },
  };
}
