import type { JSX } from "preact";
import { votersAmong } from "../../../shared/protocol/party.ts";
import { send, sendReady, type Room } from "../../app/room.ts";
import { seatName } from "../../text/seat-name.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";

interface ReadyButtonProps {
  readonly room: Room;
  readonly label: string;
  /** Lists the players who are not ready, for a screen that does not show the seats. */
  readonly namesAwaited?: boolean;
}

/** Toggles the player's vote to start a run, and shows how many have voted. */
export function ReadyButton({ room, label, namesAwaited }: ReadyButtonProps): JSX.Element {
  const present = room.party.seats.filter((seat) => !seat.bot && !seat.away);
  const isReady = present.some(({ seat, ready }) => seat === room.seat && ready);
  const voters = votersAmong(present, room.party.isLobbyOpen);
  const awaited = voters.filter(({ ready }) => !ready);
  const toggle = (): void => (isReady ? send({ type: "ready", ready: false }) : void sendReady(room));
  return (
    <div class="row ready-check">
      <span class="muted" role="status">
        {voters.length > 1 && t("party.readyCount", { ready: voters.length - awaited.length, all: voters.length })}
        {isReady && namesAwaited && awaited.length > 0 && (
          <>
            {` · ${t("party.waitingFor")}`}
            {awaited.map((seat, index) => (
              <bdi key={seat.seat}>{`${index > 0 ? ", " : ""}${seatName(seat)}`}</bdi>
            ))}
          </>
        )}
      </span>
      <Button kind={isReady ? "plain" : "primary"} first onClick={toggle}>
        <Icon name={isReady ? "cross" : "play"} />
        {isReady ? t("party.cancelReady") : label}
      </Button>
    </div>
  );
}
