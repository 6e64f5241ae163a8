import { findOffscreenOnLane, findOffscreenOnPlane } from "../../../content/offscreen.ts";
import type * as Seen from "../../../shared/bot-api.d.ts";
import { lengthOf } from "../../../shared/space/geometry.ts";
import { isLane } from "../../../shared/space/terrain.ts";
import { hundredths, whole, type Screen } from "./screen.ts";

export const warningsOn = (screen: Screen): Seen.SpawnWarning[] =>
  screen.view.warnings
    .filter((warning) => screen.tick >= warning.startTick && screen.shows(warning))
    .map(({ kind, x, y, radius, spawnTick }) => ({
      kind,
      x: whole(x),
      y: whole(y),
      radius: whole(radius),
      inMs: screen.msUntil(spawnTick),
    }));

export const pickupsOn = (screen: Screen): Seen.Pickup[] =>
  screen.view.pickups
    .filter((each) => screen.shows(each))
    .map(({ kind, x, y }) => ({ kind, x: whole(x), y: whole(y) }));

export function pointersOn({ view, hero, half }: Screen): Seen.Pointer[] {
  if (isLane(view.terrain))
    return findOffscreenOnLane(view, hero.x, half.x).map(({ kind, side }) => ({ to: kind, dirX: side, dirY: 0 }));
  return findOffscreenOnPlane(view, hero, half).map(({ kind, x, y }) => {
    const distance = lengthOf(x, y);
    return { to: kind, dirX: hundredths(x / distance), dirY: hundredths(y / distance) };
  });
}

export function gateOn({ view: { gate }, hero, half }: Screen): Seen.Observation["gate"] {
  return gate && Math.abs(gate.x - hero.x) <= half.x ? { x: whole(gate.x), state: gate.state } : null;
}

export function roomOn(screen: Screen): Seen.Room | null {
  const { room, visit } = screen.view;
  if (!room || !visit) return null;
  const doors = visit.state === "fight" ? [] : room.doors.filter((door) => screen.shows(door));
  return {
    kind: room.kind,
    state: visit.state,
    stage: visit.stage,
    doors: doors.flatMap(({ x, y, stop: index }) => {
      const stop = room.stops[index];
      if (!stop) return [];
      const { kind, isBranch, enemies, boons } = stop;
      return { x: whole(x), y: whole(y), kind, isBranch, enemies: enemies.slice(), boons: boons.slice() };
    }),
    altars: room.altars
      .filter((altar) => screen.shows(altar))
      .map(({ x, y, boon, ability }) => ({ x: whole(x), y: whole(y), boon, ability: ability ?? null })),
    hazards: screen.rectsOf(room.hazards),
  };
}

export function weaponFindOn(screen: Screen): Pick<Seen.Observation, "weaponFind"> {
  const find = screen.view.weaponFind;
  return find && screen.shows(find) ? { weaponFind: { x: find.x, y: find.y, weapon: find.weapon } } : {};
}
