import { BOONS } from "../../../shared/protocol/expedition.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { COMMON_RULES } from "../../../shared/rules/rules.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { Paths } from "../../../shared/space/paths.ts";
import { blockedBy, floorAt } from "../../../shared/space/relief.ts";
import { clearanceAt, clearOfCover, isCoverBetween } from "../../../shared/space/terrain.ts";
import { ENEMIES } from "../../catalog.ts";
import { layOut, RoomError, standsInRoom, type RoomLayout, type RoomSpawn } from "./layout.ts";
import type { RoomDesign } from "./rooms.ts";

/** No enemy is placed nearer to the entrance than this, in px. */
const SPAWN_DISTANCE = 600;

/** A walker neither climbs nor jumps, and must be able to come for a hero who stays at the entrance. */
function faultOfFooting(place: Point, radius: number, { terrain, entrance }: RoomLayout): string | undefined {
  if (floorAt(terrain.relief, place) > 0) return "walks, so it cannot start on a ledge";
  const ground = blockedBy(terrain, "both");
  const { length } = Paths.over(ground, radius).way(place, clearOfCover(entrance, radius, ground));
  return length === Infinity ? "is cut off from the entrance by pits or ledges" : undefined;
}

function faultOf({ kind, mark, ...place }: RoomSpawn, isStanding: boolean, layout: RoomLayout): string | undefined {
  const definition = ENEMIES.find(kind);
  if (!definition) return `${kind} is an unknown enemy. Use one of ${ENEMIES.ids.join(", ")}`;
  if (definition.canSleep) return `${kind} sleeps until a level wakes it, so it cannot be in a room`;
  const { terrain, entrance } = layout;
  const radius = definition.rules.radius.value;
  const who = `the ${kind} at ${mark}`;
  if (clearanceAt(place, terrain) < radius || Paths.over(terrain, radius).way(place, entrance).length === Infinity) {
    return `${who} is inside cover`;
  }
  const footingFault =
    isStanding || definition.tactics?.gait === "fly" ? undefined : faultOfFooting(place, radius, layout);
  if (footingFault) return `${who} ${footingFault}`;
  if (distanceBetween(place, entrance) < SPAWN_DISTANCE) return `${who} is too near the entrance`;
  if (isStanding !== standsInRoom(kind)) {
    return isStanding ? `${who} must come in a batch` : `${who} must be standing from the start`;
  }
  const isExposed = definition.rank !== "boss" && !isCoverBetween(place, entrance, terrain);
  return isExposed ? `the entrance has no shelter from ${who}` : undefined;
}

/** Lays out a design, or throws a `RoomError` that names the room and why it cannot be played. */
export function checkRoom(design: RoomDesign): RoomLayout {
  const layout = layOut(design);
  // Any hero can climb a ledge, but no way may depend on leaping a pit.
  const paths = Paths.over(blockedBy(layout.terrain, "pits"), COMMON_RULES.hero.radius.value);
  const isCutOff = (place: Point): boolean => paths.way(layout.entrance, place).length === Infinity;
  const fault = [
    layout.doors.some(isCutOff) && "an exit cannot be reached from the entrance",
    layout.altars.some(isCutOff) && "an altar cannot be reached from the entrance",
    ...layout.altars.map(({ boon }) => !BOONS.includes(boon) && `${boon} is an unknown boon`),
    ...layout.standing.map((spawn) => faultOf(spawn, true, layout)),
    ...layout.batches.flat().map((spawn) => faultOf(spawn, false, layout)),
    layout.standing.some(isCutOff) && "an enemy that stands cannot be reached from the entrance",
  ].find(Boolean);
  if (fault) throw new RoomError(design, fault);
  return layout;
}
