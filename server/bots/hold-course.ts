import type { HeroInput } from "../../shared/protocol/input.ts";
import type { HeroView } from "../../shared/protocol/actors.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { driftOf } from "../../shared/space/currents.ts";
import { lengthOf, type Mutable } from "../../shared/space/geometry.ts";
import type { TempoMap } from "../../shared/time/tempo-map.ts";
import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";

/** Steers against a current, so that a bot moves as nearly as it can as it planned to on still ground. */
export function holdCourse({ terrain }: WorldView, hero: HeroView, tempo: TempoMap, input: Mutable<HeroInput>): void {
  const drift = terrain.features && driftOf(hero, terrain.features, tempo, hero.tick + 1);
  if (!drift || input.presses.some(({ action }) => action === "dash")) return;
  const stride = hero.speed / TICKS_PER_SECOND;
  const x = input.moveX - drift.x / stride;
  const y = input.moveY - drift.y / stride;
  const push = Math.max(1, lengthOf(x, y));
  input.moveX = x / push;
  input.moveY = y / push;
}
