import type { SeatView } from "../../../shared/protocol/party.ts";
import { text } from "../../text/text.ts";

export function seatName(seats: readonly SeatView[], index: number): string {
  const { names } = text.value;
  const seat = seats.find((each) => each.seat === index);
  if (seat?.bot) return names.bot(names.persona[seat.bot]);
  return seat?.name || names.player(index);
}
