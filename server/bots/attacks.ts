import { BEAT_MS } from "../../shared/time/ticks.ts";
import type { Action } from "../../shared/protocol/names.ts";
import type { Point } from "../../shared/protocol/view.ts";
import type { Hands } from "./hands.ts";
import type { Outlook } from "./outlook.ts";

/** Six presses a second, which a thumb can keep up. */
const MASHES_PER_BEAT = 3;

/** When this beat's attack is pressed. */
export const attackMs = ({ focus, restriction }: Outlook): number =>
  focus.pressMs + (restriction === "offbeat" ? BEAT_MS / 2 : 0);

export function pressAttack(hands: Hands, action: Action, aim: Point, outlook: Outlook): void {
  const presses = outlook.restriction === "masher" ? MASHES_PER_BEAT : 1;
  for (let index = 0; index < presses; index++)
    hands.press(action, attackMs(outlook) + (index * BEAT_MS) / presses, aim);
}
