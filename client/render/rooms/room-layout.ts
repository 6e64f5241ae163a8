import { isInChapter, type HazardView, type RoomView } from "../../../shared/protocol/expedition.ts";
import type { Point, Rect, Terrain } from "../../../shared/protocol/space.ts";
import { layOutArena, artOf, type ArenaLayout, type PropGroup } from "../arena/layout.ts";
import { cellsIn } from "../arena/tiling.ts";
import type { SceneryArt } from "../scenery/painter.ts";
import { ALTAR, GATEWAY, GRATE_SIZE, MESH, SLATS, SPRING, THRESHOLD } from "./art/furniture.ts";
import { standing } from "./prop-places.ts";
import { reliefProps } from "./relief-props.ts";
import { themeOf, type RoomLooks } from "./themes.ts";

const squaresOf = (hazard: HazardView): Point[] => cellsIn(hazard, GRATE_SIZE);

/** Lays out a room's theme, with the ledges and pits, its set piece, and the still parts of its entrance, grates, altars and doors. */
export function layOutRoom(looks: RoomLooks, terrain: Terrain, room: RoomView): ArenaLayout {
  const { hazards, entrance, altars, doors, kind, sight, template } = room;
  const layout = layOutArena(terrain, themeOf(looks, room));
  const { pits = [], ledges = [] } = terrain.relief ?? {};
  const relief = looks.relief
    ? [...reliefProps(pits, looks.relief.pit), ...reliefProps(ledges, looks.relief.ledge)]
    : [];
  const setPiece = looks.sights[template];
  const furniture: readonly (readonly [SceneryArt, readonly Point[]])[] = [
    [THRESHOLD, [entrance]],
    [SLATS, hazards.filter(({ beat }) => beat === 0).flatMap(squaresOf)],
    [MESH, hazards.filter(({ beat }) => beat !== 0).flatMap(squaresOf)],
    [kind === "scenery" ? SPRING : ALTAR, altars],
    [GATEWAY, doors],
  ];
  const props = furniture.flatMap(([piece, places]): PropGroup[] =>
    places.length > 0 ? [standing(piece, places)] : [],
  );
  return {
    ...layout,
    props: [...layout.props, ...relief, ...(sight && setPiece ? [standing(setPiece, [sight])] : []), ...props],
  };
}

/**
 * The art of the rooms behind this room's doors, if they are in its chapter. Their sizes are not known yet, but hardly change which art they need.
 */
export const artAhead = (looks: RoomLooks, terrain: Rect, room: RoomView): SceneryArt[] =>
  room.doors.flatMap((door) => {
    const stop = room.stops[door.stop];
    return stop && isInChapter(room, stop) ? artOf(layOutArena(terrain, themeOf(looks, stop))) : [];
  });
