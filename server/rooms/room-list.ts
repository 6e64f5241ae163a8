import { z } from "zod";
import { SHORT_CODE_LENGTH, type RoomListing } from "../../shared/protocol/party.ts";
import type { RoomSummary } from "./room-summary.ts";

const MAX_PAGE = 100;
const POSITION_DIGITS = 17;
const POSITION = new RegExp(`^\\d{${POSITION_DIGITS}}[0-9A-Z]{${SHORT_CODE_LENGTH}}$`);

/** As in the lists of runs, an empty value is a missing one. */
const unlessBlank = (value: unknown): unknown => (value === "" ? undefined : value);

export const roomQuerySchema = z.object({
  limit: z.preprocess(unlessBlank, z.coerce.number().int().min(1).max(MAX_PAGE).default(MAX_PAGE)),
  after: z.preprocess(unlessBlank, z.string().regex(POSITION, "Give the `next` of an earlier page").optional()),
});

export interface RoomQuery {
  readonly limit: number;
  readonly after?: string | undefined;
}

/** The answer of `GET /api/rooms`. The last page has no `next`. */
export interface RoomPage {
  readonly rooms: RoomListing[];
  readonly next?: string | undefined;
}

interface Row {
  readonly position: string;
  readonly listing: RoomListing;
}

/** A room's place in the list, as text that sorts by age. It never changes, so it also serves as a page's cursor. */
export const positionOf = ({ openedAt, code }: RoomSummary): string =>
  String(Math.round(openedAt * 1000)).padStart(POSITION_DIGITS, "0") + code;

/** `rows` start where the page does, and go past its end if there is another page. */
export const pageOfRows = (rows: readonly Row[], limit: number): RoomPage => ({
  rooms: rows.slice(0, limit).map(({ listing }) => listing),
  next: rows.length > limit ? rows[limit - 1]?.position : undefined,
});

/** A page of the listed rooms, newest first. */
export function pageOf(summaries: readonly RoomSummary[], { limit, after }: RoomQuery = { limit: MAX_PAGE }): RoomPage {
  const rows = summaries
    .flatMap((summary) => (summary.listing ? [{ position: positionOf(summary), listing: summary.listing }] : []))
    .filter(({ position }) => after === undefined || position < after)
    .sort((a, b) => (a.position < b.position ? 1 : -1));
  return pageOfRows(rows, limit);
}
