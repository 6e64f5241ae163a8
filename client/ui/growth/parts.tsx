import "./parts.css";
import type { ComponentChildren, JSX } from "preact";
import { priceOf } from "../../../shared/growth/choices.ts";
import type { Choice } from "../../../shared/protocol/growth.ts";
import { scene } from "../../app/scene.ts";
import { t } from "../../text/text.ts";
import { objectionTo, type Counter } from "./counter.ts";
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
      <Glyph name={mode === "expedition" ? "shard" : "gold"} />
      <strong key={amount}>{amount}</strong>
      <span class="unseen"> {t("growth.gold", { context: mode })}</span>
    </span>
  );
}

interface PurchaseProps {
  readonly counter: Counter;
  readonly choice: Choice;
  readonly class: string;
  readonly first?: boolean;
  readonly onSent?: () => void;
  readonly children: ComponentChildren;
}

/** A button with a price. One that would be refused can still be pressed, to learn why. */
export function Purchase({ counter, choice, class: name, first, onSent, children }: PurchaseProps): JSX.Element {
  const { hero, rules, isOwn } = counter;
  return (
    <button
      type="button"
      class={`purchase ${name}`}
      disabled={!isOwn}
      data-first={first ? "" : undefined}
      data-refused={objectionTo(choice, hero, rules)}
      onClick={() => counter.choose(choice) && onSent?.()}
    >
      {children} <Gold amount={priceOf(choice, hero.build, rules)} />
    </button>
  );
}
