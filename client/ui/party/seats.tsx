import type { JSX } from "preact";
import { MAX_HEROES, type PersonaName } from "../../../shared/protocol/names.ts";
import type { SeatView } from "../../../shared/protocol/party.ts";
import { loadoutOf, openPicker } from "../../app/choices.ts";
import { send, type Room } from "../../app/room.ts";
import { loadoutName } from "../../text/choices.ts";
import { seatName } from "../../text/seat-name.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";
import { Portrait } from "../base/portrait.tsx";
import { Badge } from "./badge.tsx";

export const isHost = ({ seat, party }: Room): boolean => seat !== undefined && seat === party.hostSeat;

export function RemoveButton({ room, seat }: { readonly room: Room; readonly seat: SeatView }): JSX.Element | false {
  return (
    isHost(room) &&
    seat.seat !== room.seat && (
      <Button
        kind="quiet"
        label={t("party.remove", { name: seatName(seat) })}
        onClick={() => send({ type: "remove", seat: seat.seat })}
      >
        <Icon name="cross" />
      </Button>
    )
  );
}

/** A player chooses for their own seat, and the host for the bots'. */
function SeatLoadout({ room, seat }: { readonly room: Room; readonly seat: SeatView }): JSX.Element {
  const isOwn = seat.seat === room.seat;
  const words = (
    <span>
      <bdi class="name">{seatName(seat)}</bdi> <small>{loadoutName(loadoutOf(seat))}</small>
    </span>
  );
  if (!isOwn && !(seat.bot && isHost(room))) return <div class="seat-loadout">{words}</div>;
  const label = `${t("choices.title")}: ${seatName(seat)}, ${loadoutName(loadoutOf(seat))}`;
  return (
    <button
      type="button"
      class="seat-loadout"
      aria-label={label}
      onClick={() => openPicker(isOwn ? undefined : seat.seat)}
    >
      {words}
      <Icon name="forward" />
    </button>
  );
}

function TakenSeat({ room, seat }: { readonly room: Room; readonly seat: SeatView }): JSX.Element {
  const isReady = !seat.away && (seat.ready || seat.bot !== undefined);
  const roles = [seat.seat === room.seat && t("party.you"), seat.seat === room.party.hostSeat && t("party.hostRole")];
  return (
    <li class={isReady ? "seat ready" : "seat"} style={{ "--seat": `var(--seat-${seat.seat})` }}>
      <span class="roles">
        <Badge seat={seat.seat} />
        {roles.filter(Boolean).join(" · ")}
      </span>
      <RemoveButton room={room} seat={seat} />
      <Portrait kind="hero" phase="past" seat={seat.seat} {...loadoutOf(seat)} />
      <SeatLoadout room={room} seat={seat} />
      <span class="state">
        {isReady && <Icon name="check" />}
        {seat.away ? t("party.away") : isReady ? t("party.ready") : t("party.notReady")}
      </span>
    </li>
  );
}

function FreeSeat({ onAddBot }: { readonly onAddBot: (() => void) | undefined }): JSX.Element {
  return (
    <li class="seat free">
      {t("party.freeSeat")}
      {onAddBot && (
        <Button onClick={onAddBot}>
          <Icon name="bot" />
          {t("party.addBot")}
        </Button>
      )}
    </li>
  );
}

export function Seats({ room, persona }: { readonly room: Room; readonly persona: PersonaName }): JSX.Element {
  const seats = Array.from({ length: MAX_HEROES }, (_, place) => room.party.seats.find(({ seat }) => seat === place));
  // A bot takes the first free seat, so only that one offers it.
  const botPlace = isHost(room) ? seats.indexOf(undefined) : undefined;
  const addBot = (): void => send({ type: "addBot", persona });
  return (
    <ul class="seats" aria-label={t("party.seats")}>
      {seats.map((seat, place) =>
        seat ? (
          <TakenSeat key={place} room={room} seat={seat} />
        ) : (
          <FreeSeat key={place} onAddBot={place === botPlace ? addBot : undefined} />
        ),
      )}
    </ul>
  );
}
