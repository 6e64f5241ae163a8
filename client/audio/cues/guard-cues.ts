import { guardOf } from "../../../content/catalog.ts";
import { isOnScreen } from "../../../shared/space/geometry.ts";
import type { Frame } from "../../frame.ts";
import type { SoundCue } from "./cue.ts";

/** A blow that a guard turns aside is a dead, unpitched knock, unlike any hit. */
export const BLOCK_CUE: SoundCue = [
  ["clank", 0.36, { pitch: "Ab2" }],
  ["woodblock", 0.3, { pitch: "Ab3" }],
];

/** Two rising plucks lead into an opening, which rings. */
const LEAD_IN: SoundCue = [
  ["blip", 0.2, { pitch: "D5", tone: 0, hold: 0.2 }],
  ["blip", 0.24, { pitch: "D5", tone: 1, hold: 0.2, after: 0.5 }],
];
const OPENING: SoundCue = [
  ["glass", 0.22, { pitch: "D5", tone: 3 }],
  ["chain", 0.12],
];

/** What the guards on screen play on this beat. However many there are, each part sounds once. */
export function guardCue(frame: Frame, beat: number): SoundCue {
  const { view, heroId, rules } = frame;
  const listener = view.heroes.find(({ id }) => id === heroId) ?? view.heroes[0];
  const guards = view.enemies.flatMap((enemy) => {
    const guard = guardOf(enemy, view.phase, frame);
    return guard && listener && isOnScreen(enemy, listener, rules) ? [guard] : [];
  });
  const opensOn = (when: number): boolean => guards.some((guard) => guard.isOpenOn(when) && !guard.isOpenOn(when - 1));
  return [...(opensOn(beat) ? OPENING : []), ...(opensOn(beat + 1) ? LEAD_IN : [])];
}
