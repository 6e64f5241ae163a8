import type { ComponentChildren, JSX } from "preact";

interface ButtonProps {
  readonly onClick: () => void;
  readonly kind?: "primary" | "plain" | "quiet";
  readonly disabled?: boolean;
  /** Takes the focus when its screen opens. */
  readonly first?: boolean;
  /** The accessible name, for a button whose visible content is not enough. */
  readonly label?: string;
  readonly children: ComponentChildren;
}

export function Button({ onClick, kind = "plain", disabled, first, label, children }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${kind}`}
      disabled={disabled}
      data-first={first ? "" : undefined}
      aria-label={label}
      onClick={() => onClick()}
    >
      {children}
    </button>
  );
}
