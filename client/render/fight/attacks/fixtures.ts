import { hazardsOf, isNearArea, stateOfHazard, strikeTimesOf } from "../../../../shared/levels/hazards.ts";
import { viewHalfWidth } from "../../../../shared/space/geometry.ts";
import { levelOf } from "../../level-info.ts";
import type { RenderScene } from "../scene.ts";
import type { Fixture } from "./attack-look.ts";

/** A fixture may be drawn so far outside its area, in px. */
const OVERHANG = 300;

/** The level's hazards that a camera on any of the heroes could show. */
export function fixturesIn({ frame, beat }: RenderScene): Fixture[] {
  const { view, rules } = frame;
  const range = viewHalfWidth(rules) + OVERHANG;
  return hazardsOf(levelOf(frame), rules)
    .filter((hazard) => view.heroes.some((hero) => isNearArea(hazard, hero, range)))
    .map((hazard) => ({ hazard, state: stateOfHazard(hazard, view), ...strikeTimesOf(hazard, beat) }));
}

/** Draws the machinery of hazards. Their warnings are hitboxes, and are drawn over it. */
export function drawFixtures(scene: RenderScene, fixtures: readonly Fixture[], layer: "ground" | "air"): void {
  for (const fixture of fixtures) scene.attackLookOf(fixture.hazard.attack, 0).fixture?.[layer]?.(scene, fixture);
}
