import "./upgrade.css";
import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ATTRIBUTES } from "../../../shared/protocol/growth.ts";
import { heroIdOfSeat } from "../../../shared/protocol/names.ts";
import type { SeatView } from "../../../shared/protocol/party.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { openRunMenu } from "../../app/pause.ts";
import { followed } from "../../app/picture.ts";
import type { Room } from "../../app/room.ts";
import { scene, type Grower } from "../../app/scene.ts";
import type { Session } from "../../net/session.ts";
import { seatName } from "../../text/seat-name.ts";
import { abilityName, roomName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";
import { Menu } from "../base/menu.tsx";
import { Ahead } from "../route/route.tsx";
import { AttributeRow, type Split } from "./attributes.tsx";
import { BuildCard } from "./build-card.tsx";
import { aboutAbility } from "./build.ts";
import { useCounter, type Counter } from "./counter.ts";
import { Offers, Reroll } from "./offers.tsx";
import { Gold } from "./parts.tsx";
import { Countdown, GoOn, PartyTabs } from "./ready-check.tsx";
import { goTo, STOPS, Tour, tourStop } from "./tour.tsx";

/** The multipliers being tried out. They outlive a pause, but not the step. */
const draft = signal<Split>();

function setSplit(split: Split | undefined): void {
  draft.value = split;
}

effect(() => {
  if (!scene.isResting.value) setSplit(undefined);
});

/** What the screen has no room to say about the thing pointed at. An offer says all on its own card. */
function noteOn({ subject, hero, rules }: Counter): string | undefined {
  const attribute = ATTRIBUTES.find((name) => name === subject);
  if (attribute)
    return `${t(`growth.attribute.${attribute}`)} · ${t(`growth.attributeNote.${attribute}`, { context: scene.mode.value })}`;
  const owned = hero.build.abilities.find((id) => id === subject);
  return owned && `${abilityName(owned)} · ${aboutAbility(owned, rules, scene.mode.value)}`;
}

interface Party {
  readonly seats: readonly SeatView[];
  /** A replay has none, and has controls of its own. */
  readonly session?: Session;
}

interface StepProps extends Party {
  readonly rules: Rules;
  readonly hero: Grower;
  readonly own: Grower | undefined;
  readonly show: (heroId: number) => void;
}

function Step({ seats, session, rules, hero, own, show }: StepProps): JSX.Element {
  const ownCounter = useCounter(session, own ?? hero, rules, own !== undefined);
  const counter = { ...ownCounter, hero, isOwn: hero === own };
  const stop = own && tourStop.value;
  const prepared = own?.build.mayReallocate ? draft.value : undefined;
  const split = counter.isOwn ? prepared : undefined;
  const back = (): void => (split ? setSplit(undefined) : stop ? goTo(undefined) : openRunMenu());
  const seat = seats.find((each) => heroIdOfSeat(each.seat) === hero.id);
  const { value: goal } = scene.goal;
  const { value: chamber } = scene.room;
  const cleared = chamber
    ? t("modes.expedition.cleared", { room: roomName(chamber.template) })
    : goal && t("growth.cleared", { round: goal.done, of: goal.total });
  const watching = seat && t(hero.build.ready ? "growth.isReady" : "growth.watching", { name: seatName(seat) });
  const content = (
    <>
      <header>
        <div class="heading">
          <h1>{t("growth.title")}</h1>
          <p class="muted">{counter.isOwn ? cleared : <bdi>{watching}</bdi>}</p>
        </div>
        <p class="purse">
          <Gold amount={hero.gold} />
        </p>
        <span class="rule" />
        <Countdown />
        <PartyTabs seats={seats} shown={hero} show={show} />
        {own && <GoOn counter={ownCounter} split={prepared} onApplied={() => setSplit(undefined)} />}
        {session && (
          <Button label={t("menus.run.menu")} onClick={openRunMenu}>
            <Icon name="menu" />
          </Button>
        )}
      </header>
      {chamber && <Ahead room={chamber} />}
      <footer>
        {stop && !split && !counter.refusal ? (
          <Tour stop={stop} />
        ) : (
          <p class={counter.refusal ? "refusal" : "muted"} role="status">
            {counter.refusal
              ? t(`growth.refusal.${counter.refusal}`, { context: scene.mode.value })
              : split
                ? t("growth.reallocateNote")
                : noteOn(counter)}
          </p>
        )}
        {own && !stop && (
          <Button kind="quiet" onClick={() => goTo(STOPS[0])}>
            {t("growth.tour.open")}
          </Button>
        )}
        {counter.isOwn && !split && <Reroll counter={counter} />}
      </footer>
      <div class="page-body" tabIndex={counter.isOwn ? undefined : 0}>
        <AttributeRow counter={counter} split={split} setSplit={setSplit} />
        <Offers key={hero.id} counter={counter} />
        <BuildCard counter={counter} />
      </div>
    </>
  );
  if (!session) return <div class="page upgrade">{content}</div>;
  return (
    // A change of class hands the focus to the new state's first control.
    <Menu class={`page upgrade ${split ? "splitting" : stop ? `touring at-${stop}` : ""}`} onBack={back}>
      {content}
    </Menu>
  );
}

/** The step between fights in which gold is spent. A spectator sees any hero's, and can touch nothing. */
export function UpgradeStep(party: Party): JSX.Element | undefined {
  const { seat } = party.session ?? {};
  const ownId = seat === undefined ? undefined : heroIdOfSeat(seat);
  const [shownId, show] = useState(ownId ?? followed.peek());
  const { value: growers } = scene.growers;
  const { value: rules } = scene.rules;
  const own = growers.find(({ id }) => id === ownId);
  const hero = growers.find(({ id }) => id === shownId) ?? own ?? growers[0];
  return hero && rules && <Step {...party} rules={rules} hero={hero} own={own} show={show} />;
}

export const UpgradeScreen = ({ room }: { readonly room: Room }): JSX.Element => (
  <UpgradeStep seats={room.party.seats} session={room.session} />
);
