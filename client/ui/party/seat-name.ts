import { MAX_NAME_LENGTH, type SeatView } from "../../../shared/protocol/party.ts";
import { text } from "../../text/text.ts";

const graphemes = new Intl.Segmenter();

/** Cuts a name to the limit, between characters as a reader counts them. */
export const clipName = (name: string): string =>
  Array.from(graphemes.segment(name), ({ segment }) => segment)
    .slice(0, MAX_NAME_LENGTH)
    .join("");

export function seatName({ seat, name, bot }: Pick<SeatView, "seat" | "name" | "bot">): string {
  const { names } = text.value;
  return bot ? names.bot(names.persona[bot]) : name || names.player(seat);
}
