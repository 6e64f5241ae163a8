import { hazardsOf, stateOfHazard, strikeTimesOf } from "../../../../shared/levels/hazards.ts";
import { levelOf } from "../../level-info.ts";
import { isNearHeroes } from "../level-areas.ts";
import type { RenderScene } from "../scene.ts";
import type { Fixture } from "./attack-look.ts";

/** The level's hazards that may be in view. */
export function fixturesIn(scene: RenderScene): Fixture[] {
  const { frame, beat } = scene;
  return hazardsOf(levelOf(frame), frame.rules)
    .filter((hazard) => isNearHeroes(scene, hazard))
    .map((hazard) => ({ hazard, state: stateOfHazard(hazard, frame.view), ...strikeTimesOf(hazard, beat) }));
}

/** Draws the machinery of hazards. Their warnings are hitboxes, and are drawn over it. */
export function drawFixtures(scene: RenderScene, fixtures: readonly Fixture[], layer: "ground" | "air"): void {
  for (const fixture of fixtures) scene.attackLookOf(fixture.hazard.attack, 0).fixture?.[layer]?.(scene, fixture);
}
