import { expect, test } from "vitest";
import { keyFrom, recoveryLink, spacedKey } from "../../../client/app/recovery-key.ts";

const KEY = "0123456789abcdef0123456789abcdef01234567";

test.each([
  KEY,
  ` ${spacedKey(KEY).toUpperCase()}\n`,
  spacedKey(KEY).replaceAll(" ", "-"),
  KEY.replace("0123", "０１２３"),
  `Mine: ${recoveryLink(KEY, "http://192.168.1.9:2567/anchor")} (keep)`,
])("%j gives the key", (typed) => {
  expect(keyFrom(typed)).toBe(KEY);
});

test.each(["", "CDFGH", "http://example.com/play/CDFGH"])("%j gives none", (typed) => {
  expect(keyFrom(typed)).toBeUndefined();
});
