import type { Run } from "../../../../server/sim/state/run.ts";
import { NEVER } from "../../../../shared/time/ticks.ts";
import { padUnder } from "../pads.ts";
import { giveBoon } from "./boons.ts";
import { updateVisit } from "./visit.ts";

/** A hero who stands at an altar, which is an index into the room's. */
export interface AltarWait {
  readonly heroId: number;
  readonly altar: number;
  readonly dueTick: number;
}

/**
 * Called on each tick of an open room, with the waits of the tick before. Each hero waits out its own time at an altar,
 * so nobody takes a boon by walking past an ally. It keeps the visit's `altarTicks` and `boonTakers`.
 */
export function tendAltars(run: Run, before: readonly AltarWait[]): AltarWait[] {
  const { world, rules, tempo } = run;
  const { room, visit, tick } = world;
  if (!room || !visit || room.altars.length === 0) return [];
  const boonTakers = [...visit.boonTakers];
  const waits: AltarWait[] = [];
  for (const hero of world.heroes) {
    const pad = padUnder(hero, room.altars, rules);
    if (!pad || boonTakers.includes(hero.id)) continue;
    const altar = room.altars.indexOf(pad);
    const kept = before.find((wait) => wait.heroId === hero.id && wait.altar === altar);
    const dueTick = kept?.dueTick ?? tempo.tickAfter(tick, rules.expedition.padBeats);
    if (tick < dueTick) {
      waits.push({ heroId: hero.id, altar, dueTick });
    } else {
      boonTakers.push(hero.id);
      giveBoon(run, hero, pad);
    }
  }
  const altarTicks = room.altars.map((_, altar) =>
    Math.min(NEVER, ...waits.filter((wait) => wait.altar === altar).map(({ dueTick }) => dueTick)),
  );
  // Giving a boon ends a wait, so it changes these too.
  if (altarTicks.some((dueTick, altar) => dueTick !== visit.altarTicks[altar]))
    updateVisit(world, { altarTicks, boonTakers });
  return waits;
}
