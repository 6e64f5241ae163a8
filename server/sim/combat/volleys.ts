import type { AttackTiming } from "../../../shared/hero/context.ts";
import type { Flight, VolleyView } from "../../../shared/protocol/attacks.ts";
import { settleFields } from "../../../shared/settle-fields.ts";
import { flightEndTick } from "../../../shared/space/flight.ts";
import { NEVER } from "../../../shared/time/ticks.ts";
import { nextId, type Volley, type World } from "../state/world.ts";

/** An enemy's volley has a strength and a damage spec. A hero's has a timing, and may pierce or be an ability's. */
type VolleyOrigin = Pick<VolleyView, "source" | "move"> &
  Partial<Pick<VolleyView, "strength" | "damageSpec" | "ability" | "pierces">> & { readonly timing?: AttackTiming };

/** Fields are written out, not spread, so that every volley has one shape for the engine to optimise. */
export function addVolley(world: World, flight: Flight, origin: VolleyOrigin): Volley {
  const volley: Volley = {
    id: nextId(world),
    source: origin.source,
    move: origin.move,
    strength: origin.strength,
    shape: flight.shape,
    x: flight.x,
    y: flight.y,
    z: flight.z,
    dirX: flight.dirX,
    dirY: flight.dirY,
    climb: flight.climb,
    speed: flight.speed,
    range: flight.range,
    lingerTicks: flight.lingerTicks,
    radius: flight.radius,
    halfHeight: flight.halfHeight,
    count: flight.count,
    launchTick: flight.launchTick,
    gapTicks: flight.gapTicks,
    turnCos: flight.turnCos,
    turnSin: flight.turnSin,
    endTick: Math.ceil(flightEndTick(flight)),
    spent: 0,
    spentTicks: new Array<number>(flight.count).fill(NEVER),
    contacts: {},
    damageSpec: origin.damageSpec,
    timing: origin.timing,
    ability: origin.ability,
    pierces: origin.pierces ?? 0,
  };
  world.volleys.push(settleFields("shots in flight", volley));
  return volley;
}

export function spendShot(volley: Volley, index: number, tick: number): void {
  volley.spent |= 1 << index;
  volley.spentTicks[index] = tick;
}
