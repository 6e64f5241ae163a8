import "./offers.css";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { AbilityId } from "../../../shared/protocol/growth.ts";
import { scene } from "../../app/scene.ts";
import { abilityName } from "../../text/content.ts";
import { findMessage, t } from "../../text/text.ts";
import { Icon } from "../base/icon.tsx";
import { aboutAbility, kindOf, restock } from "./build.ts";
import type { Counter } from "./counter.ts";
import { abilityFigure } from "./figures.ts";
import { Glyph, tintOf } from "./glyph.tsx";
import { familyOf } from "./glyphs.ts";
import { Change, Purchase } from "./parts.tsx";

function Card({ counter, ability }: { readonly counter: Counter; readonly ability: AbilityId }): JSX.Element {
  const { hero, rules, isOwn } = counter;
  const name = abilityName(ability);
  const offer = hero.build.offers.find((each) => each.ability === ability);
  const change = abilityFigure(ability, hero, rules);
  return (
    <li
      class={`offer-card ${offer ? "" : "taken"} ${offer?.locked ? "locked" : ""}`}
      style={tintOf(familyOf(ability))}
      {...counter.pointAt(ability)}
    >
      <div key={ability} class="face">
        <span class="emblem">
          <Glyph name={ability} />
        </span>
        <h3>{name}</h3>
        <p class="kind">{kindOf(ability, rules)}</p>
        <p class="about">{aboutAbility(ability, rules, scene.mode.value)}</p>
        {offer && (
          <p class="figure">
            <span>{findMessage(`abilities.${ability}.preview`)}</span> <Change {...change} />
          </p>
        )}
      </div>
      <div class="deal">
        <Purchase class="button" counter={counter} choice={{ type: "buy", ability }}>
          {!offer && <Icon name="check" />}
          <span class="verb">{offer ? t("growth.buy") : t("growth.sold")}</span>
          <span class="unseen"> {name}</span>
        </Purchase>
        {offer && (
          <button
            type="button"
            class="button lock"
            aria-label={t("growth.lock", { name: name })}
            aria-pressed={offer.locked}
            disabled={!isOwn}
            onClick={() => counter.choose({ type: "lock", ability, locked: !offer.locked })}
          >
            <Icon name={offer.locked ? "locked" : "unlocked"} />
          </button>
        )}
      </div>
    </li>
  );
}

export function Offers({ counter }: { readonly counter: Counter }): JSX.Element {
  const { offers, abilities } = counter.hero.build;
  const offered = offers.map(({ ability }) => ability);
  const shelf = useRef<readonly AbilityId[]>([]);
  // Near the end of the list of abilities, a reroll can leave a place with nothing to fill it.
  shelf.current = restock(shelf.current, offered).filter((id) => offered.includes(id) || abilities.includes(id));
  return (
    <section class="offers">
      <header>
        <h2>{t("growth.abilities")}</h2>
      </header>
      <ul style={{ "--places": counter.rules.growth.offers }}>
        {shelf.current.map((ability, place) => (
          <Card key={place} counter={counter} ability={ability} />
        ))}
      </ul>
    </section>
  );
}

/** It stands below the offers, so that a step down from an attribute lands on the card beneath. */
export function Reroll({ counter }: { readonly counter: Counter }): JSX.Element {
  return (
    <Purchase class="button" counter={counter} choice={{ type: "reroll", rerolls: counter.hero.build.rerolls }}>
      <Icon name="retry" />
      {t("growth.reroll")}
    </Purchase>
  );
}
