import { isOverheated } from "../../shared/hero/status.ts";
import type { Action } from "../../shared/protocol/names.ts";
import type { Point } from "../../shared/protocol/space.ts";
import { followsOnHalfBeat } from "./hero-moves.ts";
import type { InputScheduler } from "./input-scheduler.ts";
import type { BotPerception } from "./perception.ts";
import { weaponHintsOf } from "./weapon-hints.ts";

/** At 120 BPM this is six presses a second, which a thumb can keep up. */
const MASHES_PER_BEAT = 3;

/** The song time at which this beat's attack is pressed. */
export const attackMs = ({ rolls, restrictions, tempo }: BotPerception): number =>
  rolls.pressMs + (restrictions.includes("offbeat") ? tempo.beatMs(rolls.beat) / 2 : 0);

/** At a fast tempo, the gun is still recovering on the beat after a dash. */
export function isGunRecovering({ hero, rolls, tempo }: BotPerception): boolean {
  const { ms, recoveryMs } = hero.stats.dash;
  return hero.dashBeat < rolls.beat && tempo.msAt(rolls.beat) - tempo.msAt(hero.dashBeat) <= ms + recoveryMs;
}

export function pressAttack(scheduler: InputScheduler, action: Action, aim: Point, perception: BotPerception): void {
  const { button } = action === "shoot" ? weaponHintsOf(perception) : {};
  if (button === "release") return scheduler.letGo(attackMs(perception), aim);
  if (button === "hold" && !isOverheated(perception.hero))
    return scheduler.holdShoot(attackMs(perception), perception.tempo.msAt(perception.rolls.beat + 1.5), aim);
  const presses = perception.restrictions.includes("masher") ? MASHES_PER_BEAT : 1;
  const beatMs = perception.tempo.beatMs(perception.rolls.beat);
  for (let index = 0; index < presses; index++)
    scheduler.press(action, attackMs(perception) + (index * beatMs) / presses, aim);
  if (presses === 1 && action !== "shoot" && followsOnHalfBeat(aim, perception))
    scheduler.press("strike", attackMs(perception) + beatMs / 2, aim);
}
