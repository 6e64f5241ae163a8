import "./prices.css";
import type { ComponentChildren, JSX } from "preact";
import { priceOf } from "../../../shared/growth/choices.ts";
import type { Choice } from "../../../shared/protocol/growth.ts";
import { scene } from "../../app/scene.ts";
import { t } from "../../text/text.ts";
import { modeCodex } from "../codex/codexes.ts";
import { predictRefusal, type Shop } from "./shop.ts";
import { Glyph } from "./glyph.tsx";

export function Change({ before, after }: Readonly<Record<"before" | "after", string>>): JSX.Element {
  return (
    <span class="change">
      <span key={before} class="before">
        {before}
      </span>
      <span aria-hidden="true">→</span>
      <span class="unseen"> {t("growth.becomes")} </span>
      <strong>{after}</strong>
    </span>
  );
}

export function Gold({ amount }: { readonly amount: number }): JSX.Element {
  const { value: mode } = scene.mode;
  return (
    <span class="gold">
      <Glyph name={modeCodex(mode ?? "").currency ?? "gold"} />
      <strong key={amount}>{amount}</strong>
      <span class="unseen"> {t("growth.gold", { context: mode })}</span>
    </span>
  );
}

interface PurchaseButtonProps {
  readonly shop: Shop;
  readonly choice: Choice;
  readonly class: string;
  readonly first?: boolean;
  readonly onSent?: () => void;
  readonly children: ComponentChildren;
}

/** A button with a price. A purchase that would be refused can still be pressed, which shows the reason. */
export function PurchaseButton({
  shop,
  choice,
  class: name,
  first,
  onSent,
  children,
}: PurchaseButtonProps): JSX.Element {
  const { hero, rules, isOwn } = shop;
  return (
    <button
      type="button"
      class={`purchase ${name}`}
      disabled={!isOwn}
      data-first={first ? "" : undefined}
      data-refused={predictRefusal(choice, hero, rules)}
      onClick={() => shop.choose(choice) && onSent?.()}
    >
      {children} <Gold amount={priceOf(choice, hero.build, rules)} />
    </button>
  );
}
