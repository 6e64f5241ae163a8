import type { HeroView } from "../../../shared/protocol/actors.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { headingAt } from "../../../shared/space/angles.ts";
import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import orbitals from "./definition.ts";

/** Where one of a hero's blades is, at the hero's own tick. */
export function orbitalAt(hero: HeroView, index: number, rules: Rules, tempo: TempoMap): Point {
  const { count, distance, turnBeats } = orbitals.rulesIn(rules);
  const { x, y } = headingAt(tempo.beatAtTick(hero.tick) / turnBeats + index / count);
  return { x: hero.x + x * distance, y: hero.y + y * distance };
}
