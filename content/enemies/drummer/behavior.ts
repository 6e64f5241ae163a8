import { paceOf, setState } from "../../../server/sim/enemies/actions.ts";
import { addEnemy } from "../../../server/sim/enemies/add-enemy.ts";
import { isFreeToAct, walkToward } from "../../../server/sim/enemies/segment-movement.ts";
import type { EnemyBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import { nearestHero } from "../../../server/sim/world/party.ts";
import { isStanding } from "../../../shared/hero/status.ts";
import { Random } from "../../../shared/random.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { canCall, playCalls, startCall } from "../../attacks/call-behavior.ts";
import definition, { RHYTHMS } from "./definition.ts";

interface Memory {
  /** Its place in its round of rhythms. */
  turn: number;
}

export default {
  spawn(run, kind, at, { ground, hp }) {
    const turn = Math.floor(new Random(run.seed, `${kind} ${run.world.tick} ${at.x}`).between(0, RHYTHMS.weak.length));
    return addEnemy(run, kind, at, { state: "entry", walksBySegments: true, ground, hp, memory: { turn } });
  },

  decide(run, drummer, beat) {
    const { world } = run;
    const { answer, callRange, keepAway, speed } = definition.rulesIn(run.rules);
    playCalls(run, drummer, beat, answer);
    if (drummer.hp <= 0 || !isFreeToAct(run, drummer)) return;
    const isHeard = world.heroes.some((hero) => isStanding(hero) && distanceBetween(hero, drummer) <= callRange);
    if (isHeard && canCall(run, beat)) {
      const rhythms = RHYTHMS[paceOf(run, drummer)];
      setState(run, drummer, "hold");
      startCall(run, drummer, rhythms[drummer.memory.turn++ % rhythms.length] ?? rhythms[0], beat);
    }
    const hero = nearestHero(world, drummer);
    if (hero) walkToward(run, drummer, hero, speed, keepAway);
  },
} satisfies EnemyBehavior<Memory>;
