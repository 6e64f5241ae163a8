import type { AbilityId } from "./growth.ts";
import type { EnemyKind } from "./names.ts";
import type { Point, Rect } from "./space.ts";

/** The vocabulary of an Expedition, and what a client sees of its route and rooms. */

export const ROOM_KINDS = ["minion", "elite", "event", "scenery", "boss"] as const;
export type RoomKind = (typeof ROOM_KINDS)[number];

/**
 * In the order in which a room passes through them. A room with no fight is `open` from the start.
 * - `survey`: the party is in the shelter, and nothing stirs.
 * - `loot`: the last enemy is dead, and its shards are still there.
 * - `rest`: the upgrade step.
 * - `leaving`: the door is chosen.
 */
export const ROOM_STATES = ["survey", "fight", "loot", "rest", "open", "leaving"] as const;
export type RoomState = (typeof ROOM_STATES)[number];

/** What an altar gives. A hero may take one in each room. */
export const BOONS = ["mend", "hoard", "relic", "whet", "brace", "stride", "quicken", "pact"] as const;
export type Boon = (typeof BOONS)[number];

/**
 * The least time from the choice of a door to the next room, which is entered on a beat. Heroes are moved on the world's
 * timeline, which a client trails by up to the lag cap, so the picture must be dark for the second half of this.
 */
export const PASSAGE_TICKS = 60;

/** A room on the route's map. Those of one step are parallel: the party goes through one of them. */
export interface StopView {
  /** From 1. */
  readonly chapter: number;
  /** It runs on from one chapter to the next. */
  readonly step: number;
  readonly kind: RoomKind;
  /** The name of its design. */
  readonly template: string;
  /** Its step can be skipped. It is a further fight, whose shards are worth more. */
  readonly isBranch: boolean;
  readonly enemies: readonly EnemyKind[];
  readonly boons: readonly Boon[];
}

export interface DoorView extends Point {
  /** An index into `stops`. */
  readonly stop: number;
}

export interface AltarView extends Point {
  readonly boon: Boon;
  /** The ability that a relic gives. */
  readonly ability: AbilityId | undefined;
}

/** A grate. During a fight it erupts once a bar, as a melee hitbox. */
export interface HazardView extends Rect {
  /** Which beat of the bar, from 0. */
  readonly beat: number;
}

/** What stays the same while the party is in one room. It is replaced, never changed in place. */
export interface RoomView {
  readonly kind: RoomKind;
  readonly template: string;
  readonly enterTick: number;
  readonly entrance: Point;
  /** Where the set piece of an event or scenery room stands. */
  readonly sight?: Point | undefined;
  readonly hazards: readonly HazardView[];
  readonly doors: readonly DoorView[];
  readonly altars: readonly AltarView[];
  /** The route of the whole run, by step. */
  readonly stops: readonly StopView[];
  /** The stops that the party has entered. The last is this room. */
  readonly path: readonly number[];
}

/** How far the party has got in its room. It is replaced, never changed in place. */
export interface VisitView {
  readonly state: RoomState;
  readonly stateTick: number;
  /** The boss's stage, from 1, and the bar line on which that stage's first cycle starts. 0 outside its fight. */
  readonly stage: number;
  readonly stageTick: number;
  /** The door with the most heroes at it, as an index into `doors`, or −1. */
  readonly door: number;
  /** When that door is taken, unless the vote changes, or `NEVER`. While `leaving`, when the next room is entered. */
  readonly doorTick: number;
  /** For each altar, when it gives its boon to the heroes who stay on it, or `NEVER`. */
  readonly altarTicks: readonly number[];
  /** The ids of the heroes who have taken a boon here. */
  readonly boonTakers: readonly number[];
}

/** The chapter that the party is in, from 1. */
export const chapterOf = ({ stops, path }: RoomView): number => stops[path.at(-1) ?? 0]?.chapter ?? 1;

/** Whether a stop is in the same chapter as the party. */
export const isInChapter = (room: RoomView, { chapter }: StopView): boolean => chapter === chapterOf(room);

/** Rooms are counted on the main route, so a branch adds nothing. */
export function progressOf({ stops, path }: RoomView): { reached: number; of: number } {
  const here = stops[path.at(-1) ?? 0]?.step ?? 0;
  const steps = [...new Set(stops.filter(({ isBranch }) => !isBranch).map(({ step }) => step))];
  return { reached: steps.filter((step) => step <= here).length, of: steps.length };
}
