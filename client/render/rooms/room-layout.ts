import type { HazardView, RoomView } from "../../../shared/protocol/expedition.ts";
import type { Point, Rect } from "../../../shared/protocol/space.ts";
import { layOutArena, artOf, type ArenaLayout, type PropGroup } from "../arena/layout.ts";
import { row, spread } from "../arena/tiling.ts";
import type { SceneryArt } from "../scenery/painter.ts";
import { ALTAR, GATEWAY, GRATE_SIZE, MESH, SLATS, SPRING, THRESHOLD } from "./art/furniture.ts";
import { themeOf } from "./themes.ts";

function squaresOf({ left, right, top, bottom }: HazardView): Point[] {
  const middles = (from: number, to: number): number[] =>
    spread(from, to, GRATE_SIZE)
      .slice(1)
      .map((end) => end - GRATE_SIZE / 2);
  return middles(top, bottom).flatMap((y) => row(middles(left, right), y));
}

/** Lays out a room's theme, with the still parts of its entrance, grates, altars and doors. */
export function layOutRoom(terrain: Rect, room: RoomView): ArenaLayout {
  const { hazards, entrance, altars, doors, kind } = room;
  const layout = layOutArena(terrain, themeOf(room));
  const furniture: readonly (readonly [SceneryArt, readonly Point[]])[] = [
    [THRESHOLD, [entrance]],
    [SLATS, hazards.filter(({ beat }) => beat === 0).flatMap(squaresOf)],
    [MESH, hazards.filter(({ beat }) => beat !== 0).flatMap(squaresOf)],
    [kind === "scenery" ? SPRING : ALTAR, altars],
    [GATEWAY, doors],
  ];
  const props = furniture.flatMap(([piece, places]): PropGroup[] =>
    places.length > 0 ? [{ piece, places, look: "standing" }] : [],
  );
  return { ...layout, props: [...layout.props, ...props] };
}

/**
 * The art of the rooms behind this room's doors. Their sizes are not known yet, but hardly change which art they need.
 */
export const artAhead = (terrain: Rect, { doors, stops }: RoomView): SceneryArt[] =>
  doors.flatMap((door) => {
    const stop = stops[door.stop];
    return stop ? artOf(layOutArena(terrain, themeOf(stop))) : [];
  });
