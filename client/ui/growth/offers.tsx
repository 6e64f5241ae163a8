import "./offers.css";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { AbilityId } from "../../../shared/protocol/growth.ts";
import { scene } from "../../app/scene.ts";
import { abilityAbout, abilityName } from "../../text/content.ts";
import { findMessage, t } from "../../text/text.ts";
import { Icon } from "../base/icon.tsx";
import { abilityCategory, assignOfferSlots } from "./build.ts";
import type { Shop } from "./shop.ts";
import { abilityPreview } from "./previews.ts";
import { Glyph, tintOf } from "./glyph.tsx";
import { familyOf } from "./glyphs.ts";
import { Change, PurchaseButton } from "./prices.tsx";

function Card({ shop, ability }: { readonly shop: Shop; readonly ability: AbilityId }): JSX.Element {
  const { hero, rules, isOwn } = shop;
  const name = abilityName(ability);
  const offer = hero.build.offers.find((each) => each.ability === ability);
  const change = abilityPreview(ability, hero, rules, scene.tempo.value);
  return (
    <li
      class={`offer-card ${offer ? "" : "taken"} ${offer?.locked ? "locked" : ""}`}
      style={tintOf(familyOf(ability))}
      {...shop.highlightHandlers(ability)}
    >
      <div key={ability} class="face">
        <span class="emblem">
          <Glyph name={ability} />
        </span>
        <h3>{name}</h3>
        <p class="kind">{abilityCategory(ability)}</p>
        <p class="about">{abilityAbout(ability, rules, scene.mode.value)}</p>
        {offer && change && (
          <p class="figure">
            <span>{findMessage(`abilities.${ability}.preview`)}</span> <Change {...change} />
          </p>
        )}
      </div>
      <div class="offer-actions">
        <PurchaseButton class="button" shop={shop} choice={{ type: "buy", ability }}>
          {!offer && <Icon name="check" />}
          <span class="verb">{offer ? t("growth.buy") : t("growth.sold")}</span>
          <span class="unseen"> {name}</span>
        </PurchaseButton>
        {offer && (
          <button
            type="button"
            class="button lock"
            aria-label={t("growth.lock", { name })}
            aria-pressed={offer.locked}
            disabled={!isOwn}
            onClick={() => shop.choose({ type: "lock", ability, locked: !offer.locked })}
          >
            <Icon name={offer.locked ? "locked" : "unlocked"} />
          </button>
        )}
      </div>
    </li>
  );
}

export function Offers({ shop }: { readonly shop: Shop }): JSX.Element {
  const { offers, abilities } = shop.hero.build;
  const offered = offers.map(({ ability }) => ability);
  const slots = useRef<readonly AbilityId[]>([]);
  // When few abilities are left to offer, a reroll can leave a slot empty.
  slots.current = assignOfferSlots(slots.current, offered).filter(
    (id) => offered.includes(id) || abilities.includes(id),
  );
  return (
    <section class="offers">
      <header>
        <h2>{t("growth.abilities")}</h2>
      </header>
      <ul style={{ "--places": shop.rules.growth.offers }}>
        {slots.current.map((ability, place) => (
          <Card key={place} shop={shop} ability={ability} />
        ))}
      </ul>
    </section>
  );
}

/** The button is below the offers, so that pressing Down from an attribute lands on the card beneath it. */
export function Reroll({ shop }: { readonly shop: Shop }): JSX.Element {
  return (
    <PurchaseButton class="button" shop={shop} choice={{ type: "reroll", rerolls: shop.hero.build.rerolls }}>
      <Icon name="retry" />
      {t("growth.reroll")}
    </PurchaseButton>
  );
}
