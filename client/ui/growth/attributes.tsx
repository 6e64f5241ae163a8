import "./attributes.css";
import type { JSX } from "preact";
import { hasNoEffect, MULTIPLIER_STEP } from "../../../shared/growth/choices.ts";
import { ATTRIBUTES, DIMENSION_OF, type Attribute, type Build } from "../../../shared/protocol/growth.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";
import type { Counter } from "./counter.ts";
import { attributeFigure, attributesWith } from "./figures.ts";
import { Glyph, tintOf } from "./glyph.tsx";
import { Change, Purchase } from "./parts.tsx";

export type Split = Build["multipliers"];

interface TileProps {
  readonly counter: Counter;
  readonly name: Attribute;
}

function Face({
  counter: { hero, rules },
  name,
  changes,
}: TileProps & { readonly changes: Partial<Build> }): JSX.Element {
  const figure = (of: Partial<Build>): string => attributeFigure(name, attributesWith(hero, of, rules));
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

function Upgrade({ counter, name }: TileProps): JSX.Element {
  const { levels, multipliers } = counter.hero.build;
  const level = levels[name];
  const choice = { type: "upgrade", attribute: name, level } as const;
  const isIdle = hasNoEffect(choice, counter.hero.build, counter.rules);
  return (
    <Purchase class="tile" counter={counter} choice={choice} first={name === ATTRIBUTES[0]}>
      <Face counter={counter} name={name} changes={{ levels: { ...levels, [name]: level + 1 } }} />
      <small>
        {t("growth.level", { level })} · ×{multipliers[name]}
        {isIdle && multipliers[name] > 0 && ` · ${t("growth.atCap")}`}
      </small>
    </Purchase>
  );
}

const spareOf = (split: Split): number =>
  ATTRIBUTES.reduce<number>((left, name) => left - split[name], ATTRIBUTES.length);

interface Splitting {
  /** The multipliers being tried out, while the player is reallocating. */
  readonly split: Split | undefined;
  readonly setSplit: (split: Split | undefined) => void;
}

function Multiplier({
  counter,
  name,
  split,
  setSplit,
}: TileProps & Splitting & { readonly split: Split }): JSX.Element {
  const step = (way: "lower" | "raise", by: number, isOpen: boolean): JSX.Element => (
    <button
      type="button"
      class="button"
      aria-label={t(`growth.${way}`, { name: t(`growth.attribute.${name}`) })}
      aria-disabled={!isOpen}
      data-first={name === ATTRIBUTES[0] ? "" : undefined}
      onClick={() => isOpen && setSplit({ ...split, [name]: split[name] + by })}
    >
      <Icon name={way} />
    </button>
  );
  const mayRise = spareOf(split) > 0 && split[name] + MULTIPLIER_STEP <= counter.rules.growth.multiplierMax;
  return (
    <div class="tile">
      <Face counter={counter} name={name} changes={{ multipliers: split }} />
      <span class="stepper">
        {step("lower", -MULTIPLIER_STEP, split[name] > 0)}
        <output>×{split[name]}</output>
        {step("raise", MULTIPLIER_STEP, mayRise)}
      </span>
    </div>
  );
}

/** The five upgrades, which give way to their multipliers while those are being reallocated. */
export function AttributeRow({ counter, split, setSplit }: Splitting & { readonly counter: Counter }): JSX.Element {
  const { build } = counter.hero;
  return (
    <section class="attributes">
      <header>
        <h2>{split ? t("growth.multipliers") : t("growth.attributes")}</h2>
        {split && (
          <>
            <span role="status">{spareOf(split) > 0 && t("growth.spare", { share: `×${spareOf(split)}` })}</span>
            <Button onClick={() => setSplit(undefined)}>{t("growth.cancel")}</Button>
            <Purchase
              class="button"
              counter={counter}
              choice={{ type: "reallocate", multipliers: split }}
              onSent={() => setSplit(undefined)}
            >
              {t("growth.apply")}
            </Purchase>
          </>
        )}
        {!split && counter.isOwn && build.mayReallocate && (
          <Button kind="primary" onClick={() => setSplit(build.multipliers)}>
            <Icon name="sliders" />
            {t("growth.reallocate")}
          </Button>
        )}
      </header>
      <ul>
        {ATTRIBUTES.map((name) => (
          <li key={name} style={tintOf(DIMENSION_OF[name])} {...counter.pointAt(name)}>
            {split ? (
              <Multiplier counter={counter} name={name} split={split} setSplit={setSplit} />
            ) : (
              <Upgrade counter={counter} name={name} />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
