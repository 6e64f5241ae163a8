import type { Boon, HazardView } from "../../../shared/protocol/expedition.ts";
import type { EnemyKind } from "../../../shared/protocol/names.ts";
import type { Point, Rect, Relief, Terrain } from "../../../shared/protocol/space.ts";
import { terrainOf } from "../../../shared/space/terrain.ts";
import { ENEMIES } from "../../catalog.ts";
import type { EnemyMarks, RoomDesign } from "./rooms.ts";

export interface RoomSpawn extends Point {
  readonly kind: EnemyKind;
  readonly mark: string;
}

/** The places of a room, in px. */
export interface RoomLayout {
  readonly terrain: Terrain;
  readonly hazards: readonly HazardView[];
  readonly entrance: Point;
  readonly sight: Point | undefined;
  readonly doors: readonly Point[];
  readonly altars: readonly (Point & { readonly boon: Boon })[];
  readonly standing: readonly RoomSpawn[];
  readonly batches: readonly (readonly RoomSpawn[])[];
}

export class RoomError extends Error {
  constructor({ name }: RoomDesign, cause: string) {
    super(`Room ${name}: ${cause}`);
  }
}

/** The side of the square that one character of a map stands for, in px. */
export const CELL = 80;
/** Bodies keep their centres this far inside the map's edge, in px. */
const KERB = 20;

/** A jump clears this with room to spare, and a Ring or a geyser passes below it. In px. */
const LEDGE_HEIGHT = 64;

/** A letter stands on a ledge if two of the squares beside it are ledge. */
function reliefOf(rows: readonly string[]): Relief | undefined {
  const isRaised = (x: number, y: number): boolean =>
    [rows[y]?.[x - 1], rows[y]?.[x + 1], rows[y - 1]?.[x], rows[y + 1]?.[x]].filter((mark) => mark === "=").length >= 2;
  const floors = rows.map((row, y) => row.replace(/[a-z]/gi, (mark, x: number) => (isRaised(x, y) ? "=" : mark)));
  const ledges = rectsOf(floors, "=").map((rect) => ({ ...rect, z: LEDGE_HEIGHT }));
  const pits = rectsOf(rows, ":");
  return ledges.length + pits.length > 0 ? { ledges, pits } : undefined;
}

/** As few rectangles as reading order gives: each is as wide as it can be, and then as deep. */
function rectsOf(rows: readonly string[], mark: string): Rect[] {
  const open = rows.map((row) => Array.from(row, (character) => character === mark));
  const rects: Rect[] = [];
  open.forEach((cells, top) => {
    for (let left = cells.indexOf(true); left >= 0; left = cells.indexOf(true)) {
      let [right, bottom] = [left, top];
      while (cells[right]) right++;
      while (open[bottom]?.slice(left, right).every(Boolean)) open[bottom++]?.fill(false, left, right);
      rects.push({ left: left * CELL, right: right * CELL, top: top * CELL, bottom: bottom * CELL });
    }
  });
  return rects;
}

/** Throws a `RoomError` if the map cannot be read. `checkRoom` asks whether it can be played. */
export function layOut(design: RoomDesign): RoomLayout {
  const rows = design.map.trim().split(/\s+/);
  const columns = rows[0]?.length ?? 0;
  const stray = /[^.#~^=:EDASa-z]/.exec(rows.join(""));
  if (stray) throw new RoomError(design, `its map has an unknown mark, ${stray[0]}`);
  if (rows.some((row) => row.length !== columns)) throw new RoomError(design, "the rows of its map differ in length");
  const placesOf = (mark: string, count: number): Point[] => {
    const places = rows.flatMap((row, y) =>
      Array.from(row).flatMap((each, x) => (each === mark ? [{ x: (x + 0.5) * CELL, y: (y + 0.5) * CELL }] : [])),
    );
    if (places.length === count) return places;
    throw new RoomError(design, `its map has ${places.length} of the mark ${mark}, and needs ${count}`);
  };
  const spawnsOf = (marks: EnemyMarks): RoomSpawn[] =>
    Object.entries(marks).flatMap(([mark, kind]) => placesOf(mark, 1).map((place) => ({ kind, mark, ...place })));
  const isBossRoom = Object.values(design.standing ?? {}).some((kind) => ENEMIES.find(kind)?.rank === "boss");
  const atMostOne = (mark: string): Point[] => placesOf(mark, Number(design.map.includes(mark)));
  const [entrance = { x: 0, y: 0 }] = placesOf("E", 1);
  const { boons = [] } = design;
  const altars = placesOf("A", boons.length);
  const [right, bottom] = [columns * CELL - KERB, rows.length * CELL - KERB];
  return {
    terrain: terrainOf({ left: KERB, right, top: KERB, bottom }, rectsOf(rows, "#"), undefined, reliefOf(rows)),
    hazards: ["~", "^"].flatMap((mark, half) => rectsOf(rows, mark).map((rect) => ({ beat: 2 * half, ...rect }))),
    entrance,
    sight: atMostOne("S")[0],
    doors: isBossRoom ? atMostOne("D") : placesOf("D", 3),
    altars: boons.map((boon, index) => ({ x: 0, y: 0, ...altars[index], boon })),
    standing: spawnsOf(design.standing ?? {}),
    batches: (design.batches ?? []).map(spawnsOf),
  };
}

/** Whether such an enemy is in its room from the start. Any other comes in a batch. */
export function standsInRoom(kind: EnemyKind): boolean {
  const { rank, tactics } = ENEMIES.get(kind);
  return rank === "boss" || tactics?.gait === "stand";
}
