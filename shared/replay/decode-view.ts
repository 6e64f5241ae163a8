import type { HeroStats } from "../hero/stats.ts";
import { MAX_HEROES } from "../protocol/names.ts";
import type { HeroView } from "../protocol/actors.ts";
import type { RoomView, StopView } from "../protocol/expedition.ts";
import type { WorldView } from "../protocol/view.ts";
import { COMMON_RULES } from "../rules/rules.ts";
import type { Mutable } from "../space/geometry.ts";
import { positionOnSegment } from "../space/segment.ts";
import { timingPointsSchema } from "../time/tempo-schema.ts";
import { LONG_AGO } from "../time/ticks.ts";
import { RecordingError } from "./error.ts";
import { MAX_ENTITIES, MAX_ENTITY_FIELDS } from "./limits.ts";
import { usableRules } from "./usable-rules.ts";

type ListName = { [Key in keyof WorldView]: WorldView[Key] extends readonly object[] ? Key : never }[keyof WorldView];

/**
 * For each list of entities, the values of fields that the view has gained since format 2 was first written. A field
 * that may be undefined needs no entry, and a list that a recording lacks is empty.
 */
const DEFAULTS: { readonly [Name in ListName]: Partial<WorldView[Name][number]> } = {
  ...{
    heroes: { floorZ: 0, groundX: 0, parryEndTick: LONG_AGO },
    enemies: { floorZ: 0 },
    hitboxes: { z: 0 },
    volleys: {},
  },
  ...{ seekers: {}, warnings: { z: 0 }, pickups: {}, fields: {}, calls: { notes: [] } },
};

/** Throws unless a stored view of either format is small enough to be copied for every frame. */
export function checkViewSize(stored: object): void {
  const checkFields = (object: object): void => {
    if (Object.keys(object).length > MAX_ENTITY_FIELDS) throw new RecordingError("oversized");
  };
  checkFields(stored);
  const lists = Object.values(stored).filter((value): value is object[] => Array.isArray(value));
  if (lists.reduce((sum, { length }) => sum + length, 0) > MAX_ENTITIES) throw new RecordingError("oversized");
  for (const list of lists) list.forEach(checkFields);
  if (((stored as Partial<WorldView>).heroes?.length ?? 0) > MAX_HEROES) throw new RecordingError("damaged");
}

const usableStats = new WeakMap<object, HeroStats>();

/** A hero's stats are rules, so they are clamped and completed as rules are. They seldom change, so that is cached. */
function decodeStats(stored: HeroStats, heroRules: unknown): HeroStats {
  const stats = usableStats.get(stored) ?? (usableRules(COMMON_RULES.hero, stored, heroRules) as HeroStats);
  usableStats.set(stored, stats);
  return stats;
}

const soundPoints = new WeakSet<object>();

/** Frames share one list until the tempo changes again, so each list is checked once. */
function checkTimingPoints(points: object): void {
  if (!soundPoints.has(points)) timingPointsSchema.parse(points);
  soundPoints.add(points);
}

const wholeRooms = new WeakMap<RoomView, RoomView>();

/** A stop from before the second chapter is in the first. Frames share a room, and caches rely on that. */
function decodeRoom(stored: RoomView): RoomView {
  const stops = (): StopView[] => stored.stops.map((stop: Omit<StopView, "chapter">) => ({ chapter: 1, ...stop }));
  const room = wholeRooms.get(stored) ?? { ...stored, stops: stops() };
  wholeRooms.set(stored, room);
  return room;
}

/** Turns a stored view of format 2 into this version's `WorldView`. Throws if it is not a view. */
export function decodeView(stored: unknown, recordedRules: Readonly<Record<string, unknown>>): WorldView {
  const view = { ...(stored as WorldView) };
  if (!Number.isInteger(view.tick)) throw new TypeError("A frame has no tick");
  if (view.timingPoints !== undefined) checkTimingPoints(view.timingPoints);
  if (view.room) view.room = decodeRoom(view.room);
  for (const [name, defaults] of Object.entries(DEFAULTS)) {
    const entities = (view[name as ListName] as readonly { id: number }[] | undefined) ?? [];
    const copies = entities.map((entity) => ({ ...defaults, ...entity }));
    Object.assign(view, { [name]: copies.sort((a, b) => a.id - b.id) });
  }
  // These two loops change the copies that were made above.
  for (const enemy of view.enemies) if (enemy.segment) positionOnSegment(enemy.segment, view.tick, enemy);
  for (const hero of view.heroes as Mutable<HeroView>[]) hero.stats = decodeStats(hero.stats, recordedRules.hero);
  return view;
}
