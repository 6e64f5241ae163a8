import type { SeatView } from "../../shared/protocol/party.ts";
import { fitName } from "../../shared/protocol/player-name.ts";
import { t } from "./text.ts";

export function seatName({ seat, name, bot }: Pick<SeatView, "seat" | "name" | "bot">): string {
  return bot
    ? t("names.bot", { persona: t(`names.persona.${bot}`) })
    : fitName(name) || t("names.player", { number: seat + 1 });
}

/** A hero can outlast its seat by a few frames. */
export const nameInSeat = (seats: readonly SeatView[], seat: number): string =>
  seatName(seats.find((each) => each.seat === seat) ?? { seat, name: "", bot: undefined });
