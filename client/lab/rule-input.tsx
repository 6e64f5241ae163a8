import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { applyChange, formatChange, parseChange } from "../../shared/rules/relative.ts";
import { admits, type Rule } from "../../shared/rules/spec.ts";
import { t } from "../text/text.ts";
import { formatNumber } from "./format.ts";

/** A number, or a relative change as a tuning holds it. */
export type Edit = number | string;

const ARROW_STEPS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** The value that an edit gives a rule whose value is `inForce`. */
export function resultOf(edit: Edit, inForce: number, rule: Rule): number {
  if (typeof edit === "number") return edit;
  const change = parseChange(edit, rule);
  return change ? applyChange(inForce, change, rule) : NaN;
}

function editOf(text: string, rule: Rule): Edit {
  // A comma before three digits may separate thousands, so it is left for the designer to settle.
  if (text.trim() === "" || /,\d{3}/.test(text)) return NaN;
  const change = parseChange(text, rule);
  return change ? formatChange(change) : Number(text.normalize("NFKC").replace(",", "."));
}

interface RuleInputProps {
  readonly id: string;
  readonly rule: Rule;
  readonly inForce: number;
  readonly edit: Edit;
  readonly onChange: (edit: Edit) => void;
}

/**
 * Takes a number or a relative change, which a number input cannot hold. Invalid text stays as typed, is marked, and
 * keeps the form from being submitted.
 */
export function RuleInput({ id, rule, inForce, edit, onChange }: RuleInputProps): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; standsFor: Edit }>();
  const isValid = (text: string): boolean => admits(rule, resultOf(editOf(text, rule), inForce, rule));
  const shown = typed?.standsFor === edit ? typed.text : String(edit);
  const value = resultOf(edit, inForce, rule);
  function enter(text: string): void {
    setTyped({ text, standsFor: isValid(text) ? editOf(text, rule) : edit });
    if (isValid(text)) onChange(editOf(text, rule));
  }
  function onKeyDown(event: KeyboardEvent): void {
    const operand = ARROW_STEPS[event.key];
    if (operand === undefined) return;
    event.preventDefault();
    const stepped = String(applyChange(value, { operator: "+=", operand }, rule));
    if (isValid(stepped)) enter(stepped);
  }
  const limits = { min: formatNumber(rule.min), max: formatNumber(rule.max) };
  const problem = isValid(shown) ? "" : t(rule.whole ? "lab.badWholeRule" : "lab.badRule", limits);
  return (
    <input
      id={id}
      class="entry"
      role="spinbutton"
      aria-valuenow={value}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      value={shown}
      ref={(input) => input?.setCustomValidity(problem)}
      onInput={(event) => enter(event.currentTarget.value)}
      onKeyDown={onKeyDown}
    />
  );
}
