import { defineAbilityBehavior, type AbilityContext } from "../../../server/sim/abilities/ability-context.ts";
import type { AttackTiming } from "../../../shared/hero/context.ts";
import { swingShare } from "../../../shared/hero/melee.ts";
import type { Flight } from "../../../shared/protocol/attacks.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { flightOf } from "../../../shared/space/flight.ts";
import definition from "./definition.ts";

/** A Perfect attack that will repeat at `tick`. */
type Echo = { readonly tick: number } & (
  | { readonly place: Point; readonly reach: number; readonly share: number }
  | { readonly burst: Flight; readonly timing: AttackTiming }
);

function repeat(ability: AbilityContext<{ share: number }>, echo: Echo): void {
  if ("place" in echo) return ability.blast(echo.place, echo.reach, echo.share);
  const { burst, timing } = echo;
  const enemy = ability.nearest(burst, burst.range, []);
  const course = enemy && ability.courseTo(enemy, burst);
  if (!course) return;
  ability.show(burst);
  ability.fire(burst, timing, ability.rules.share, course);
}

export default defineAbilityBehavior(definition, {
  memory: { waiting: [] as Echo[] },
  onAttack(ability, move, { judgement, power }) {
    const { hero, rules, memory } = ability;
    if (move === "shoot" || judgement?.grade !== "perfect") return;
    const { reach } = move === "slam" ? hero.stats.slam : hero.stats.strike;
    const share = swingShare(move, hero) * power * rules.share;
    memory.waiting.push({ tick: ability.tickAfter(rules.delayBeats), place: { x: hero.x, y: hero.y }, reach, share });
  },
  onFire(ability, volley, timing) {
    if (timing.judgement?.grade !== "perfect") return;
    const { hero, rules, memory } = ability;
    const tick = ability.tickAfter(rules.delayBeats);
    if (volley.shape !== "blast") return void memory.waiting.push({ tick, burst: flightOf(volley), timing });
    const share = hero.stats.gun.damage * timing.power * rules.share;
    memory.waiting.push({ tick, place: { x: volley.x, y: volley.y }, reach: volley.radius, share });
  },
  onRoom({ memory }) {
    memory.waiting = [];
  },
  onStride(ability) {
    const { hero, run } = ability;
    const { waiting } = ability.memory;
    while (waiting[0] && waiting[0].tick <= hero.tick) {
      // An echo that fell due while its hero was down is lost.
      if (hero.tick < run.tempo.tickAfter(waiting[0].tick, 1)) repeat(ability, waiting[0]);
      waiting.shift();
    }
  },
});
