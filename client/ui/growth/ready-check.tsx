import type { JSX } from "preact";
import { priceOf } from "../../../shared/growth/choices.ts";
import { ATTRIBUTES, COUNTDOWN_SECONDS } from "../../../shared/protocol/growth.ts";
import { heroIdOfSeat } from "../../../shared/protocol/names.ts";
import type { SeatView } from "../../../shared/protocol/party.ts";
import { scene, type HeroGrowth } from "../../app/scene.ts";
import { seatName } from "../../text/seat-name.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";
import { Badge } from "../party/badge.tsx";
import type { Multipliers } from "./attributes.tsx";
import type { Shop } from "./shop.ts";
import { Gold } from "./prices.tsx";

interface PartyProps {
  readonly seats: readonly SeatView[];
  readonly shown: HeroGrowth;
  readonly show: (heroId: number) => void;
}

/** Shows which heroes are ready. Choosing a hero shows that hero's build and offers. */
export function PartyTabs({ seats, shown, show }: PartyProps): JSX.Element | false {
  return (
    seats.length > 1 && (
      <div class="choice" role="group" aria-label={t("results.hero")}>
        {seats.map((seat) => {
          const id = heroIdOfSeat(seat.seat);
          const isReady = scene.heroGrowth.value.some((hero) => hero.id === id && hero.build.ready);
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
  const { value: seconds = Infinity } = scene.upgradeSecondsLeft;
  return (
    seconds <= COUNTDOWN_SECONDS && (
      <strong class="countdown" role="timer">
        {t("growth.startsIn", { seconds, context: scene.mode.value })}
      </strong>
    )
  );
}

interface ContinueButtonProps {
  /** The player's own shop, even while an ally's build is shown. */
  readonly shop: Shop;
  readonly draft: Multipliers | undefined;
  readonly onApplied: () => void;
}

/**
 * Marks the player as ready, applying any drafted reallocation first. If that is refused, the player is told why and is
 * not marked.
 */
export function ContinueButton({ shop, draft, onApplied }: ContinueButtonProps): JSX.Element {
  const { value: context } = scene.mode;
  const { value: heroGrowth } = scene.heroGrowth;
  const { build } = shop.hero;
  const { ready } = build;
  const isChanged = draft && !ready && ATTRIBUTES.some((name) => draft[name] !== build.multipliers[name]);
  const reallocation = isChanged ? ({ type: "reallocate", multipliers: draft } as const) : undefined;
  const proceed = (): void => {
    if (reallocation && !shop.choose(reallocation)) return;
    onApplied();
    shop.choose({ type: "ready", ready: !ready });
  };
  const waiting = heroGrowth.every(({ build }) => build.ready)
    ? t("growth.starting", { context })
    : t("party.cancelReady");
  const next = reallocation
    ? t("growth.applyAndGoOn", { context })
    : heroGrowth.length > 1
      ? t("party.ready")
      : t("growth.next", { context });
  return (
    <span class="continue">
      <Button kind={ready ? "plain" : "primary"} onClick={proceed}>
        {!reallocation && <Icon name={ready ? "check" : "play"} />}
        {ready ? waiting : next}
        {reallocation && <Gold amount={priceOf(reallocation, build, shop.rules)} />}
      </Button>
    </span>
  );
}
