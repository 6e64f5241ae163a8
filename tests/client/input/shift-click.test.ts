import { expect, test } from "vitest";
import { DEFAULT_BINDINGS } from "../../../client/input/bindings.ts";
import { shiftClashIn } from "../../../client/input/shift-click.ts";

const withKeys = (keys) => ({ ...DEFAULT_BINDINGS, keyboard: { ...DEFAULT_BINDINGS.keyboard, ...keys } });

test("the default controls never put Shift with the right button", () => {
  expect(shiftClashIn(DEFAULT_BINDINGS)).toBeUndefined();
});

test("Shift is no trouble while the right button is free", () => {
  expect(shiftClashIn(withKeys({ dash: ["ShiftLeft"], shoot: ["KeyK"] }))).toBeUndefined();
});

test("a button on either Shift is offered the best key that is free, and nothing else moves", () => {
  const keys = { dash: ["KeyL", "ShiftRight"], anchor: ["KeyC"] };

  expect(shiftClashIn(withKeys(keys))).toEqual({
    button: "dash",
    code: "KeyV",
    moved: withKeys({ ...keys, dash: ["KeyL", "KeyV"] }),
  });
});
