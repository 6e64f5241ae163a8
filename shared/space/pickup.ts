import { isStanding } from "../hero/status.ts";
import type { HeroView } from "../protocol/actors.ts";
import type { PickupView } from "../protocol/view.ts";
import { lengthOf } from "./geometry.ts";

/** From the hero's centre, in px. */
const PICKUP_REACH = 56;

/** This is judged on the hero's own timeline, so a pickup that was still there on screen is taken. */
export const canTake = (hero: HeroView, pickup: PickupView): boolean =>
  lengthOf(hero.x - pickup.x, hero.y - pickup.y) <= PICKUP_REACH &&
  isStanding(hero) &&
  hero.tick >= pickup.startTick &&
  hero.tick <= pickup.endTick;
