import { BPM } from "../../../shared/time/ticks.ts";
import {
  GRADES,
  LEVEL1_KINDS,
  MELEE_MOVES,
  PHASES,
  type Action,
  type Level1Kind,
  type Level1Move,
  type Mode,
  type Phase,
} from "../../../shared/protocol/names.ts";
import { LEAST_CHASER_BEATS } from "../../../content/enemies/chaser/figures.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { enemyDamage, strengthOf } from "../../../shared/rules/strength.ts";
import { moveName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { decimal, percent } from "../base/format.ts";
import { NONE, type CodexEntry, type CodexRow } from "./entry.ts";
import { attacksEntry, bestiaryEntry, boonsEntry, roomsEntry, wardenEntry } from "./expedition-entries.ts";
import { abilitiesEntry, attributesEntry, chaserEntry } from "./growth-entries.ts";

const OWN_TOPICS = {
  level1: LEVEL1_KINDS,
  survival: ["chaser", "attributes", "abilities"],
  expedition: ["bestiary", "attacks", "warden", "rooms", "boons", "attributes", "abilities"],
} as const satisfies Record<Mode, unknown>;
export type Topic = (typeof OWN_TOPICS)[Mode][number] | "hero" | "beat" | "time" | "together";

export const topicsOf = (mode: Mode): Topic[] => ["hero", ...OWN_TOPICS[mode], "beat", "time", "together"];

function heroEntry({ hero, anchor }: Rules): CodexEntry {
  const { strike, slam, gun, dash, jump } = hero;
  const damage = (factor: number): string => decimal(factor * hero.attack);
  const row = (button: Action | "jump", note: string, ...cells: string[]): CodexRow => ({
    name: t(`controls.button.${button}`),
    note,
    cells,
  });
  const chain = [strike.first, strike.second, strike.third].map(damage).join(" · ");
  return {
    about: t("heroes.wanderer.about"),
    stats: [
      [t("codex.health"), decimal(hero.hp)],
      [t("codex.energy"), hero.maxEnergy],
      [t("codex.speed"), decimal(hero.speed)],
    ],
    columns: [t("codex.move"), t("codex.damage"), t("codex.reach")],
    rows: [
      row("strike", t("heroes.wanderer.actions.strike", { energy: strike.energy }), chain, decimal(strike.reach)),
      row("slam", t("heroes.wanderer.actions.slam", { cost: slam.cost }), damage(slam.damage), decimal(slam.reach)),
      row(
        "shoot",
        t("weapons.burst.about", { magazine: gun.magazine }),
        `${gun.shots} × ${damage(gun.damage)}`,
        decimal(gun.range),
      ),
      row("dash", t("heroes.wanderer.actions.dash", { beats: dash.cooldownBeats }), NONE, decimal(dash.distance)),
      row("jump", t("heroes.wanderer.actions.jump"), NONE, decimal(jump.height)),
      row("anchor", t("heroes.wanderer.actions.anchor", { energy: anchor.energy }), NONE, NONE),
    ],
  };
}

const MOVES: Record<Level1Kind, readonly Level1Move[]> = {
  melee: ["swing"],
  ranged: ["bolt"],
  boss: ["combo1", "combo2", "combo3", "thrust", "stream", "wave", "twoWay"],
};

/** The boss keeps its blows for the Past and its shots for the Future. */
const isUsedIn = (move: Level1Move, phase: Phase): boolean =>
  !MOVES.boss.includes(move) || MELEE_MOVES.some((hitbox) => hitbox === move) === (phase === "past");

function minionRows(rules: Rules, kind: "melee" | "ranged"): CodexRow[] {
  const { melee, ranged } = rules.enemies;
  const byEra = PHASES.map((phase) => rules.strength[strengthOf(kind, phase) === "strong" ? "strong" : "weak"]);
  const habit =
    kind === "melee"
      ? {
          name: t("enemies.melee.breather.name"),
          note: t("enemies.melee.breather.note", { blows: melee.blowsInARow, beats: melee.breatherBeats }),
        }
      : { name: t("enemies.ranged.escape.name"), note: t("enemies.ranged.escape.note", { hits: ranged.escape.hits }) };
  return [
    {
      name: t("codex.traits.takes.name"),
      note: t("codex.traits.takes.note"),
      cells: byEra.map(({ taken }) => percent(taken)),
    },
    {
      name: t("codex.traits.tempo.name"),
      note: t("codex.traits.tempo.note"),
      cells: byEra.map(({ everyBeats }) => decimal(everyBeats)),
    },
    { ...habit, cells: ["", ""] },
  ];
}

function enemyEntry(rules: Rules, kind: Level1Kind): CodexEntry {
  const { hp, speed } = rules.enemies[kind];
  const moves = MOVES[kind].map((move) => ({
    name: moveName(move),
    note: t(`moves.${move}.answer`),
    cells: PHASES.map((phase) => (isUsedIn(move, phase) ? decimal(enemyDamage(rules, move, phase)) : NONE)),
  }));
  return {
    about: t(`enemies.${kind}.about`),
    stats: [
      [t("codex.health"), decimal(hp)],
      [t("codex.speed"), decimal(speed)],
    ],
    columns: [t("codex.damage"), ...PHASES.map((phase) => t(`names.phase.${phase}`))],
    rows: kind === "boss" ? moves : [...moves, ...minionRows(rules, kind)],
  };
}

function beatEntry({ beat, groove }: Rules): CodexEntry {
  const windows = {
    perfect: t("codex.within", { ms: beat.perfectMs }),
    good: t("codex.within", { ms: beat.goodMs }),
    miss: t("codex.otherwise"),
  };
  return {
    about: t("codex.about.beat"),
    stats: [
      [t("codex.tempo"), BPM],
      [t("codex.groove"), groove.max],
      [t("codex.grooveBonus"), `+${percent(groove.bonus)}`],
    ],
    columns: [t("codex.grade"), t("codex.window"), t("codex.power")],
    rows: GRADES.map((grade) => ({
      name: t(`names.grade.${grade}`),
      note: t(`codex.grooveNotes.${grade}`),
      cells: [windows[grade], percent(beat.power[grade])],
    })),
  };
}

/** An Expedition's enemies each have a rest of their own, and their page gives the whole time. */
function timeEntry({ anchor, strength }: Rules, mode: Mode): CodexEntry {
  const tempo = mode === "expedition" ? t("modes.expedition.codex.addedRest") : t("codex.attacksEvery");
  const leastBeats = mode === "survival" ? LEAST_CHASER_BEATS : 0;
  return {
    about: t("codex.about.time"),
    stats: [
      [t("codex.anchorEvery"), anchor.everyBeats],
      [t("codex.anchorWarning"), anchor.warningBeats],
    ],
    columns: [t("codex.minion"), t("codex.deals"), t("codex.takes"), tempo],
    rows: (["strong", "weak"] as const).map((kind) => ({
      name: t(`names.strength.${kind}`),
      note: t(`codex.strengthNotes.${kind}`),
      cells: [
        percent(strength[kind].dealt),
        percent(strength[kind].taken),
        decimal(Math.max(leastBeats, strength[kind].everyBeats)),
      ],
    })),
  };
}

function togetherEntry({ coop, hero }: Rules): CodexEntry {
  return {
    about: t("codex.about.together"),
    stats: [[t("codex.hpPerHero"), `+${percent(coop.hpPerHero)}`]],
    columns: [t("codex.move")],
    rows: [
      {
        name: t("codex.revive"),
        note: t("codex.reviveNote", { beats: coop.reviveBeats, hp: percent(coop.reviveHp) }),
        cells: [],
      },
      {
        name: t("codex.unison"),
        note: t("codex.unisonNote", { damage: decimal(coop.unison * hero.attack) }),
        cells: [],
      },
    ],
  };
}

const OTHER_ENTRIES = {
  hero: heroEntry,
  beat: beatEntry,
  time: timeEntry,
  together: togetherEntry,
  chaser: chaserEntry,
  attributes: attributesEntry,
  abilities: abilitiesEntry,
  bestiary: bestiaryEntry,
  attacks: attacksEntry,
  warden: wardenEntry,
  rooms: roomsEntry,
  boons: boonsEntry,
};

export const isLevel1Enemy = (topic: Topic): topic is Level1Kind => topic in MOVES;

export const codexEntry = (topic: Topic, rules: Rules, mode: Mode): CodexEntry =>
  isLevel1Enemy(topic) ? enemyEntry(rules, topic) : OTHER_ENTRIES[topic](rules, mode);
