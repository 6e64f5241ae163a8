import { LONG_AGO, NEVER } from "../../../../shared/beat/time.ts";
import type { RoomState, VisitView } from "../../../../shared/protocol/expedition.ts";
import type { Point } from "../../../../shared/protocol/view.ts";
import type { Rules } from "../../../../shared/rules/rules.ts";
import { distanceBetween, nearestTo } from "../../../../shared/space/geometry.ts";
import type { World } from "../../world.ts";

export const newVisit = (state: RoomState, tick: number, altars: number): VisitView => ({
  state,
  stateTick: tick,
  stage: 0,
  stageTick: LONG_AGO,
  door: -1,
  doorTick: NEVER,
  altarTicks: new Array<number>(altars).fill(NEVER),
  blessed: [],
});

export function updateVisit(world: World, changes: Partial<VisitView>): void {
  world.visit &&= { ...world.visit, ...changes };
}

export function setRoomState(world: World, state: RoomState): void {
  updateVisit(world, { state, stateTick: world.tick });
}

/** The door or altar that a hero stands at. Where two are close together, it is the nearer. */
export const padUnder = <Pad extends Point>(hero: Point, pads: readonly Pad[], rules: Rules): Pad | undefined =>
  nearestTo(hero, pads, (pad) => distanceBetween(hero, pad) <= rules.expedition.padRadius);
