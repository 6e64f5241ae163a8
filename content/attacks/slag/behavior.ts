import type { AttackBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import { markDisc } from "../wave-behavior.ts";
import slag from "./definition.ts";

export default {
  // It lands a little ahead of a hero who runs, so turning is a better answer than running on.
  lead: 0.3,

  windUp(wave, aim) {
    markDisc(wave, aim, slag.rulesIn(wave.run.rules).radius);
  },
} satisfies AttackBehavior;
