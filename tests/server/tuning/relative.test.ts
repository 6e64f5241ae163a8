import { describe, expect, onTestFinished, test, vi } from "vitest";
import { MODES } from "../../../content/catalog.ts";
import { loadTunings } from "../../../server/cli/flags.ts";
import { planFrom, watchedRunFrom } from "../../../server/http/balance-requests.ts";
import { checkTogether } from "../../../server/tuning/contradictions.ts";
import { formatTuning } from "../../../server/tuning/format.ts";
import { parseTuning } from "../../../server/tuning/read.ts";
import { rulesFor } from "../../../server/tuning/tuning.ts";
import { DIFFICULTIES } from "../../../shared/protocol/names.ts";
import { parsedFlags } from "../cli/program.ts";

const BASE = { hero: { hp: 200 }, anchor: { everyBeats: 8 } };
const read = (text) => parseTuning(text, "t.yaml");
const after = (...texts) => rulesFor("level1", "normal", [BASE, ...texts.map(read)]);

/** What a command line's tunings give, and what it printed about them. */
async function loaded(line) {
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  const tunings = await loadTunings(await parsedFlags(line.split(" ")));
  return { rules: rulesFor("level1", "normal", [BASE, ...tunings]), printed: write.mock.calls.join("") };
}

describe("in a file", () => {
  test.each([
    ...["*0.8", '"*0.8"', "* 0.8", "*.8", "*0,8", "*=0.8", "×0.8", "x0.8", "0.8x", "＊０．８", "“*0.8”", "*80%"],
    ...["*0.8 # weaker", "\n  *0.8", "/1.25", "÷1.25", "-=40", "−=40", "-20%", "-= 20 %", "&less *0.8"],
  ])("hero.hp: %j takes a fifth off", (value) => {
    expect(after(`hero.hp: ${value}`).hero.hp).toBe(160);
  });

  test.each([
    ["hero: { hp: *2, attack: *2 }", 400],
    ["hero: {hp:*2,attack:*2}", 400],
    ['{"hero": {"hp": *2}}', 400],
    ["hero.hp *= 2", 400],
    ["hero.hp=*2", 400],
    ["hero.hp += 10", 210],
    ["hero.hp: +=1 000", 1200],
    ["hero.hp: +10%", 220],
    ["hero.hp: *1.125", 225],
    ["difficulties.normal.modes.level1.hero.hp: +=1.5000", 201.5],
    ["difficulties.normal.modes.level1.hero.hp: +=20.1250", 220.125],
  ])("%j gives %f", (text, hp) => {
    expect(after(text).hero.hp).toBe(hp);
  });

  test("a signed number and an alias mean what they always did", () => {
    expect(after("hero.hp: +10").hero.hp).toBe(10);
    expect(after("hero: { attack: &2 70, hp: *2 }").hero.hp).toBe(70);
    expect(() => read("hero.hp: *missing")).toThrow("Unresolved alias");
  });

  test("changes stack in the order of scopes, and then of files", () => {
    const scoped = "modes.level1.hero.hp: +=10\nhero.hp: *2";
    expect(after(scoped, "hero.hp: /4").hero.hp).toBe(102.5);
    expect(after(scoped, "hero.hp: 7").hero.hp).toBe(7);
  });

  test("a change applies to each mode's and difficulty's own value", () => {
    const attacks = (tunings) =>
      MODES.ids.flatMap((mode) => DIFFICULTIES.map((each) => rulesFor(mode, each, tunings).enemies.melee.attack));
    expect(new Set(attacks([])).size).toBeGreaterThan(1);
    expect(attacks([read("enemies.melee.attack: *2")])).toEqual(attacks([]).map((attack) => attack * 2));
  });

  test("a whole number is rounded, and any other loses only a double's noise", () => {
    expect(after("anchor.everyBeats: *0.7").anchor.everyBeats).toBe(6);
    expect(after("groove.bonus: 0.1", "groove.bonus: *3").groove.bonus).toBe(0.3);
  });

  test("a printed tuning keeps its changes", () => {
    const tuning = read("hero: { hp: *0.8, attack: -=3, speed: +=20.1250 }");
    expect(read(formatTuning(tuning, "A heading"))).toEqual(tuning);
  });

  test.each([
    ["hero.hp: /0", "hero.hp is /0, which divides by zero"],
    ["hero.hp: -120%", "takes away more than the whole value"],
    ["hero.hp: *1.2.3", "is not a change that can be read"],
    ["hero.hp: *1e999", "is not a change that can be read"],
    ["hero.hp: *-1", "or a change such as *0.8"],
    ["hero.hp: 80%", "or a change such as *0.8"],
    ["hero.hp: -10", "To subtract, write -=10"],
    ["hero.hp: *1,500", "ambiguous: write 1500 with no separator, or 1.5"],
    ["enemies.boss.hp: +=1.000", "ambiguous: write 1000"],
    ["anchor.everyBeats: +=0.5", "is a fraction, and the rule is a whole number (beats)"],
    ["abilities.lifesteal.share: +10%", "ambiguous for a share: write *1.1, or +=0.1"],
    ["hero: *0.8", "must hold keys among"],
  ])("%j is refused", (text, cause) => {
    expect(() => read(text)).toThrow(cause);
  });
});

test("a result past a limit or in contradiction is refused with its cause, but never played", () => {
  const tunings = [BASE, read("hero.hp: -=200")];
  expect(() => checkTogether(tunings, "t.yaml", ["level1"], ["easy"])).toThrow(
    "t.yaml: in level1 on easy, hero.hp is 200, and -=200 makes it 0, but it must be a number from 1 to",
  );
  expect(rulesFor("level1", "easy", tunings).hero.hp).toBe(1);
  expect(() => checkTogether([read("beat.perfectMs: *3")], "t.yaml")).toThrow("beat.perfectMs (150) must be at most");
});

test("a request over HTTP takes them too", () => {
  expect(watchedRunFrom({ tuning: { "hero.hp": "*0.5" } }).rules.hero.hp).toBe(150);
  expect(() => planFrom({ tuning: { "hero.hp": "-=250" } }, [BASE])).toThrow("-=250 makes it -50");
});

describe("with --set", () => {
  test.each(["=*0.8", "*=0.8", "*0.8", "=x0.8", "×0.8", "/1.25", "=/1.25", "-=40", "=-=40", "=-20%"])(
    "hero.hp%s takes a fifth off",
    async (change) => {
      expect(await loaded(`sim --set hero.hp${change}`)).toMatchObject({ rules: { hero: { hp: 160 } }, printed: "" });
    },
  );

  test("a bare plus sign is refused, because a file reads it as a plain number", async () => {
    await expect(loaded("sim --set hero.hp=+10")).rejects.toThrow("hero.hp+=10");
  });

  test.each([
    ["--set survival.rounds=3", "it sets no rule that level1 reads on normal"],
    ["--set difficulties.hard.hero.hp=3", "it sets no rule that level1 reads on normal"],
    ["--set hero.hp=1 --set hero.hp=2", "a later value replaces it"],
    ["--set anchor.everyBeats=*1.01", "as it is a whole number"],
  ])("sim %s says that it has no effect", async (flags, reason) => {
    const { printed } = await loaded(`sim ${flags}`);
    expect(printed).toMatch(/^warning: .+\n$/);
    expect(printed).toContain(`--set ${flags.split(" ")[1]} has no effect`);
    expect(printed).toContain(reason);
  });

  test.each([
    "balance --mode level1,survival --set survival.rounds=3",
    "serve --set difficulties.hard.hero.hp=3",
    "sim --set hero.hp=300 --set hero.hp*2",
  ])("%s has an effect", async (line) => {
    expect((await loaded(line)).printed).toBe("");
  });
});
