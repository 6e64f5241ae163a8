import { expect, test } from "vitest";
import { checkRoom } from "../../../../content/modes/expedition/check-room.ts";
import { ROOMS } from "../../../../content/modes/expedition/rooms.ts";
import { layoutOf, STEPS } from "../../../../content/modes/expedition/route.ts";

const GOOD = {
  name: "boat-shed",
  map: `
    ..............
    ............D.
    ...#..........
    .E.#......a.D.
    ...#..........
    ............D.
    ..............`,
  batches: [{ a: "hound" }],
};

/** The good room, with these squares redrawn. Each is a mark, a column and a row. */
function redrawn(...squares) {
  const rows = GOOD.map
    .trim()
    .split(/\s+/)
    .map((row) => [...row]);
  for (const [mark, column, row] of squares) rows[row][column] = mark;
  return { map: rows.map((row) => row.join("")).join("\n") };
}

const walled = (column, row, mark = "#") =>
  [-1, 0, 1].flatMap((dx) =>
    [-1, 0, 1].filter((dy) => dx !== 0 || dy !== 0).map((dy) => [mark, column + dx, row + dy]),
  );

test("there are at least 20 designed rooms, each with its own name, and every one passes validation", () => {
  for (const design of [...ROOMS, GOOD]) expect(() => checkRoom(design)).not.toThrow();

  expect(ROOMS.length).toBeGreaterThanOrEqual(20);
  expect(new Set(ROOMS.map(({ name }) => name)).size).toBe(ROOMS.length);
  expect(new Set(ROOMS.map(({ map }) => map)).size).toBe(ROOMS.length);
});

test.each([
  ["an exit cannot be reached from the entrance", redrawn(...walled(12, 1))],
  ["an altar cannot be reached from the entrance", { ...redrawn(["A", 6, 1], ...walled(6, 1)), boons: ["mend"] }],
  ["the hound at a is inside cover", redrawn(...walled(10, 3))],
  ["an exit cannot be reached from the entrance", redrawn(...walled(12, 1, ":"))],
  ["the hound at a is cut off from the entrance by pits or ledges", redrawn(...walled(10, 3, ":"))],
  ["the hound at a walks, so it cannot start on a ledge", redrawn(...walled(10, 3, "="))],
  [
    "an enemy that stands cannot be reached from the entrance",
    { ...redrawn(...walled(10, 3, ":")), batches: [], standing: { a: "turret" } },
  ],
  ["its map has 2 of the mark S, and needs 1", redrawn(["S", 0, 0], ["S", 1, 0])],
  ["the hound at a is too near the entrance", redrawn([".", 10, 3], ["a", 6, 3])],
  ["the entrance has no shelter from the hound at a", redrawn([".", 3, 3])],
  ["kraken is an unknown enemy", { batches: [{ a: "kraken" }] }],
  ["unicorn is an unknown enemy", { standing: { a: "unicorn" } }],
  ["the turret at a must be standing from the start", { batches: [{ a: "turret" }] }],
  ["the warden at a must be standing from the start", { batches: [{ a: "warden" }] }],
  ["the hound at a must come in a batch", { standing: { a: "hound" } }],
  ["luck is an unknown boon", { ...redrawn(["A", 6, 1]), boons: ["luck"] }],
  ["its map has 0 of the mark b, and needs 1", { batches: [{ b: "hound" }] }],
  ["its map has 2 of the mark D, and needs 3", redrawn([".", 12, 1])],
  ["its map has 0 of the mark E, and needs 1", { map: "", batches: [] }],
  ["its map has an unknown mark, ?", redrawn(["?", 0, 0])],
  ["the rows of its map differ in length", redrawn(["", 0, 2])],
])("a room is refused by name when %s", (cause, changes) => {
  expect(() => checkRoom({ ...GOOD, ...changes })).toThrow(`Room boat-shed: ${cause}`);
});

test("ordinary rooms have much cover, and their enemies come in small batches", () => {
  const ordinary = STEPS.filter(({ kind, isBranch }) => kind === "minion" && !isBranch).flatMap(
    ({ library }) => library,
  );

  for (const { name } of ordinary) {
    const { terrain, batches } = layoutOf(name);
    expect(terrain.cover.length, name).toBeGreaterThanOrEqual(5);
    expect(Math.max(...batches.map((batch) => batch.length)), name).toBeLessThanOrEqual(5);
  }
});
