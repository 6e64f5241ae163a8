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
import { boonTerms, enemyName, moveName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { decimal, percent } from "../base/format.ts";
import { NONE, type CodexEntry, type CodexRow } from "./entry.ts";

const damageFigure = (rules: Rules, damage: number): string => decimal(expeditionDamage(rules, damage));

/** A range, if its attacks differ in length. */
function tempoOf(kind: LesserKind, strength: "strong" | "weak", rules: Rules): string {
  const { patterns, close } = BESTIARY[kind];
  const beats = [...patterns, ...(close ? [close] : [])].map((pattern) => cycleBeats(pattern, kind, strength, rules));
  return [...new Set([Math.min(...beats), Math.max(...beats)])].map(decimal).join("–");
}

export function bestiaryEntry(rules: Rules): CodexEntry {
  const { enemies, expedition } = rules;
  return {
    about: t("modes.expedition.codex.about.bestiary"),
    stats: (["hp", "attack"] as const).map((name) => [
      t(`modes.expedition.codex.perFight.${name}`),
      `+${percent(expedition.perFight[name])}`,
    ]),
    columns: [
      t("modes.expedition.codex.topics.bestiary"),
      t("names.strength.strong"),
      t("codex.health"),
      t("modes.expedition.codex.attack"),
      t("modes.expedition.codex.tempo"),
      t("modes.expedition.codex.shards"),
    ],
    rows: LESSER_KINDS.map((kind) => {
      const { hp, attack, shards } = enemies[kind];
      const phase = LESSER_BORN[kind];
      return {
        name: enemyName(kind),
        note: t(`enemies.${kind}.about`),
        sitter: { kind, phase },
        cells: [
          t(`names.phase.${phase}`),
          decimal(hp),
          damageFigure(rules, attack),
          `${tempoOf(kind, "strong", rules)} / ${tempoOf(kind, "weak", rules)}`,
          decimal(shards * expedition.shard.gold),
        ],
      };
    }),
  };
}

function attackRow(move: ExpeditionMove, cells: string[]): CodexRow {
  return {
    name: moveName(move),
    note: t("modes.expedition.codex.lookAndAnswer", {
      look: t(`moves.${move}.look`),
      answer: t(`moves.${move}.answer`),
    }),
    look: move,
    cells,
  };
}

export function attacksEntry(rules: Rules): CodexEntry {
  return {
    about: t("modes.expedition.codex.about.attacks"),
    stats: [],
    columns: [t("codex.move"), t("codex.damage"), t("codex.speed"), t("modes.expedition.codex.warning")],
    rows: EXPEDITION_MOVES.map((move) => {
      const attack = rules.attacks[move];
      return attackRow(move, [
        move === "geyser" ? damageFigure(rules, attack.damage) : percent(attack.damage),
        "speed" in attack ? decimal(attack.speed) : NONE,
        "windUpBeats" in attack ? t("modes.expedition.codex.beats", { count: attack.windUpBeats }) : NONE,
      ]);
    }),
  };
}

export function wardenEntry(rules: Rules): CodexEntry {
  const { warden } = rules.enemies;
  return {
    about: t("enemies.warden.about"),
    stats: [
      [t("codex.health"), decimal(warden.hp)],
      [t("modes.expedition.codex.stages"), WARDEN_STAGES],
    ],
    columns: [t("codex.move"), t("codex.damage")],
    rows: WARDEN_MOVES.map((move) =>
      attackRow(move, [damageFigure(rules, warden.attack * rules.attacks[move].damage)]),
    ),
  };
}

export function roomsEntry(rules: Rules): CodexEntry {
  const { shard, clearHeal } = rules.expedition;
  return {
    about: t("modes.expedition.codex.about.rooms"),
    stats: [
      [t("modes.expedition.codex.perDrop"), decimal(shard.gold)],
      [t("modes.expedition.codex.dropSeconds"), decimal(shard.ms / 1000)],
      [t("modes.expedition.codex.clearHeal"), percent(clearHeal)],
    ],
    columns: [t("modes.expedition.codex.room")],
    rows: [
      ...ROOM_KINDS.map((kind) => ({
        name: t(`modes.expedition.roomKinds.${kind}`),
        note: t(`modes.expedition.codex.rooms.${kind}`),
        icon: kind,
        cells: [],
      })),
      {
        name: t("modes.expedition.branch"),
        note: t("modes.expedition.codex.branch", { factor: shard.branch }),
        icon: "minion",
        cells: [],
      },
      {
        name: t("modes.expedition.codex.grate"),
        note: t("modes.expedition.codex.grateNote", { damage: damageFigure(rules, rules.attacks.geyser.damage) }),
        look: "geyser",
        cells: [],
      },
    ],
  };
}

export function boonsEntry(rules: Rules): CodexEntry {
  return {
    about: t("modes.expedition.codex.about.boons"),
    stats: [[t("modes.expedition.codex.standBeats"), rules.expedition.padBeats]],
    columns: [t("modes.expedition.codex.topics.boons"), t("codex.growth.price")],
    rows: BOONS.map((boon) => ({
      name: t(`modes.expedition.boons.${boon}.name`),
      note: boonTerms(boon, rules).effect,
      cells: [boonTerms(boon, rules).price ?? NONE],
    })),
  };
}
