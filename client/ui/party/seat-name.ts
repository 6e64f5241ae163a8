import type { SeatView } from "../../../shared/protocol/party.ts";
import { text } from "../../text/text.ts";

export function seatName({ seat, name, bot }: Pick<SeatView, "seat" | "name" | "bot">): string {
  const { names } = text.value;
  return bot ? names.bot(names.persona[bot]) : name || names.player(seat);
}
