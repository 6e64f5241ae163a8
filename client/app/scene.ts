import { batch, signal } from "@preact/signals";
import { BEAT_MS } from "../../shared/beat/time.ts";
import { isStanding } from "../../shared/hero/status.ts";
import type { Phase } from "../../shared/protocol/names.ts";
import type { GoalView } from "../../shared/protocol/view.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import type { Frame } from "../frame.ts";

/** The little that the screens need of the picture. Each changes seldom, so no screen is rendered frame by frame. */
export const scene = {
  isShown: signal(false),
  phase: signal<Phase>("past"),
  beat: signal(0),
  countingIn: signal(false),
  isDown: signal(false),
  /** These two are the visitor's own room's, and never the demo's. */
  goal: signal<GoalView>(),
  rules: signal<Rules>(),
};

const sameGoal = (a: GoalView | undefined, b: GoalView | undefined): boolean =>
  a?.id === b?.id && a?.done === b?.done && a?.total === b?.total;

export function noteScene(shown: Frame | undefined, own: Frame | undefined): void {
  const goal = own?.view.goal;
  batch(() => {
    scene.isShown.value = shown !== undefined;
    if (shown) {
      scene.phase.value = shown.view.phase;
      scene.beat.value = Math.floor(shown.pictureMs / BEAT_MS);
    }
    scene.countingIn.value = (own?.countIn ?? 0) > 0;
    scene.isDown.value = own?.view.heroes.some((hero) => hero.id === own.heroId && !isStanding(hero)) ?? false;
    scene.rules.value = own?.rules;
    if (!sameGoal(goal, scene.goal.peek()))
      scene.goal.value = goal && { id: goal.id, done: goal.done, total: goal.total };
  });
}
