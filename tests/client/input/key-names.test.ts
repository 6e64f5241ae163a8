import { expect, test } from "vitest";
import { device } from "../../../client/input/device.ts";
import { codeName, keyName, learnKey, learnPad } from "../../../client/input/key-names.ts";
import { useLanguage } from "../text/use-language.ts";

await useLanguage("en");

test.each([
  ["keyboard", ["D", "J", "L"]],
  ["mouse", ["D", "Left click", "C"]],
  ["gamepad", ["Stick →", "X", "B"]],
  ["touch", ["Stick →", "Strike", "Dash"]],
])("with a %s, prompts name its own buttons", (used, names) => {
  device.value = used;

  expect(["right", "strike", "dash"].map(keyName)).toEqual(names);
});

test("a key is named by what it types on the player's layout", () => {
  expect(codeName("KeyA")).toBe("A");
  learnKey({ code: "KeyA", key: "q" });
  learnKey({ code: "Minus", key: "ß" });

  expect([codeName("KeyA"), codeName("Minus")]).toEqual(["Q", "ß"]);
});

test("Shift, a dead key and an IME teach nothing about a key", () => {
  learnKey({ code: "Slash", key: "?", shiftKey: true });
  learnKey({ code: "Quote", key: "Dead" });
  learnKey({ code: "KeyJ", key: "Process" });

  expect(["Slash", "Quote", "KeyJ"].map(codeName)).toEqual(["/", "'", "J"]);
});

test.each([
  ["DualSense Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)", "□"],
  ["057e-2009-Pro Controller", "Y"],
  ["Xbox 360 Controller (XInput STANDARD GAMEPAD)", "X"],
])("the left face button of %s is %s", (id, name) => {
  learnPad(id);

  expect(codeName("Pad2")).toBe(name);
});

test("keys and buttons with no legend still get a name", () => {
  expect(["Numpad4", "Digit1", "Mouse3", "Pad19", "Enter"].map(codeName)).toEqual([
    "Num 4",
    "1",
    "Mouse 4",
    "Button 20",
    "Enter",
  ]);
});

test.each([
  ["en", ["Num +", "Num .", "Num Enter", "Caps Lock", "Page Up", "\\", "Menu", "Launch Mail"]],
  ["zh", ["小键盘 +", "小键盘 .", "小键盘 回车", "大写锁定", "上翻页", "\\", "菜单键", "按键 LaunchMail"]],
])("in %s, a key that types no letter is named in words or by its sign, not by its code", async (language, names) => {
  await useLanguage(language);
  learnPad("Xbox");
  const codes = "NumpadAdd NumpadDecimal NumpadEnter CapsLock PageUp IntlBackslash Pad9 LaunchMail".split(" ");

  expect(codes.map(codeName)).toEqual(names);
});
