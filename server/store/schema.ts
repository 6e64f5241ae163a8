import type { ColumnDataType } from "kysely";
import type { Tables } from "./database.ts";
import { LIST_INDEXES } from "./list-indexes.ts";
import { LOADOUT_INDEXES } from "./loadout-indexes.ts";

export interface ColumnSpec {
  /** `blob` is `bytea` on PostgreSQL. */
  readonly type: ColumnDataType;
  readonly isNullable?: true;
  readonly defaultValue?: number | string;
}

interface TableSpec<Row> {
  readonly columns: Readonly<Record<keyof Row, ColumnSpec>>;
  readonly primaryKey: readonly (keyof Row)[];
  /** Each index's columns, or else its SQL from the opening bracket on, by its name. */
  readonly indexes?: Readonly<Record<string, readonly (keyof Row)[] | string>>;
}

export type AnyTableSpec = TableSpec<Record<string, unknown>>;

const text = { type: "text" } as const;
const integer = { type: "integer" } as const;
const real = { type: "double precision" } as const;
const nullable = (column: ColumnSpec): ColumnSpec => ({ ...column, isNullable: true });

const board = { mode: text, difficulty: text, party: integer, rulesVersion: text, daily: text };
const BOARD_KEY = ["mode", "difficulty", "party", "rulesVersion", "daily"] as const;

/**
 * Format 2 of the database. `migrate` creates whatever is listed here and missing, so a new table, column or index
 * needs no new format. A column added to an existing table must be nullable or have a default, because old rows lack
 * it, and so do the rows that the previous version writes during a rolling upgrade.
 */
export const SCHEMA: { readonly [Name in keyof Tables]: TableSpec<Tables[Name]> } = {
  runs: {
    columns: {
      ...{ id: text, endedAt: text, ...board },
      ...{ outcome: text, seconds: real, rounds: integer, kills: integer, score: real },
      ...{ isPublic: integer, hasBot: integer, isTuned: integer, isRanked: integer },
      ...{
        reached: nullable(integer),
        routeLength: nullable(integer),
        variant: nullable(text),
        options: nullable(text),
      },
      // The versions that do not write these ranked no other hero or weapon.
      ...{ sharedHero: { ...text, defaultValue: "wanderer" }, sharedWeapon: { ...text, defaultValue: "burst" } },
    },
    primaryKey: ["id"],
    indexes: {
      runsByTime: ["isPublic", "endedAt", "id"],
      runsByRank: ["isRanked", ...BOARD_KEY, "score", "endedAt", "id"],
      ...LIST_INDEXES,
      ...LOADOUT_INDEXES,
    },
  },
  players: {
    columns: {
      ...{ runId: text, place: integer, seat: integer, name: text, fromTick: integer },
      ...{ bot: nullable(text), guest: nullable(text), isWithdrawn: { ...integer, defaultValue: 0 } },
      ...{ hero: nullable(text), weapon: nullable(text), endedAt: nullable(text), isCounted: nullable(integer) },
    },
    primaryKey: ["runId", "place"],
    indexes: {
      playersByGuest: ["guest"],
      playersByHistory: ["guest", "endedAt", "runId"],
      playersByName: ["name"],
      playersUncounted: '(guest, "isCounted") where "isCounted" is null',
    },
  },
  progress: {
    columns: { guest: text, mode: text, difficulty: text, medals: integer, stage: integer, seconds: nullable(real) },
    primaryKey: ["guest", "mode", "difficulty"],
  },
  boards: {
    columns: { ...board, openedAt: text },
    primaryKey: BOARD_KEY,
    indexes: { boardsByAge: ["mode", "difficulty", "party", "openedAt"] },
  },
  recordings: {
    columns: {
      runId: text,
      endedAt: text,
      isRanked: integer,
      isFilmed: integer,
      size: integer,
      file: { type: "blob" },
    },
    primaryKey: ["runId"],
    indexes: {
      recordingsByWorth: ["isRanked", "endedAt", "size", "runId"],
      recordingsByBake: ["isFilmed", "endedAt", "runId"],
    },
  },
  reports: {
    columns: {
      id: text,
      createdAt: text,
      view: text,
      output: text,
      csv: nullable({ type: "blob" }),
      ndjson: nullable({ type: "blob" }),
    },
    primaryKey: ["id"],
    indexes: { reportsByAge: ["createdAt"] },
  },
  leases: { columns: { owner: text, place: text, term: text, beat: integer }, primaryKey: ["owner"] },
  rooms: {
    columns: {
      ...{ id: text, short: text, seat: text, watch: text, state: text, owner: nullable(text) },
      ...{ epoch: integer, revision: integer, attempts: integer, holdMs: real, expiresMs: nullable(real) },
      ...{
        runId: nullable(text),
        ticks: nullable(integer),
        keepers: text,
        isShortOpen: { ...integer, defaultValue: 1 },
      },
      ...{ guest: nullable(text), isAway: integer, summary: nullable(text) },
    },
    primaryKey: ["id"],
    indexes: {
      roomsByShort: ["short"],
      roomsBySeat: ["seat"],
      roomsByWatch: ["watch"],
      roomsByOwner: ["owner", "state", "ticks"],
      roomsByExpiry: ["expiresMs"],
      roomsByGuest: ["guest", "ticks"],
    },
  },
  checkpoints: { columns: { roomId: text, file: { type: "blob" } }, primaryKey: ["roomId"] },
  inputChunks: { columns: { runId: text, end: integer, bytes: { type: "blob" } }, primaryKey: ["runId", "end"] },
  settings: { columns: { name: text, value: text }, primaryKey: ["name"] },
  profiles: { columns: { guest: text, profile: text }, primaryKey: ["guest"] },
  mergedGuests: {
    columns: { guest: text, owner: text },
    primaryKey: ["guest"],
    indexes: { mergedGuestsByOwner: ["owner"] },
  },
};
