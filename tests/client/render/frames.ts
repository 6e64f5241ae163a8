import { startRun } from "../../../server/game.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import { resolveRules } from "../../../content/rules.ts";

export const rules = resolveRules("level1", "normal");

/** A frame of Level 1's opening with a hero at each of `xs`, and `changes` made to its view. */
export function frameWith(xs, changes = {}) {
  const { view, tempo, spec } = startRun({ mode: "level1", rules, seed: 1, heroIds: xs.map((_, seat) => seat + 1) });
  const changed = {
    ...view,
    tick: 600,
    heroes: view.heroes.map((hero, seat) => ({ ...hero, x: xs[seat] })),
    ...changes,
  };
  return {
    runKey: "run",
    rules,
    tempo,
    level: spec.level,
    view: changed,
    events: [],
    pictureMs: tickToMs(changed.tick),
    heroId: 1,
  };
}
