import { teleport } from "../../../../server/sim/heroes/hero-timeline.ts";
import type { Run } from "../../../../server/sim/state/run.ts";
import type { StopView } from "../../../../shared/protocol/expedition.ts";
import { MAX_HEROES } from "../../../../shared/protocol/names.ts";
import type { Position } from "../../../../shared/protocol/space.ts";
import { headingAt } from "../../../../shared/space/angles.ts";
import { floorAt } from "../../../../shared/space/relief.ts";
import type { RoomLayout } from "../layout.ts";
import { stockAltar } from "./boons.ts";
import { layoutOf, stopsAfter } from "../route.ts";
import { newVisit } from "./visit.ts";

/** Heroes stand this far from the entrance's middle, which keeps them inside its square, in px. */
const PARTY_SPREAD = 20;

/** Which of a room's three places are used, by the number of doors. */
const DOOR_PLACES = [[], [1], [0, 2], [0, 1, 2]];

export function entrancePlace({ entrance, terrain }: RoomLayout, order: number): Position {
  const { x, y } = headingAt(order / MAX_HEROES + 1 / 8);
  const z = floorAt(terrain.relief, entrance);
  return { x: Math.round(entrance.x + x * PARTY_SPREAD), y: Math.round(entrance.y + y * PARTY_SPREAD), z };
}

/** Replaces the room that the world holds with this stop's, empty of enemies, and moves the party to its entrance. */
export function enterRoom(run: Run, stops: readonly StopView[], stop: StopView): void {
  const { world } = run;
  const { kind, template, step, enemies } = stop;
  const layout = layoutOf(template);
  const { terrain, entrance, sight, hazards } = layout;
  const next = stopsAfter(step, stops);
  const places =
    kind === "boss"
      ? layout.doors.slice(0, next.length)
      : layout.doors.filter((_, place) => DOOR_PLACES[next.length]?.includes(place));
  const doors = places.map(({ x, y }, index) => ({ x, y, stop: next[index] ?? 0 }));
  const altars = layout.altars.map(({ x, y, boon }) => ({ x, y, ...stockAltar(run, template, boon) }));
  const path = [...(world.room?.path ?? []), stops.indexOf(stop)];
  world.room = { kind, template, enterTick: world.tick, entrance, sight, hazards, doors, altars, stops, path };
  world.visit = newVisit(enemies.length > 0 ? "survey" : "open", world.tick, altars.length);
  Object.assign(world, { terrain, volleys: [], pickups: [], fields: [], weaponFind: undefined });
  world.heroes.forEach((hero, order) => {
    teleport(hero, entrancePlace(layout, order));
    run.abilitiesOf(hero).enteredRoom();
  });
}
