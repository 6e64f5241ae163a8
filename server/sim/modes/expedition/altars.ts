import { beatToTick, NEVER } from "../../../../shared/time/ticks.ts";
import type { AltarView } from "../../../../shared/protocol/expedition.ts";
import { padUnder } from "../../../../shared/space/pads.ts";
import type { Run } from "../../world.ts";
import { giveBoon } from "./boons.ts";
import { updateVisit } from "./visit.ts";

interface Vigil {
  readonly heroId: number;
  readonly altar: AltarView;
  readonly dueTick: number;
}

/** One room's altars. Each hero waits out its own time at one, so nobody takes a boon by walking past an ally. */
export class Altars {
  private vigils: Vigil[] = [];

  /** On each tick of an open room. It keeps the visit's `altarTicks` and `blessed`. */
  tend(run: Run): void {
    const { world, rules } = run;
    const { room, visit, tick } = world;
    if (!room || !visit || room.altars.length === 0) return;
    const before = this.vigils;
    const boonTakers = [...visit.boonTakers];
    this.vigils = [];
    for (const hero of world.heroes) {
      const altar = padUnder(hero, room.altars, rules);
      if (!altar || boonTakers.includes(hero.id)) continue;
      const kept = before.find((vigil) => vigil.heroId === hero.id && vigil.altar === altar);
      const dueTick = kept?.dueTick ?? tick + beatToTick(rules.expedition.padBeats);
      if (tick < dueTick) {
        this.vigils.push({ heroId: hero.id, altar, dueTick });
      } else {
        boonTakers.push(hero.id);
        giveBoon(run, hero, altar);
      }
    }
    const altarTicks = room.altars.map((altar) =>
      Math.min(NEVER, ...this.vigils.filter((vigil) => vigil.altar === altar).map(({ dueTick }) => dueTick)),
    );
    // A boon given ends a vigil, so it changes these too.
    const hasChanged = altarTicks.some((dueTick, index) => dueTick !== visit.altarTicks[index]);
    if (hasChanged) updateVisit(world, { altarTicks, boonTakers });
  }
}
