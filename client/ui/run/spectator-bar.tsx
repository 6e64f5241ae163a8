import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { heroIdOfSeat } from "../../../shared/protocol/names.ts";
import type { SeatView } from "../../../shared/protocol/party.ts";
import { followed } from "../../app/picture.ts";
import type { Room } from "../../app/room.ts";
import { seatName } from "../../text/seat-name.ts";
import { text } from "../../text/text.ts";
import { Icon } from "../base/icon.tsx";
import { Badge } from "../party/badge.tsx";

/** Whom the camera follows. */
export function HeroChoice({ seats }: { readonly seats: readonly SeatView[] }): JSX.Element {
  const words = text.value.party;
  return (
    <div class="choice" role="group" aria-label={words.follow}>
      <button
        type="button"
        data-first
        aria-pressed={followed.value === undefined}
        onClick={() => (followed.value = undefined)}
      >
        {words.wholeParty}
      </button>
      {seats.map((seat) => (
        <button
          key={seat.seat}
          type="button"
          aria-label={seatName(seat)}
          aria-pressed={followed.value === heroIdOfSeat(seat.seat)}
          onClick={() => (followed.value = heroIdOfSeat(seat.seat))}
        >
          <Badge seat={seat.seat} />
        </button>
      ))}
    </div>
  );
}

export function SpectatorBar({ room: { party } }: { readonly room: Room }): JSX.Element {
  const words = text.value.party;
  const isGone = !party.seats.some(({ seat }) => heroIdOfSeat(seat) === followed.value);
  useEffect(() => {
    if (isGone) followed.value = undefined;
  }, [isGone]);
  return (
    <div class="spectator-bar">
      <p>
        <Icon name="eye" />
        {words.watching(party.spectators)}
      </p>
      {party.seats.length > 1 && <HeroChoice seats={party.seats} />}
    </div>
  );
}
