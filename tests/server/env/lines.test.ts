import { expect, test } from "vitest";
import { linesOf, MAX_LINE_LENGTH } from "../../../server/env/lines.ts";

const reader = (chunks) => () => Buffer.from(chunks.shift() ?? "");

test("lines are whole however the bytes arrive, and the last needs no end", () => {
  const bytes = Buffer.from("\ufeffone\r\n锚\n\nlast");
  expect([...linesOf(reader([...bytes].map((byte) => [byte])))]).toEqual(["one", "锚", "", "last"]);
});

test("UTF-16 reads as UTF-8 does", () => {
  expect([...linesOf(reader([Buffer.from("\ufeffone\r\ntwo\r\n", "utf16le")]))]).toEqual(["one", "two"]);
});

test("a line that is too long is given up before it ends, once, and the next is read", () => {
  const longest = "x".repeat(MAX_LINE_LENGTH);
  const chunks = [`${longest}\n${longest}`, "x", longest, longest, "x\nnext\n"];
  const lines = linesOf(reader(chunks));

  expect([lines.next().value, lines.next().value, chunks.length]).toEqual([longest, undefined, 3]);
  expect([...lines]).toEqual(["next"]);
});
