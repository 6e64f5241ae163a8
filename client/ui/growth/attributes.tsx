import "./attributes.css";
import type { JSX } from "preact";
import { hasNoEffect, MULTIPLIER_STEP } from "../../../shared/growth/choices.ts";
import { ATTRIBUTES, DIMENSION_OF, type Attribute, type Build } from "../../../shared/protocol/growth.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";
import type { Shop } from "./shop.ts";
import { formatAttribute, attributesWith } from "./previews.ts";
import { Glyph, tintOf } from "./glyph.tsx";
import { Change, PurchaseButton } from "./prices.tsx";

export type Multipliers = Build["multipliers"];

interface TileProps {
  readonly shop: Shop;
  readonly name: Attribute;
}

function TileContent({
  shop: { hero, rules },
  name,
  changes,
}: TileProps & { readonly changes: Partial<Build> }): JSX.Element {
  const figure = (of: Partial<Build>): string => formatAttribute(name, attributesWith(hero, of, rules));
  return (
    <>
      <span class="name">
        <Glyph name={name} />
        {t(`growth.attribute.${name}`)}
      </span>{" "}
      <Change before={figure({})} after={figure(changes)} />{" "}
    </>
  );
}

function Upgrade({ shop, name }: TileProps): JSX.Element {
  const { levels, multipliers } = shop.hero.build;
  const level = levels[name];
  const choice = { type: "upgrade", attribute: name, level } as const;
  const isIdle = hasNoEffect(choice, shop.hero.build, shop.rules, shop.hero.stats);
  return (
    <PurchaseButton class="tile" shop={shop} choice={choice} first={name === ATTRIBUTES[0]}>
      <TileContent shop={shop} name={name} changes={{ levels: { ...levels, [name]: level + 1 } }} />
      <small>
        {t("growth.level", { level })} · ×{multipliers[name]}
        {isIdle && multipliers[name] > 0 && ` · ${t("growth.atCap")}`}
      </small>
    </PurchaseButton>
  );
}

const unassignedOf = (draft: Multipliers): number =>
  ATTRIBUTES.reduce<number>((left, name) => left - draft[name], ATTRIBUTES.length);

interface DraftProps {
  /** The multipliers being tried out, while the player is reallocating. */
  readonly draft: Multipliers | undefined;
  readonly setDraft: (draft: Multipliers | undefined) => void;
}

function Multiplier({
  shop,
  name,
  draft,
  setDraft,
}: TileProps & DraftProps & { readonly draft: Multipliers }): JSX.Element {
  const step = (way: "lower" | "raise", by: number, isOpen: boolean): JSX.Element => (
    <button
      type="button"
      class="button"
      aria-label={t(`growth.${way}`, { name: t(`growth.attribute.${name}`) })}
      aria-disabled={!isOpen}
      data-first={name === ATTRIBUTES[0] ? "" : undefined}
      onClick={() => isOpen && setDraft({ ...draft, [name]: draft[name] + by })}
    >
      <Icon name={way} />
    </button>
  );
  const mayRise = unassignedOf(draft) > 0 && draft[name] + MULTIPLIER_STEP <= shop.rules.growth.multiplierMax;
  return (
    <div class="tile">
      <TileContent shop={shop} name={name} changes={{ multipliers: draft }} />
      <span class="stepper">
        {step("lower", -MULTIPLIER_STEP, draft[name] > 0)}
        <output>×{draft[name]}</output>
        {step("raise", MULTIPLIER_STEP, mayRise)}
      </span>
    </div>
  );
}

/** The five attribute upgrades, or their multipliers while those are being reallocated. */
export function AttributeRow({ shop, draft, setDraft }: DraftProps & { readonly shop: Shop }): JSX.Element {
  const { build } = shop.hero;
  return (
    <section class="attributes">
      <header>
        <h2>{draft ? t("growth.multipliers") : t("growth.attributes")}</h2>
        {draft && (
          <>
            <span role="status">
              {unassignedOf(draft) > 0 && t("growth.spare", { share: `×${unassignedOf(draft)}` })}
            </span>
            <Button onClick={() => setDraft(undefined)}>{t("growth.cancel")}</Button>
            <PurchaseButton
              class="button"
              shop={shop}
              choice={{ type: "reallocate", multipliers: draft }}
              onSent={() => setDraft(undefined)}
            >
              {t("growth.apply")}
            </PurchaseButton>
          </>
        )}
        {!draft && shop.isOwn && build.mayReallocate && (
          <Button kind="primary" onClick={() => setDraft(build.multipliers)}>
            <Icon name="sliders" />
            {t("growth.reallocate")}
          </Button>
        )}
      </header>
      <ul>
        {ATTRIBUTES.map((name) => (
          <li key={name} style={tintOf(DIMENSION_OF[name])} {...shop.highlightHandlers(name)}>
            {draft ? (
              <Multiplier shop={shop} name={name} draft={draft} setDraft={setDraft} />
            ) : (
              <Upgrade shop={shop} name={name} />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
