import { expect, test } from "vitest";
import { MODES } from "../../../content/catalog.ts";
import { optionsOf, overlayOfOptions } from "../../../content/mode-options.ts";
import { resolveRules } from "../../../content/rules.ts";
import { currentRulesVersion } from "../../../server/replay/versions.ts";
import { entrySchema } from "../../../server/rooms/requests.ts";
import { summaryOf } from "../../../server/store/saves.ts";
import { gather, started } from "./clocked-party.ts";

const CHOICES = MODES.all.flatMap(({ id, options = {} }) =>
  Object.entries(options).flatMap(([name, values]) => values.slice(1).map((value) => [id, { [name]: value }])),
);

test("every option can be read back from the rules, and has a board of its own", () => {
  for (const [mode, options] of CHOICES) {
    expect(optionsOf(mode, resolveRules(mode, "normal"))).toBeUndefined();
    expect(optionsOf(mode, resolveRules(mode, "normal", [overlayOfOptions(mode, options)]))).toEqual(options);
  }
  const boards = [["survival"], ...CHOICES].map(([mode, options]) => currentRulesVersion(mode, "normal", options));

  expect(new Set(boards).size).toBe(boards.length);
});

test("an entry is refused an option that its mode lacks, and a value that the option lacks", () => {
  const isTaken = (mode, options) =>
    entrySchema.safeParse({ way: "solo", name: "", difficulty: "easy", isPublic: true, mode, options }).success;

  expect(isTaken("survival", { arena: "plaza", endless: true })).toBe(true);
  expect([isTaken("level1", { endless: true }), isTaken("survival", { arena: "moon" })]).toEqual([false, false]);
});

test("a lobby keeps the options that are not defaults, until the mode changes", () => {
  const room = gather({ mode: "survival" });
  const ada = room.join("Ada");
  const optionsAfter = (change) => {
    room.do("command", ada, { type: "configure", ...change });
    return room.party.describe().options;
  };

  expect(optionsAfter({ options: { arena: "shoals", endless: false } })).toEqual({ arena: "shoals" });
  expect(optionsAfter({ difficulty: "hard" })).toEqual({ arena: "shoals" });
  expect(optionsAfter({ mode: "level1" })).toBeUndefined();
});

test("a run with options is ranked, on their board", () => {
  const options = { arena: "cloister", endless: true };
  const room = started({ kind: "solo", mode: "survival", difficulty: "9", isPublic: true, options }, []);
  // This returns as the run ends, and an endless one is always lost in the end.
  room.play(3600);
  const rulesVersion = currentRulesVersion("survival", "9", options);

  expect(summaryOf(room.kept[0])).toMatchObject({ options, rulesVersion, isTuned: false });
});
