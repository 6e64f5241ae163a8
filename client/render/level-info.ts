import { MODES, settingsOf } from "../../content/catalog.ts";
import { groupOf } from "../../shared/content/mode.ts";
import { layoutOfLevel, type LevelLayout } from "../../shared/levels/level-layout.ts";
import type { Level } from "../../shared/levels/level.ts";
import { isLane } from "../../shared/space/terrain.ts";
import type { Frame } from "../frame.ts";
import type { LaneLandmarks } from "./setting-look.ts";

type Played = Pick<Frame, "level" | "rules" | "view">;

/** How far above the ground the camera looks on a lane that has no level, in px. */
const CAMERA_HEIGHT = 165;

/** A lane with no gate has its court out of reach, this far past its right end. In px. */
const [COURT_START, COURT_END] = [600, 1700];

/** Undefined for a mode with a director of its own. */
export const levelOf = ({ level, view }: Pick<Frame, "level" | "view">): Level | undefined =>
  level ?? MODES.find(view.mode)?.level;

export const settingOf = (frame: Played): string =>
  levelOf(frame)?.setting ??
  MODES.find(frame.view.mode)?.settings?.of(frame.rules, frame.view) ??
  settingsOf(isLane(frame.view.terrain) ? "side" : "top")[0] ??
  "";

/** Several parts ask in each frame, so each level's latest layout is kept, with the named numbers that it came from. */
const layouts = new WeakMap<Level, { readonly numbers: unknown; readonly layout: LevelLayout }>();

function layoutOf(level: Level, { rules }: Played): LevelLayout {
  const [numbers, known] = [level.numbers && groupOf(rules, level.id), layouts.get(level)];
  if (known && known.numbers === numbers) return known.layout;
  const layout = layoutOfLevel(level, rules);
  layouts.set(level, { numbers, layout });
  return layout;
}

/** The places that a run's camera and scenery are laid out by. They stay the same through the run, unlike its terrain. */
export function placesOf(frame: Played): Pick<LevelLayout, "terrain" | "camera" | "gateX" | "gateZ" | "sleepers"> {
  const level = levelOf(frame);
  if (level) return layoutOf(level, frame);
  const { terrain, gate } = frame.view;
  return {
    terrain,
    camera: { x: (terrain.left + terrain.right) / 2, y: terrain.top - CAMERA_HEIGHT },
    gateX: gate?.x,
    gateZ: 0,
    sleepers: [],
  };
}

export function landmarksOf(frame: Played): LaneLandmarks {
  const { terrain, gateX, gateZ } = placesOf(frame);
  const { left, right, features } = terrain;
  return {
    left,
    right,
    courtLeft: gateX ?? right + COURT_START,
    courtRight: gateX === undefined ? right + COURT_END : right,
    courtZ: gateZ,
    highestZ: Math.max(0, ...(features?.platforms ?? []).map(({ z, rise }) => z + rise)),
  };
}
