import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isTextField } from "../../input/device.ts";
import { t } from "../../text/text.ts";
import { Icon } from "./icon.tsx";

interface MenuProps {
  readonly class: string;
  /** Called on Escape or a gamepad's Back button. */
  readonly onBack?: () => void;
  readonly children: ComponentChildren;
}

/** The index of each menu's last used button, which gets the focus when the menu opens again. */
const lastUsed = new Map<string, number>();

const buttonsIn = (menu: Element | null): HTMLElement[] => [
  ...(menu?.querySelectorAll<HTMLElement>("button:enabled") ?? []),
];

/** Buttons that come and go are not counted, because they would shift the index of the rest. */
const lastingButtonsIn = (menu: Element | null): HTMLElement[] =>
  buttonsIn(menu).filter((button) => !button.closest("[data-transient]"));

export function useEscape(onEscape: (() => void) | undefined): void {
  // A layout effect listens at once. On a slow device the next paint can come after a quick second Escape.
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (event.key !== "Escape" || event.repeat || event.defaultPrevented || event.isComposing) return;
      const field = document.activeElement;
      // In a text field, Escape only leaves the field.
      if (field instanceof HTMLElement && isTextField(field)) field.blur();
      else onEscape?.();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [onEscape]);
}

/** A set of controls that takes the focus as it opens, and within which arrows and a gamepad move. */
export function Menu({ class: name, onBack, children, remembers }: MenuProps & { remembers?: boolean }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useEscape(onBack);
  useLayoutEffect(() => {
    const buttons = buttonsIn(root.current);
    const used = lastingButtonsIn(root.current)[lastUsed.get(name) ?? -1];
    (used ?? buttons.find((button) => "first" in button.dataset) ?? buttons[0])?.focus({ preventScroll: true });
  }, [name]);
  const remember = ({ target }: MouseEvent): void => {
    const used = lastingButtonsIn(root.current).findIndex(
      (button) => target instanceof Node && button.contains(target),
    );
    if (remembers) lastUsed.set(name, used);
  };
  return (
    <div ref={root} class={name} data-menu onClickCapture={remember}>
      {children}
    </div>
  );
}

interface PageProps extends MenuProps {
  readonly title: string;
  readonly onBack: () => void;
  /** Shown at the far end of the heading. */
  readonly aside?: ComponentChildren;
}

/** A whole screen, with a heading and a way back. */
export function Page({ class: name, title, onBack, aside, children }: PageProps): JSX.Element {
  return (
    <Menu class={`page ${name}`} onBack={onBack}>
      <header>
        <button type="button" class="button back" aria-label={t("menus.back")} onClick={onBack}>
          <Icon name="back" />
        </button>
        <h1>{title}</h1>
        <span class="rule" />
        {aside}
      </header>
      <div class="page-body">{children}</div>
    </Menu>
  );
}

/** A short message and its answers, on a band across the picture. */
export function Banner({ class: name, onBack, children }: MenuProps): JSX.Element {
  return (
    <Menu class={`banner ${name}`} onBack={onBack}>
      <div>{children}</div>
    </Menu>
  );
}
