import { LONG_AGO, NEVER } from "../../../../shared/time/ticks.ts";
import type { RoomState, VisitView } from "../../../../shared/protocol/expedition.ts";
import type { World } from "../../../../server/sim/state/world.ts";

export const newVisit = (state: RoomState, tick: number, altars: number): VisitView => ({
  state,
  stateTick: tick,
  stage: 0,
  stageTick: LONG_AGO,
  door: -1,
  doorTick: NEVER,
  altarTicks: new Array<number>(altars).fill(NEVER),
  boonTakers: [],
});

export function updateVisit(world: World, changes: Partial<VisitView>): void {
  world.visit &&= { ...world.visit, ...changes };
}

export function setRoomState(world: World, state: RoomState): void {
  updateVisit(world, { state, stateTick: world.tick });
}
