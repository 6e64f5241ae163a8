import { ACTIONS } from "../../shared/protocol/names.ts";

export const BUTTONS = ["left", "right", "up", "down", "jump", ...ACTIONS, "pause"] as const;
export type Button = (typeof BUTTONS)[number];

/** Mouse buttons are bound in the `keyboard` scheme. */
export const SCHEMES = ["keyboard", "gamepad"] as const;
export type Scheme = (typeof SCHEMES)[number];

/**
 * One or two codes for each button, none used twice. A code is a physical key (`KeyboardEvent.code`), or `Mouse` or
 * `Pad` followed by the browser's number for that button.
 */
export type KeyMap = Readonly<Record<Button, readonly string[]>>;
export type KeyBindings = Readonly<Record<Scheme, KeyMap>>;

export const SLOTS = [0, 1] as const;

/**
 * Of an action's two codes, the first suits two hands on the keyboard and the second a hand on the mouse. None is Shift,
 * which with the right button always opens Firefox's menu.
 */
export const DEFAULT_BINDINGS: KeyBindings = {
  keyboard: {
    left: ["KeyA", "ArrowLeft"],
    right: ["KeyD", "ArrowRight"],
    up: ["KeyW", "ArrowUp"],
    down: ["KeyS", "ArrowDown"],
    jump: ["Space"],
    strike: ["KeyJ", "Mouse0"],
    shoot: ["KeyK", "Mouse2"],
    slam: ["KeyI", "KeyQ"],
    dash: ["KeyL", "KeyC"],
    anchor: ["KeyE"],
    pause: ["KeyP"],
  },
  gamepad: {
    left: ["Pad14"],
    right: ["Pad15"],
    up: ["Pad12"],
    down: ["Pad13"],
    jump: ["Pad0"],
    strike: ["Pad2", "Pad5"],
    shoot: ["Pad7"],
    slam: ["Pad3"],
    dash: ["Pad1", "Pad6"],
    anchor: ["Pad4"],
    pause: ["Pad9"],
  },
};

export const mouseCode = (button: number): string => `Mouse${button}`;
export const padCode = (button: number): string => `Pad${button}`;
export const schemeOf = (code: string): Scheme => (/^Pad\d+$/.test(code) ? "gamepad" : "keyboard");

/**
 * Escape always pauses. The other keys are left to the browser: with Dash on Control, dashing upward would press
 * Ctrl+W.
 */
const RESERVED = /^(Escape|Tab|F\d+|(Control|Alt|Meta)(Left|Right)|Unidentified)$/;

export const isBindable = (code: string, scheme: Scheme): boolean =>
  /^[A-Z]\w{0,31}$/.test(code) && !RESERVED.test(code) && schemeOf(code) === scheme;

export const buttonOf = (bindings: KeyBindings, code: string): Button | undefined =>
  BUTTONS.find((button) => bindings[schemeOf(code)][button].includes(code));

export type Rebinding =
  | { readonly result: "bound"; readonly bindings: KeyBindings }
  /**
   * The code belonged to `other`, which got the slot's old code in exchange (`swapped`) or kept only its second code
   * (`taken`).
   */
  | { readonly result: "swapped" | "taken"; readonly bindings: KeyBindings; readonly other: Button }
  /** Nothing changed, because the code is the only one that `other` has and the slot has none to give in exchange. */
  | { readonly result: "needed"; readonly other: Button };

const withKeyMap = (bindings: KeyBindings, scheme: Scheme, changes: Partial<KeyMap>): KeyBindings => ({
  ...bindings,
  [scheme]: { ...bindings[scheme], ...changes },
});

/** Puts a bindable code in one of a button's slots. No button is ever left without a code. */
export function rebind(bindings: KeyBindings, button: Button, slot: number, code: string): Rebinding {
  const scheme = schemeOf(code);
  const keyMap = bindings[scheme];
  const old = keyMap[button][slot];
  const exchange = (codes: readonly string[]): string[] =>
    codes.flatMap((each) => (each === code ? (old ?? []) : each));
  const own = exchange(keyMap[button]).toSpliced(slot, 1, code);
  const other = buttonOf(bindings, code);
  if (other === undefined || other === button) {
    return { result: "bound", bindings: withKeyMap(bindings, scheme, { [button]: own }) };
  }
  const left = exchange(keyMap[other]);
  if (left.length === 0) return { result: "needed", other };
  const changed = withKeyMap(bindings, scheme, { [button]: own, [other]: left });
  return { result: old === undefined ? "taken" : "swapped", bindings: changed, other };
}

/** Empties a slot, unless it holds the button's only code. */
export function unbind(bindings: KeyBindings, scheme: Scheme, button: Button, slot: number): KeyBindings {
  const left = bindings[scheme][button].toSpliced(slot, 1);
  return left.length === 0 ? bindings : withKeyMap(bindings, scheme, { [button]: left });
}

const fieldOf = (stored: unknown, name: string): unknown => Reflect.get(Object(stored) as object, name);

function isKeyMap(stored: unknown, scheme: Scheme): stored is KeyMap {
  const lists = BUTTONS.map((button) => fieldOf(stored, button));
  const codes = lists.flat();
  return (
    lists.every((list) => Array.isArray(list) && list.length > 0 && list.length <= SLOTS.length) &&
    codes.every((code) => typeof code === "string" && isBindable(code, scheme)) &&
    new Set(codes).size === codes.length
  );
}

/** Reads stored bindings. An invalid key map is replaced by its default, and the other scheme's map is kept. */
export function parseBindings(stored: unknown): KeyBindings {
  const keyMapOf = (scheme: Scheme): KeyMap => {
    const keyMap = fieldOf(stored, scheme);
    return isKeyMap(keyMap, scheme) ? keyMap : DEFAULT_BINDINGS[scheme];
  };
  return { keyboard: keyMapOf("keyboard"), gamepad: keyMapOf("gamepad") };
}
