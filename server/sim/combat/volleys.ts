import { NEVER } from "../../../shared/time/ticks.ts";
import type { AttackTiming } from "../../../shared/hero/context.ts";
import type { Flight } from "../../../shared/protocol/view.ts";
import { flightEndTick } from "../../../shared/space/flight.ts";
import { nextId, type DamageSpec, type Volley, type World } from "../world.ts";

/** Fields are written out, not spread, so that every volley has one shape for the engine to optimise. */
export function addVolley(
  world: World,
  flight: Flight,
  source: number,
  move: Volley["move"],
  damageSpec: DamageSpec | undefined,
  timing: AttackTiming | undefined,
): Volley {
  const volley: Volley = {
    id: nextId(world),
    source,
    move,
    strength: damageSpec?.strength,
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
    met: {},
    hits: 0,
    damageSpec,
    timing,
    ability: undefined,
    pierces: undefined,
  };
  world.volleys.push(volley);
  if (damageSpec) world.launchTicks.set(source, Math.max(flight.launchTick, world.launchTicks.get(source) ?? 0));
  return volley;
}

export function spendShot(volley: Volley, index: number, tick: number): void {
  volley.spent |= 1 << index;
  volley.spentTicks[index] = tick;
}
