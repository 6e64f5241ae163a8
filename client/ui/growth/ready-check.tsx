import type { JSX } from "preact";
import { heroIdOfSeat } from "../../../shared/protocol/names.ts";
import type { Room } from "../../app/room.ts";
import { scene, type Grower } from "../../app/scene.ts";
import { seatName } from "../../text/seat-name.ts";
import { text } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";
import { Badge } from "../party/badge.tsx";
import { growthWordsIn } from "./build.ts";

/** A deadline further off than this is not worth hurrying anyone with. */
const COUNTDOWN_SECONDS = 60;

interface PartyProps {
  readonly room: Room;
  readonly shown: Grower;
  readonly show: (heroId: number) => void;
}

/** Who is ready. Choosing one shows that hero's build and offers. */
export function PartyTabs({ room: { party }, shown, show }: PartyProps): JSX.Element | false {
  const { party: words, results } = text.value;
  return (
    party.seats.length > 1 && (
      <div class="choice" role="group" aria-label={results.hero}>
        {party.seats.map((seat) => {
          const id = heroIdOfSeat(seat.seat);
          const isReady = scene.growers.value.some((hero) => hero.id === id && hero.build.ready);
          return (
            <button
              key={id}
              type="button"
              aria-label={`${seatName(seat)}: ${isReady ? words.ready : words.notReady}`}
              aria-pressed={id === shown.id}
              onClick={() => show(id)}
            >
              <Badge seat={seat.seat} />
              <Icon name={isReady ? "check" : "dots"} />
            </button>
          );
        })}
      </div>
    )
  );
}

export function Countdown(): JSX.Element | false {
  const { value: seconds = Infinity } = scene.restSeconds;
  return (
    seconds <= COUNTDOWN_SECONDS && (
      <strong class="countdown" role="timer">
        {growthWordsIn(scene.mode.value).startsIn(seconds)}
      </strong>
    )
  );
}

export function GoOn({ room: { session }, own }: { readonly room: Room; readonly own: Grower }): JSX.Element {
  const { party } = text.value;
  const words = growthWordsIn(scene.mode.value);
  const { value: growers } = scene.growers;
  const { ready } = own.build;
  const waiting = growers.every(({ build }) => build.ready) ? words.starting : party.cancelReady;
  return (
    <span class="go-on">
      <Button kind={ready ? "plain" : "primary"} onClick={() => session.choose({ type: "ready", ready: !ready })}>
        <Icon name={ready ? "check" : "play"} />
        {ready ? waiting : growers.length > 1 ? party.ready : words.next}
      </Button>
    </span>
  );
}
