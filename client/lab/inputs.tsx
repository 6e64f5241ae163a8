import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface NumberProps {
  readonly id?: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly whole: boolean;
  readonly onChange: (value: number) => void;
}

/** Reports only valid numbers. Invalid text stays as typed, is marked, and keeps the form from being submitted. */
function NumberInput({ id, value, min, max, whole, onChange }: NumberProps): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; standsFor: number }>();
  const onInput = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    setTyped({ text: input.value, standsFor: input.validity.valid ? input.valueAsNumber : value });
    if (input.validity.valid) onChange(input.valueAsNumber);
  };
  const limits = { min, max, step: whole ? 1 : "any" };
  const shown = typed?.standsFor === value ? typed.text : value;
  return <input id={id} class="entry" type="number" required {...limits} value={shown} onInput={onInput} />;
}

export function NumberField({ label, ...input }: NumberProps & { readonly label: string }): JSX.Element {
  return (
    <label class="labelled">
      {label}
      <NumberInput {...input} />
    </label>
  );
}

interface MultiSelectProps<Value extends string> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly nameOf: (option: Value) => string;
  readonly value: readonly Value[];
  readonly onChange: (value: readonly Value[]) => void;
}

/** Chooses one or more of a few options. The last chosen option cannot be deselected. */
export function MultiSelect<Value extends string>(props: MultiSelectProps<Value>): JSX.Element {
  const { label, options, nameOf, value, onChange } = props;
  const toggle = (toggled: Value): void => {
    const chosen = options.filter((option) => value.includes(option) !== (option === toggled));
    if (chosen.length > 0) onChange(chosen);
  };
  return (
    <div class="labelled">
      {label}
      <div class="choice" role="group" aria-label={label}>
        {options.map((option) => (
          <button key={option} type="button" aria-pressed={value.includes(option)} onClick={() => toggle(option)}>
            {nameOf(option)}
          </button>
        ))}
      </div>
    </div>
  );
}
