import { BPM } from "../../../shared/time/ticks.ts";
import {
  MELEE_MOVES,
  GRADES,
  LEVEL1_KINDS,
  PHASES,
  type Level1Kind,
  type Level1Move,
  type Mode,
  type Phase,
} from "../../../shared/protocol/names.ts";
import { LEAST_CHASER_BEATS } from "../../../shared/rules/chasers.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { enemyDamage, strengthOf } from "../../../shared/rules/strength.ts";
import { text } from "../../text/text.ts";
import { figure, percent } from "../base/format.ts";
import { NONE, type CodexEntry, type Row } from "./entry.ts";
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
  const { codex: words, controls } = text.value;
  const { strike, slam, gun, dash, jump } = hero;
  const notes = words.actionNotes;
  const damage = (factor: number): string => figure(factor * hero.attack);
  const row = (button: keyof typeof notes, note: string, ...cells: string[]): Row => ({
    name: controls.button[button],
    note,
    cells,
  });
  const chain = [strike.first, strike.second, strike.third].map(damage).join(" · ");
  return {
    about: words.about.hero,
    facts: [
      [words.health, figure(hero.hp)],
      [words.energy, hero.maxEnergy],
      [words.speed, figure(hero.speed)],
    ],
    columns: [words.move, words.damage, words.reach],
    rows: [
      row("strike", notes.strike(strike.energy), chain, figure(strike.reach)),
      row("slam", notes.slam(slam.cost), damage(slam.damage), figure(slam.reach)),
      row("shoot", notes.shoot(gun.magazine), `${gun.shots} × ${damage(gun.damage)}`, figure(gun.range)),
      row("dash", notes.dash(dash.cooldownBeats), NONE, figure(dash.distance)),
      row("jump", notes.jump, NONE, figure(jump.height)),
      row("anchor", notes.anchor(anchor.energy), NONE, NONE),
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

function minionRows(rules: Rules, kind: "melee" | "ranged"): Row[] {
  const { traits } = text.value.codex;
  const { melee, ranged } = rules.enemies;
  const byEra = PHASES.map((phase) => rules.strength[strengthOf(kind, phase) === "strong" ? "strong" : "weak"]);
  const habit =
    kind === "melee" ? traits.breather(melee.blowsInARow, melee.breatherBeats) : traits.escape(ranged.escape.hits);
  return [
    { ...traits.takes, cells: byEra.map(({ taken }) => percent(taken)) },
    { ...traits.tempo, cells: byEra.map(({ everyBeats }) => figure(everyBeats)) },
    { ...habit, cells: ["", ""] },
  ];
}

function enemyEntry(rules: Rules, kind: Level1Kind): CodexEntry {
  const { codex: words, names } = text.value;
  const { hp, speed } = rules.enemies[kind];
  const moves = MOVES[kind].map((move) => ({
    name: names.move[move],
    note: words.answers[move],
    cells: PHASES.map((phase) => (isUsedIn(move, phase) ? figure(enemyDamage(rules, move, phase)) : NONE)),
  }));
  return {
    about: words.enemies[kind],
    facts: [
      [words.health, figure(hp)],
      [words.speed, figure(speed)],
    ],
    columns: [words.damage, ...PHASES.map((phase) => names.phase[phase])],
    rows: kind === "boss" ? moves : [...moves, ...minionRows(rules, kind)],
  };
}

function beatEntry({ beat, groove }: Rules): CodexEntry {
  const { codex: words, names } = text.value;
  const windows = { perfect: words.within(beat.perfectMs), good: words.within(beat.goodMs), miss: words.otherwise };
  return {
    about: words.about.beat,
    facts: [
      [words.tempo, BPM],
      [words.groove, groove.max],
      [words.grooveBonus, `+${percent(groove.bonus)}`],
    ],
    columns: [words.grade, words.window, words.power],
    rows: GRADES.map((grade) => ({
      name: names.grade[grade],
      note: words.grooveNotes[grade],
      cells: [windows[grade], percent(beat.power[grade])],
    })),
  };
}

/** An Expedition's enemies each have a rest of their own, and their page gives the whole time. */
function timeEntry({ anchor, strength }: Rules, mode: Mode): CodexEntry {
  const { codex: words, names, expeditionCodex } = text.value;
  const tempo = mode === "expedition" ? expeditionCodex.addedRest : words.attacksEvery;
  const leastBeats = mode === "survival" ? LEAST_CHASER_BEATS : 0;
  return {
    about: words.about.time,
    facts: [
      [words.anchorEvery, anchor.everyBeats],
      [words.anchorWarning, anchor.warningBeats],
    ],
    columns: [words.minion, words.deals, words.takes, tempo],
    rows: (["strong", "weak"] as const).map((kind) => ({
      name: names.strength[kind],
      note: words.strengthNotes[kind],
      cells: [
        percent(strength[kind].dealt),
        percent(strength[kind].taken),
        figure(Math.max(leastBeats, strength[kind].everyBeats)),
      ],
    })),
  };
}

function togetherEntry({ coop, hero }: Rules): CodexEntry {
  const words = text.value.codex;
  return {
    about: words.about.together,
    facts: [[words.hpPerHero, `+${percent(coop.hpPerHero)}`]],
    columns: [words.move],
    rows: [
      { name: words.revive, note: words.reviveNote(coop.reviveBeats, percent(coop.reviveHp)), cells: [] },
      { name: words.unison, note: words.unisonNote(figure(coop.unison * hero.attack)), cells: [] },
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
