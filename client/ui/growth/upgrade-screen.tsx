import "./upgrade.css";
import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ATTRIBUTES } from "../../../shared/protocol/growth.ts";
import { heroIdOfSeat } from "../../../shared/protocol/names.ts";
import type { SeatView } from "../../../shared/protocol/party.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { openRunMenu } from "../../app/pause.ts";
import { followedHeroId } from "../../app/stage.ts";
import type { Room } from "../../app/room.ts";
import { scene, type HeroGrowth } from "../../app/scene.ts";
import type { Session } from "../../net/session.ts";
import { seatName } from "../../text/seat-name.ts";
import { abilityAbout, abilityName, roomName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";
import { Menu } from "../base/menu.tsx";
import { NextStops } from "../route/route.tsx";
import { AttributeRow, type Multipliers } from "./attributes.tsx";
import { BuildCard } from "./build-card.tsx";
import { useShop, type Shop } from "./shop.ts";
import { Offers, Reroll } from "./offers.tsx";
import { Gold } from "./prices.tsx";
import { Countdown, ContinueButton, PartyTabs } from "./ready-check.tsx";
import { showTourStep, TOUR_STEPS, Tour, tourStep } from "./tour.tsx";

/** The drafted multipliers. They are kept through a pause, and dropped when the upgrade step ends. */
const draftMultipliers = signal<Multipliers>();

function setDraft(draft: Multipliers | undefined): void {
  draftMultipliers.value = draft;
}

effect(() => {
  if (!scene.isUpgrading.value) setDraft(undefined);
});

/** The description of the highlighted attribute or owned ability. An offer needs none, because its card has one. */
function noteOn({ highlighted, hero, rules }: Shop): string | undefined {
  const attribute = ATTRIBUTES.find((name) => name === highlighted);
  if (attribute)
    return `${t(`growth.attribute.${attribute}`)} · ${t(`growth.attributeNote.${attribute}`, { context: scene.mode.value })}`;
  const owned = hero.build.abilities.find((id) => id === highlighted);
  return owned && `${abilityName(owned)} · ${abilityAbout(owned, rules, scene.mode.value)}`;
}

interface Party {
  readonly seats: readonly SeatView[];
  /** Undefined in a replay, which has controls of its own. */
  readonly session?: Session;
}

interface StepProps extends Party {
  readonly rules: Rules;
  readonly hero: HeroGrowth;
  readonly own: HeroGrowth | undefined;
  readonly show: (heroId: number) => void;
}

function Step({ seats, session, rules, hero, own, show }: StepProps): JSX.Element {
  const ownShop = useShop(session, own ?? hero, rules, own !== undefined);
  const shop = { ...ownShop, hero, isOwn: hero === own };
  const step = own && tourStep.value;
  const prepared = own?.build.mayReallocate ? draftMultipliers.value : undefined;
  const draft = shop.isOwn ? prepared : undefined;
  const back = (): void => (draft ? setDraft(undefined) : step ? showTourStep(undefined) : openRunMenu());
  const seat = seats.find((each) => heroIdOfSeat(each.seat) === hero.id);
  const { value: goal } = scene.goal;
  const { value: roomView } = scene.room;
  const cleared = roomView
    ? t("modes.expedition.cleared", { room: roomName(roomView.template) })
    : goal &&
      (rules.survival.endless
        ? t("hud.roundSurvived", { number: goal.done })
        : t("growth.cleared", { round: goal.done, of: goal.total }));
  const watching = seat && t(hero.build.ready ? "growth.isReady" : "growth.watching", { name: seatName(seat) });
  const content = (
    <>
      <header>
        <div class="heading">
          <h1>{t("growth.title")}</h1>
          <p class="muted">{shop.isOwn ? cleared : <bdi>{watching}</bdi>}</p>
        </div>
        <p class="gold-balance">
          <Gold amount={hero.gold} />
        </p>
        <span class="rule" />
        <Countdown />
        <PartyTabs seats={seats} shown={hero} show={show} />
        {own && <ContinueButton shop={ownShop} draft={prepared} onApplied={() => setDraft(undefined)} />}
        {session && (
          <Button label={t("menus.run.menu")} onClick={openRunMenu}>
            <Icon name="menu" />
          </Button>
        )}
      </header>
      {roomView && <NextStops room={roomView} />}
      <footer>
        {step && !draft && !shop.refusal ? (
          <Tour step={step} />
        ) : (
          <p class={shop.refusal ? "refusal" : "muted"} role="status">
            {shop.refusal
              ? t(`growth.refusal.${shop.refusal}`, { context: scene.mode.value })
              : draft
                ? t("growth.reallocateNote")
                : noteOn(shop)}
          </p>
        )}
        {own && !step && (
          <Button kind="quiet" onClick={() => showTourStep(TOUR_STEPS[0])}>
            {t("growth.tour.open")}
          </Button>
        )}
        {shop.isOwn && !draft && <Reroll shop={shop} />}
      </footer>
      <div class="page-body" tabIndex={shop.isOwn ? undefined : 0}>
        <AttributeRow shop={shop} draft={draft} setDraft={setDraft} />
        <Offers key={hero.id} shop={shop} />
        <BuildCard shop={shop} />
      </div>
    </>
  );
  if (!session) return <div class="page upgrade">{content}</div>;
  return (
    // Changing the class moves the focus to the first control of the new state.
    <Menu class={`page upgrade ${draft ? "reallocating" : step ? `touring at-${step}` : ""}`} onBack={back}>
      {content}
    </Menu>
  );
}

/** The screen on which gold is spent between fights. A spectator can view any hero's screen but not use it. */
export function UpgradeStep(party: Party): JSX.Element | undefined {
  const { seat } = party.session ?? {};
  const ownId = seat === undefined ? undefined : heroIdOfSeat(seat);
  const [shownId, show] = useState(ownId ?? followedHeroId.peek());
  const { value: heroGrowth } = scene.heroGrowth;
  const { value: rules } = scene.rules;
  const own = heroGrowth.find(({ id }) => id === ownId);
  const hero = heroGrowth.find(({ id }) => id === shownId) ?? own ?? heroGrowth[0];
  return hero && rules && <Step {...party} rules={rules} hero={hero} own={own} show={show} />;
}

export const UpgradeScreen = ({ room }: { readonly room: Room }): JSX.Element => (
  <UpgradeStep seats={room.party.seats} session={room.session} />
);
