import type { JSX } from "preact";
import { priceOf } from "../../../shared/growth/choices.ts";
import { ATTRIBUTES, COUNTDOWN_SECONDS } from "../../../shared/protocol/growth.ts";
import { heroIdOfSeat } from "../../../shared/protocol/names.ts";
import type { SeatView } from "../../../shared/protocol/party.ts";
import { scene, type Grower } from "../../app/scene.ts";
import { seatName } from "../../text/seat-name.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";
import { Badge } from "../party/badge.tsx";
import type { Split } from "./attributes.tsx";
import type { Counter } from "./counter.ts";
import { Gold } from "./parts.tsx";

interface PartyProps {
  readonly seats: readonly SeatView[];
  readonly shown: Grower;
  readonly show: (heroId: number) => void;
}

/** Who is ready. Choosing one shows that hero's build and offers. */
export function PartyTabs({ seats, shown, show }: PartyProps): JSX.Element | false {
  return (
    seats.length > 1 && (
      <div class="choice" role="group" aria-label={t("results.hero")}>
        {seats.map((seat) => {
          const id = heroIdOfSeat(seat.seat);
          const isReady = scene.growers.value.some((hero) => hero.id === id && hero.build.ready);
          return (
            <button
              key={id}
              type="button"
              aria-label={`${seatName(seat)}: ${isReady ? t("party.ready") : t("party.notReady")}`}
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
        {t("growth.startsIn", { seconds, context: scene.mode.value })}
      </strong>
    )
  );
}

interface GoOnProps {
  /** The player's own, whoever's build is on show. */
  readonly counter: Counter;
  readonly split: Split | undefined;
  readonly onApplied: () => void;
}

/** A reallocation that has been prepared is applied first. If it cannot be, the player is told why, and stays. */
export function GoOn({ counter, split, onApplied }: GoOnProps): JSX.Element {
  const { value: context } = scene.mode;
  const { value: growers } = scene.growers;
  const { build } = counter.hero;
  const { ready } = build;
  const isChanged = split && !ready && ATTRIBUTES.some((name) => split[name] !== build.multipliers[name]);
  const reallocation = isChanged ? ({ type: "reallocate", multipliers: split } as const) : undefined;
  const goOn = (): void => {
    if (reallocation && !counter.choose(reallocation)) return;
    onApplied();
    counter.choose({ type: "ready", ready: !ready });
  };
  const waiting = growers.every(({ build }) => build.ready)
    ? t("growth.starting", { context })
    : t("party.cancelReady");
  const next = reallocation
    ? t("growth.applyAndGoOn", { context })
    : growers.length > 1
      ? t("party.ready")
      : t("growth.next", { context });
  return (
    <span class="go-on">
      <Button kind={ready ? "plain" : "primary"} onClick={goOn}>
        {!reallocation && <Icon name={ready ? "check" : "play"} />}
        {ready ? waiting : next}
        {reallocation && <Gold amount={priceOf(reallocation, build, counter.rules)} />}
      </Button>
    </span>
  );
}
