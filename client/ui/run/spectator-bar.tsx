import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { heroIdOfSeat } from "../../../shared/protocol/names.ts";
import type { SeatView } from "../../../shared/protocol/party.ts";
import { loadoutOf } from "../../app/choices.ts";
import { followedHeroId } from "../../app/stage.ts";
import type { Room } from "../../app/room.ts";
import { loadoutName } from "../../text/choices.ts";
import { seatName } from "../../text/seat-name.ts";
import { t } from "../../text/text.ts";
import { Icon } from "../base/icon.tsx";
import { Badge } from "../party/badge.tsx";

/** Chooses the hero that the camera follows. */
export function HeroChoice({ seats }: { readonly seats: readonly SeatView[] }): JSX.Element {
  return (
    <div class="choice" role="group" aria-label={t("party.follow")}>
      <button
        type="button"
        data-first
        aria-pressed={followedHeroId.value === undefined}
        onClick={() => (followedHeroId.value = undefined)}
      >
        {t("party.wholeParty")}
      </button>
      {seats.map((seat) => (
        <button
          key={seat.seat}
          type="button"
          aria-label={seatName(seat)}
          title={loadoutName(loadoutOf(seat))}
          aria-pressed={followedHeroId.value === heroIdOfSeat(seat.seat)}
          onClick={() => (followedHeroId.value = heroIdOfSeat(seat.seat))}
        >
          <Badge seat={seat.seat} />
        </button>
      ))}
    </div>
  );
}

/** Names the hero and weapon of the only seat, or of the one that the camera follows. */
export function followedLoadoutName(seats: readonly SeatView[]): string | undefined {
  const followed = seats.find(({ seat }) => seats.length === 1 || heroIdOfSeat(seat) === followedHeroId.value);
  return followed && loadoutName(loadoutOf(followed));
}

export function SpectatorBar({ room: { party } }: { readonly room: Room }): JSX.Element {
  const isGone = !party.seats.some(({ seat }) => heroIdOfSeat(seat) === followedHeroId.value);
  useEffect(() => {
    if (isGone) followedHeroId.value = undefined;
  }, [isGone]);
  return (
    <div class="spectator-bar">
      <p>
        <Icon name="eye" />
        {[t("party.watching", { count: party.spectators }), followedLoadoutName(party.seats)]
          .filter(Boolean)
          .join(" · ")}
      </p>
      {party.seats.length > 1 && <HeroChoice seats={party.seats} />}
    </div>
  );
}
