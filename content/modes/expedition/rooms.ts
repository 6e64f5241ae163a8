import { rooms } from "../../../generated/rooms.ts";
import type { Boon } from "../../../shared/protocol/expedition.ts";
import type { EnemyKind } from "../../../shared/protocol/names.ts";

/** Enemies, by the small letter that marks their place on the map. */
export type EnemyMarks = Readonly<Record<string, EnemyKind>>;

/** What a file in content/rooms holds. docs/content.md explains the marks of its map. */
export interface RoomDesign {
  /** Its file's name. */
  readonly name: string;
  /** The rooms of one library are equally hard. chapters.ts says which library fills each step. */
  readonly library: string;
  /** Its floor, walls and props. docs/stage.md lists those of each kind of room. */
  readonly setting?: string;
  /** The stretch of the skyline that it looks out on, in px from the middle. */
  readonly vista?: number;
  readonly map: string;
  /** Those that are there from the start: turrets, and a boss. */
  readonly standing?: EnemyMarks;
  readonly batches?: readonly EnemyMarks[];
  /** One for each altar, in reading order. */
  readonly boons?: readonly Boon[];
}

export const ROOMS: readonly RoomDesign[] = rooms;

export const enemiesOfRoom = ({ standing = {}, batches = [] }: RoomDesign): EnemyKind[] =>
  [standing, ...batches].flatMap((marks) => Object.values(marks));
