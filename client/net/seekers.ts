import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import type { HeroView } from "../../shared/protocol/actors.ts";
import type { SeekerView } from "../../shared/protocol/attacks.ts";

import { stepSeeker } from "../../shared/space/seeker.ts";

/** Extrapolates a seeker from `knownTick`, when it was last stepped, to the tick at which its target is shown. */
export function seekerAhead(known: SeekerView, knownTick: number, target: HeroView): SeekerView {
  const seeker = { ...known };
  for (let tick = Math.max(knownTick, known.launchTick); tick < target.tick; tick++)
    stepSeeker(seeker, target, Math.min(1, target.tick - tick));
  return seeker;
}

/** The predicted hero is drawn part of the way through its latest step, and so is a seeker that hunts it. */
export function seekerWithin(seeker: SeekerView, steppedTick: number, shownTick: number): SeekerView {
  const ticksShort = steppedTick > seeker.launchTick ? 1 - (shownTick - steppedTick) : 0;
  const short = (ticksShort * seeker.speed) / TICKS_PER_SECOND;
  return { ...seeker, x: seeker.x - seeker.dirX * short, y: seeker.y - seeker.dirY * short };
}
