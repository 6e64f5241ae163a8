import { describe, expect, test } from "vitest";
import { enemyName, moveName, variantName } from "../../../client/text/content.ts";
import { t } from "../../../client/text/text.ts";
import { CATALOG, ENEMIES, MODES } from "../../../content/catalog.ts";
import { leadBeats } from "../../../shared/content/attack.ts";
import { DIFFICULTIES, PHASES } from "../../../shared/protocol/names.ts";
import { VARIANTS } from "../../../content/enemies/chaser/figures.ts";
import { otherPhase } from "../../../shared/rules/strength.ts";
import { arena, beatsOf, gapsOf } from "../../server/sim/fight.ts";
import { chaser, emptyRound } from "../../server/sim/plane.ts";
import { demonstrate, fromHome, lesser, put, range } from "../../server/sim/rooms.ts";
import { useLanguage } from "../text/use-language.ts";
import { codexPage } from "./codex-page.ts";

// Each figure is read from the page as a player reads it, and compared with what the simulation does.

await useLanguage("en");

const numbersIn = (cell) =>
  (
    String(cell)
      .replaceAll(",", "")
      .match(/[\d.]+/g) ?? []
  ).map(Number);

function pageOf({ rules, world }, topic) {
  const { columns, rows, stats } = codexPage(topic, rules, world.mode);
  return {
    cell: (row, column) => rows.find(({ name }) => name === row).cells[columns.indexOf(column) - 1],
    figure(row, column) {
      return numbersIn(this.cell(row, column))[0];
    },
    fact: (label) => numbersIn(stats.find(([name]) => name === label)[1])[0],
  };
}

/** The `attack` events of a wave, where that is not one. An Eclipse's waves have six discs and one by turns. */
const EVENTS_OF_WAVE = {
  beam: (count) => count,
  comet: (count) => 2 * count,
  curtain: (count) => count - 3,
  eclipse: () => (6 + 1) / 2,
};

/** The beat of the first sign of each attack, which may have several waves. */
function attackBeats(fight, kind) {
  const { patterns, close } = ENEMIES.get(kind).tactics;
  const events = fight.eventsOf("attack");
  const starts = [];
  for (let index = 0; index < events.length;) {
    const { move } = events[index];
    const { waves = 1, count = 1 } = [...patterns, close].find((pattern) => pattern?.move === move);
    const isAnnounced = ["lunge", "beam", "swipe", "eclipse", "sweep"].includes(move);
    starts.push(
      beatsOf([events[index]])[0] - (isAnnounced ? Number(move === "lunge") : leadBeats(move, fight.rules, CATALOG)),
    );
    index += waves * (EVENTS_OF_WAVE[move]?.(count) ?? 1);
  }
  return starts.map(Math.floor);
}

describe.each(DIFFICULTIES)("on %s", (difficulty) => {
  test.each(ENEMIES.ids.filter((id) => ENEMIES.get(id).tactics && MODES.get("expedition").enemies.includes(id)))(
    "a %s has the health and the tempo that the Codex gives",
    (kind) => {
      const name = enemyName(kind);
      const tempos = [ENEMIES.get(kind).born, otherPhase(ENEMIES.get(kind).born)].map((phase) => {
        const gaps = (kind === "hound" ? [500, 100] : [300]).flatMap((distance) => {
          const fight = range({ difficulty });
          if (fight.world.phase !== phase) fight.flipPhase();
          const enemy = lesser(fight, kind, fromHome(distance));
          fight.eachTick = () => put(put(enemy, fromHome(distance)) && fight.hero, fromHome(0));
          expect(enemy.hp).toBe(pageOf(fight, "bestiary").figure(name, "Health"));
          fight.runBeats(90);
          return gapsOf(attackBeats(fight, kind));
        });
        return [...new Set([Math.min(...gaps), Math.max(...gaps)])].join("–");
      });

      expect(pageOf(range({ difficulty }), "bestiary").cell(name, "Beats per attack, strong / weak")).toBe(
        tempos.join(" / "),
      );
    },
  );

  test.each(ENEMIES.get("warden").attacks)("the Warden's %s deals what the Codex gives", (move) => {
    const fight = range({ difficulty });
    demonstrate(fight, { move }, fromHome(300)).memory.attack = fight.rules.enemies.warden.attack;

    expect(fight.nextHitOn(fight.hero).damage).toBeCloseTo(pageOf(fight, "warden").figure(moveName(move), "Damage"));
  });

  test.each(
    PHASES.flatMap((phase) => [
      ["melee", phase],
      ["ranged", phase],
    ]),
  )("a %s minion in the %s is as the Codex gives it", (kind, phase) => {
    const fight = arena({ difficulty, phase });
    const minion = fight.spawn(kind, { distance: kind === "melee" ? 80 : 400 });
    const { x } = fight.hero;
    fight.protect(() => x);
    fight.runBeats(24);
    const [page, era] = [pageOf(fight, kind), t(`names.phase.${phase}`)];
    const [hit] = fight.eventsOf("hit", { target: 1 });

    expect(minion.maxHp).toBe(page.fact("Health"));
    expect(hit.damage).toBeCloseTo(page.figure(moveName(hit.move), era));
    expect(Math.min(...gapsOf(beatsOf(fight.eventsOf("attack"))))).toBeCloseTo(page.figure("Tempo", era));
  });

  test.each(VARIANTS)("a %s chaser is as the Codex gives it", (variant) => {
    for (const [born, strength] of [
      ["past", "Strong"],
      ["future", "Weak"],
    ]) {
      const fight = emptyRound({ difficulty });
      const [page, time, name] = [pageOf(fight, "chaser"), pageOf(fight, "time"), variantName("chaser", variant)];
      const enemy = chaser(fight, 60, { variant, born, round: page.figure(name, "From round") });
      fight.protect();
      fight.runBeats(24);
      const dealt = time.figure(strength, "Deals") / 100;

      expect(Math.round(enemy.maxHp)).toBe(page.figure(name, "Health"));
      expect(Math.round(fight.eventsOf("hit")[0].damage / dealt)).toBe(page.figure(name, "Damage"));
      expect(Math.min(...gapsOf(beatsOf(fight.eventsOf("attack"))))).toBeCloseTo(
        time.figure(strength, "Beats per attack"),
      );
    }
  });

  test("the hero is as the Codex gives it", () => {
    const fight = arena({ difficulty, tuning: { groove: { bonus: 0 } } });
    const page = pageOf(fight, "heroes.wanderer");
    const { hero } = fight;
    fight.dummy("boss");
    const chain = [1, 2, 3].map(() => fight.attack("strike").damage);
    hero.energy = fight.rules.hero.maxEnergy;
    const slam = fight.attack("slam").damage;
    fight.press("shoot");
    fight.runBeats(1);
    const shots = fight.eventsOf("hit", { move: "shoot" });
    const { x } = hero;
    fight.press("dash", { moveX: -1 });
    fight.runBeats(1);

    expect(hero.maxHp).toBe(page.fact("Health"));
    expect(chain).toEqual(numbersIn(page.cell("Strike", "Damage")));
    expect(slam).toBe(page.figure("Slam", "Damage"));
    expect([shots.length, shots[0].damage]).toEqual(numbersIn(page.cell("Shoot", "Damage")));
    expect(x - hero.x).toBeCloseTo(page.figure("Dash", "Reach"));
  });
});
