import type { ComponentChildren, JSX } from "preact";

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface Noted {
  /** A line of explanation under the label. */
  readonly note?: string;
}

interface ButtonGroupProps<Value extends string> extends FieldProps<Value> {
  readonly options: readonly Value[];
  readonly nameOf: (option: Value) => ComponentChildren;
  /** The accessible name, where `nameOf` shows only a short form of it. */
  readonly labelOf?: (option: Value) => string;
  readonly disabled?: boolean;
}

/**
 * A single choice among a few options. Each is a plain button, so that arrows and a gamepad pass over it without
 * choosing it.
 */
export function ButtonGroup<Value extends string>(props: ButtonGroupProps<Value>): JSX.Element {
  return (
    <div class="choice" role="group" aria-label={props.label}>
      {props.options.map((option) => (
        <button
          key={option}
          type="button"
          aria-label={props.labelOf?.(option)}
          aria-pressed={option === props.value}
          disabled={props.disabled}
          onClick={() => props.onChange(option)}
        >
          {props.nameOf(option)}
        </button>
      ))}
    </div>
  );
}

export function ButtonGroupField<Value extends string>(props: ButtonGroupProps<Value> & Noted): JSX.Element {
  return (
    <div class="field">
      <span>
        {props.label}
        {props.note && <small>{props.note}</small>}
      </span>
      <ButtonGroup {...props} />
    </div>
  );
}

export function Toggle({ label, note, value, onChange }: FieldProps<boolean> & Noted): JSX.Element {
  return (
    <label class="field">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <button type="button" class="toggle" role="switch" aria-checked={value} onClick={() => onChange(!value)} />
    </label>
  );
}

interface SliderProps extends FieldProps<number> {
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly format: (value: number) => string;
}

export function Slider({ label, value, onChange, min, max, step, format }: SliderProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <span class="slider">
        <input
          type="range"
          min={min}
          max={max}
          step={step}
          value={value}
          aria-valuetext={format(value)}
          style={{ "--filled": `${(100 * (value - min)) / (max - min)}%` }}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">{format(value)}</span>
      </span>
    </label>
  );
}
