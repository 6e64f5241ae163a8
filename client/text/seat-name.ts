import type { SeatView } from "../../shared/protocol/party.ts";
import { fitName } from "../../shared/protocol/player-name.ts";
import { text } from "./text.ts";

export function seatName({ seat, name, bot }: Pick<SeatView, "seat" | "name" | "bot">): string {
  const { names } = text.value;
  return bot ? names.bot(names.persona[bot]) : fitName(name) || names.player(seat);
}

/** A hero can outlast its seat by a few frames. */
export const nameInSeat = (seats: readonly SeatView[], seat: number): string =>
  seatName(seats.find((each) => each.seat === seat) ?? { seat, name: "", bot: undefined });
