import { BOONS, ROOM_KINDS, WARDEN_STAGES } from "../../../shared/protocol/expedition.ts";
import {
  EXPEDITION_MOVES,
  LESSER_KINDS,
  WARDEN_MOVES,
  type ExpeditionMove,
  type LesserKind,
} from "../../../shared/protocol/names.ts";
import { BESTIARY } from "../../../shared/rules/bestiary.ts";
import { cycleBeats } from "../../../shared/rules/patterns.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { expeditionDamage, LESSER_BORN } from "../../../shared/rules/strength.ts";
import { text } from "../../text/text.ts";
import { figure, percent } from "../base/format.ts";
import { NONE, type CodexEntry, type Row } from "./entry.ts";

const damageFigure = (rules: Rules, damage: number): string => figure(expeditionDamage(rules, damage));

/** A range, if its attacks differ in length. */
function tempoOf(kind: LesserKind, strength: "strong" | "weak", rules: Rules): string {
  const { patterns, close } = BESTIARY[kind];
  const beats = [...patterns, ...(close ? [close] : [])].map((pattern) => cycleBeats(pattern, kind, strength, rules));
  return [...new Set([Math.min(...beats), Math.max(...beats)])].map(figure).join("–");
}

export function bestiaryEntry(rules: Rules): CodexEntry {
  const { enemies, expedition } = rules;
  const { expeditionCodex: words, codex, names } = text.value;
  return {
    about: words.about.bestiary,
    facts: (["hp", "attack"] as const).map((name) => [words.perFight[name], `+${percent(expedition.perFight[name])}`]),
    columns: [words.topics.bestiary, names.strength.strong, codex.health, words.attack, words.tempo, words.shards],
    rows: LESSER_KINDS.map((kind) => {
      const { hp, attack, shards } = enemies[kind];
      const phase = LESSER_BORN[kind];
      return {
        name: names.enemy[kind],
        note: words.enemies[kind],
        sitter: { kind, phase },
        cells: [
          names.phase[phase],
          figure(hp),
          damageFigure(rules, attack),
          `${tempoOf(kind, "strong", rules)} / ${tempoOf(kind, "weak", rules)}`,
          figure(shards * expedition.shard.gold),
        ],
      };
    }),
  };
}

function attackRow(move: ExpeditionMove, cells: string[]): Row {
  const { expeditionCodex: words, names } = text.value;
  return {
    name: names.move[move],
    note: words.lookAndAnswer(words.looks[move], words.answers[move]),
    look: move,
    cells,
  };
}

export function attacksEntry(rules: Rules): CodexEntry {
  const { expeditionCodex: words, codex } = text.value;
  return {
    about: words.about.attacks,
    facts: [],
    columns: [codex.move, codex.damage, codex.speed, words.warning],
    rows: EXPEDITION_MOVES.map((move) => {
      const attack = rules.attacks[move];
      return attackRow(move, [
        move === "geyser" ? damageFigure(rules, attack.damage) : percent(attack.damage),
        "speed" in attack ? figure(attack.speed) : NONE,
        "windUpBeats" in attack ? words.beats(attack.windUpBeats) : NONE,
      ]);
    }),
  };
}

export function wardenEntry(rules: Rules): CodexEntry {
  const { warden } = rules.enemies;
  const { expeditionCodex: words, codex } = text.value;
  return {
    about: words.enemies.warden,
    facts: [
      [codex.health, figure(warden.hp)],
      [words.stages, WARDEN_STAGES],
    ],
    columns: [codex.move, codex.damage],
    rows: WARDEN_MOVES.map((move) =>
      attackRow(move, [damageFigure(rules, warden.attack * rules.attacks[move].damage)]),
    ),
  };
}

export function roomsEntry(rules: Rules): CodexEntry {
  const { shard, clearHeal } = rules.expedition;
  const { expeditionCodex: words, expedition } = text.value;
  return {
    about: words.about.rooms,
    facts: [
      [words.perDrop, figure(shard.gold)],
      [words.dropSeconds, figure(shard.ms / 1000)],
      [words.clearHeal, percent(clearHeal)],
    ],
    columns: [words.room],
    rows: [
      ...ROOM_KINDS.map((kind) => ({ name: expedition.kind[kind], note: words.rooms[kind], icon: kind, cells: [] })),
      { name: expedition.branch, note: words.branch(shard.branch), icon: "minion", cells: [] },
      {
        name: words.grate,
        note: words.grateNote(damageFigure(rules, rules.attacks.geyser.damage)),
        look: "geyser",
        cells: [],
      },
    ],
  };
}

export function boonsEntry(rules: Rules): CodexEntry {
  const { expeditionCodex: words, expedition, codex } = text.value;
  const terms = expedition.boonTerms(rules);
  return {
    about: words.about.boons,
    facts: [[words.standBeats, rules.expedition.padBeats]],
    columns: [words.topics.boons, codex.growth.price],
    rows: BOONS.map((boon) => ({
      name: expedition.boon[boon],
      note: terms[boon].effect,
      cells: [terms[boon].price ?? NONE],
    })),
  };
}
