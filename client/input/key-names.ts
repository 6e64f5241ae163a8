import { signal } from "@preact/signals";
import { settings } from "../settings/settings.ts";
import { findMessage, t } from "../text/text.ts";
import type { Button } from "./bindings.ts";
import { device } from "./device.ts";

const ARROWS = ["↑", "↓", "←", "→"];
/** Each pad's button labels, in the order of the browser's standard mapping. */
const XBOX = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "View", "Menu", "LS", "RS", ...ARROWS];
const PLAYSTATION = ["✕", "○", "□", "△", "L1", "R1", "L2", "R2", "Share", "Options", "L3", "R3", ...ARROWS];
const NINTENDO = ["B", "A", "Y", "X", "L", "R", "ZL", "ZR", "−", "+", "LS", "RS", ...ARROWS];

const SIGNS: Readonly<Record<string, string>> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
  IntlBackslash: "\\",
  IntlRo: "ろ",
  IntlYen: "¥",
};

const NUMPAD_SIGNS: Readonly<Record<string, string>> = {
  Add: "+",
  Subtract: "−",
  Multiply: "*",
  Divide: "/",
  Decimal: ".",
  Comma: ",",
  Equal: "=",
  ParenLeft: "(",
  ParenRight: ")",
};

const DIRECTIONS: Partial<Record<Button, string>> = { up: "↑", down: "↓", left: "←", right: "→" };

/** What each physical key types on the player's layout, as far as that is known. */
const legends = signal<ReadonlyMap<string, string>>(new Map());
const padLegends = signal(XBOX);

/** Learns what is printed on a physical key from the character that it types. */
export function learnKey(event: Pick<KeyboardEvent, "code" | "key" | "shiftKey" | "altKey">): void {
  if (event.key.length !== 1 || event.shiftKey || event.altKey || legends.value.get(event.code) === event.key) return;
  legends.value = new Map(legends.value).set(event.code, event.key);
}

/** A pad's id holds its maker's USB vendor number. */
export function learnPad(id: string): void {
  if (/\b0?54c\b|dualsense|dualshock/i.test(id)) padLegends.value = PLAYSTATION;
  else padLegends.value = /\b0?57e\b|pro controller|joy-con/i.test(id) ? NINTENDO : XBOX;
}

/** Chromium reports the whole keyboard layout on a secure page. Elsewhere keys are learned as they are pressed. */
export function watchLegends(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } | null };
  keyboard?.getLayoutMap().then(
    (layout) => (legends.value = new Map(layout)),
    () => undefined,
  );
  window.addEventListener("keydown", learnKey, { capture: true });
}

/** What is printed on the key or button with this code. */
export function codeName(code: string): string {
  const named = (key: string): string | undefined => findMessage(`controls.keys.${key}`);
  const [, kind, rest = ""] = /^(Mouse|Pad|Numpad|Digit)(.+)$/.exec(code) ?? [];
  if (kind === "Mouse") return named(code) ?? t("controls.otherMouse", { number: Number(rest) + 1 });
  if (kind === "Pad") {
    const legend = padLegends.value[Number(rest)];
    return legend === undefined ? t("controls.otherPad", { number: Number(rest) + 1 }) : (named(legend) ?? legend);
  }
  if (kind === "Numpad") return t("controls.numpad", { key: NUMPAD_SIGNS[rest] ?? named(rest) ?? rest });
  if (kind === "Digit") return rest;
  const legend = legends.value.get(code);
  const name = named(code);
  if (name) return name;
  if (legend === undefined) return SIGNS[code] ?? /^Key(.)$/.exec(code)?.[1] ?? t("controls.otherKey", { code });
  // The capital of ß is SS.
  return legend.toUpperCase().length === 1 ? legend.toUpperCase() : legend;
}

/** How a prompt names a button on the device in use. */
export function keyName(button: Button): string {
  const { keyboard, gamepad } = settings.value.bindings;
  const arrow = DIRECTIONS[button];
  if (device.value === "touch" || device.value === "gamepad") {
    if (arrow) return `${t("controls.stick")} ${arrow}`;
    return device.value === "touch" ? t(`controls.button.${button}`) : codeName(gamepad[button][0] ?? "");
  }
  return codeName(keyboard[button].at(device.value === "mouse" && !arrow ? -1 : 0) ?? "");
}
