import type { ComponentChildren, JSX } from "preact";

interface ButtonProps {
  readonly onClick: () => void;
  readonly kind?: "primary" | "plain" | "quiet";
  readonly disabled?: boolean;
  /** Takes the focus when its screen opens. */
  readonly first?: boolean;
  /** The accessible name, for a button whose visible content is not enough. */
  readonly label?: string;
  /** More about what it does, as a tooltip and to a screen reader. */
  readonly title?: string;
  readonly children: ComponentChildren;
}

export function Button({ onClick, kind = "plain", disabled, first, label, title, children }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${kind}`}
      disabled={disabled}
      data-first={first ? "" : undefined}
      aria-label={label}
      title={title}
      onClick={() => onClick()}
    >
      {children}
    </button>
  );
}
