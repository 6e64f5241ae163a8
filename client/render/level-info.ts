import { MODES } from "../../content/catalog.ts";
import { layoutOfLevel, type LevelLayout } from "../../shared/levels/level-layout.ts";
import type { Level } from "../../shared/levels/level.ts";
import type { Frame } from "../frame.ts";

type Played = Pick<Frame, "level" | "rules" | "view">;

/** How far above the ground the camera looks on a lane that has no level, in px. */
const CAMERA_HEIGHT = 165;

/** Undefined for a mode with a director of its own. */
export const levelOf = ({ level, view }: Pick<Frame, "level" | "view">): Level | undefined =>
  level ?? MODES.find(view.mode)?.level;

/** The places that a run's camera and scenery are laid out by. They stay the same through the run, unlike its terrain. */
export function placesOf(frame: Played): Pick<LevelLayout, "terrain" | "camera" | "gateX" | "sleepers"> {
  const level = levelOf(frame);
  if (level) return layoutOfLevel(level, frame.rules);
  const { terrain, gate } = frame.view;
  return {
    terrain,
    camera: { x: (terrain.left + terrain.right) / 2, y: terrain.top - CAMERA_HEIGHT },
    gateX: gate?.x,
    sleepers: [],
  };
}
