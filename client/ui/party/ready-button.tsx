import type { JSX } from "preact";
import { send, type Room } from "../../app/room.ts";
import { text } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";

/** Votes to start a run, and shows how many of the players present have. */
export function ReadyButton({ room, label }: { readonly room: Room; readonly label: string }): JSX.Element {
  const words = text.value.party;
  const players = room.party.seats.filter((seat) => !seat.bot && !seat.away);
  const isReady = players.some(({ seat, ready }) => seat === room.seat && ready);
  return (
    <div class="row ready-check">
      <span class="muted" role="status">
        {players.length > 1 && words.readyCount(players.filter((seat) => seat.ready).length, players.length)}
      </span>
      <Button kind={isReady ? "plain" : "primary"} first onClick={() => send({ type: "ready", ready: !isReady })}>
        <Icon name={isReady ? "cross" : "play"} />
        {isReady ? words.cancelReady : label}
      </Button>
    </div>
  );
}
