import fc from "fast-check";
import { expect, test } from "vitest";
import {
  BUTTONS,
  buttonOf,
  DEFAULT_BINDINGS,
  isBindable,
  parseBindings,
  rebind,
  unbind,
} from "../../../client/input/bindings.ts";

const { keyboard, gamepad } = DEFAULT_BINDINGS;
const stored = (value) => JSON.parse(JSON.stringify(value));

test("a free key replaces the one in its slot", () => {
  const { result, bindings } = rebind(DEFAULT_BINDINGS, "strike", 0, "KeyZ");

  expect(result).toBe("bound");
  expect(bindings.keyboard.strike).toEqual(["KeyZ", "Mouse0"]);
  expect(buttonOf(bindings, "KeyJ")).toBeUndefined();
});

test("a key in use is swapped for the slot's old one", () => {
  expect(rebind(DEFAULT_BINDINGS, "dash", 0, "Space")).toMatchObject({
    result: "swapped",
    other: "jump",
    bindings: { keyboard: { dash: ["Space", "KeyC"], jump: ["KeyL"] } },
  });
});

test("an empty slot takes another button's spare key, but never its only one", () => {
  expect(rebind(DEFAULT_BINDINGS, "anchor", 1, "Mouse2")).toMatchObject({
    result: "taken",
    bindings: { keyboard: { anchor: ["KeyE", "Mouse2"], shoot: ["KeyK"] } },
  });
  expect(rebind(DEFAULT_BINDINGS, "anchor", 1, "Space")).toEqual({ result: "needed", other: "jump" });
});

test("a button's own key changes slots, and is not doubled", () => {
  expect(rebind(DEFAULT_BINDINGS, "strike", 0, "Mouse0").bindings.keyboard.strike).toEqual(["Mouse0", "KeyJ"]);
  expect(rebind(DEFAULT_BINDINGS, "jump", 1, "Space").bindings.keyboard.jump).toEqual(["Space"]);
});

test("a pad's button changes the pad's layout alone", () => {
  const { bindings } = rebind(DEFAULT_BINDINGS, "slam", 0, "Pad11");

  expect(buttonOf(bindings, "Pad11")).toBe("slam");
  expect(bindings.keyboard).toEqual(keyboard);
});

test("a slot can be emptied, unless it holds the button's last key", () => {
  expect(unbind(DEFAULT_BINDINGS, "keyboard", "strike", 0).keyboard.strike).toEqual(["Mouse0"]);
  expect(unbind(DEFAULT_BINDINGS, "keyboard", "jump", 0)).toBe(DEFAULT_BINDINGS);
});

test.each(["Escape", "Tab", "F5", "ControlLeft", "MetaRight", "AltLeft", "", "Unidentified", "Pad0"])(
  "%j cannot be bound as a key",
  (code) => expect(isBindable(code, "keyboard")).toBe(false),
);

test("after any changes each button has a key, no key has two buttons, and all of it survives storage", () => {
  const codes = [...Object.values(keyboard).flat(), ...Object.values(gamepad).flat(), "KeyZ", "Mouse3", "Pad10"];
  const change = fc.tuple(fc.constantFrom(...BUTTONS), fc.nat(1), fc.constantFrom(...codes, "keyboard", "gamepad"));
  const holds = fc.property(fc.array(change, { maxLength: 40, size: "max" }), (changes) => {
    let bindings = DEFAULT_BINDINGS;
    for (const [button, slot, code] of changes) {
      if (code in bindings) bindings = unbind(bindings, code, button, slot);
      else bindings = rebind(bindings, button, slot, code).bindings ?? bindings;
    }
    const lists = [...Object.values(bindings.keyboard), ...Object.values(bindings.gamepad)];
    expect(lists.every((list) => list.length === 1 || list.length === 2)).toBe(true);
    expect(new Set(lists.flat()).size).toBe(lists.flat().length);
    expect(parseBindings(stored(bindings))).toEqual(bindings);
  });
  fc.assert(holds, { seed: 1 });
});

test.each([
  ["nothing", undefined],
  ["null", null],
  ["a string", "KeyJ"],
  ["a missing button", { ...keyboard, dash: undefined }],
  ["a button with no key", { ...keyboard, dash: [] }],
  ["a key on two buttons", { ...keyboard, dash: ["KeyJ"] }],
  ["a reserved key", { ...keyboard, dash: ["Escape"] }],
  ["a number for a key", { ...keyboard, dash: [7] }],
  ["three keys", { ...keyboard, dash: ["KeyX", "KeyY", "KeyZ"] }],
])("a stored layout with %s gives way to the default, and the other layout is kept", (_, layout) => {
  const custom = { ...gamepad, slam: ["Pad11"] };

  expect(parseBindings({ keyboard: layout, gamepad: custom })).toEqual({ keyboard, gamepad: custom });
});
