import { startRun } from "../../../server/game.ts";
import { resolveRules } from "../../../content/rules.ts";

export const rules = resolveRules("survival", "normal");

/** A frame of Survival's first round with a hero at each of `places`, and `changes` made to its view. */
export function planeWith(places, changes = {}) {
  const { view, tempo } = startRun({ mode: "survival", rules, seed: 1, heroIds: places.map((_, seat) => seat + 1) });
  const heroes = view.heroes.map((hero, seat) => ({ ...hero, ...places[seat] }));
  return { runKey: "run", rules, tempo, view: { ...view, tick: 600, heroes, ...changes }, heroId: 1 };
}
