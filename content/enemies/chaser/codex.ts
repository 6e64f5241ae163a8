import { moveAnswer, variantName } from "../../../client/text/content.ts";
import { t } from "../../../client/text/text.ts";
import { decimal, percent } from "../../../client/ui/base/format.ts";
import { NONE, type CodexRow, type EnemyCodex } from "../../../client/ui/codex/entry.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import definition from "./definition.ts";
import { AFFIXES, chaserBlow, chaserFigures, LEAST_CHASER_BEATS, VARIANTS, type ChaserVariant } from "./figures.ts";

const { id } = definition;

function cellsOf(variant: ChaserVariant, isChampion: boolean, round: number, rules: Rules): string[] {
  const { hp, attack, speed } = chaserFigures({ variant, affix: undefined, isChampion, round }, rules);
  return [round, hp * rules.threat.hp, attack * rules.threat.damage, speed].map((value) => decimal(Math.round(value)));
}

const variantRows = (rules: Rules): CodexRow[] =>
  VARIANTS.map((variant) => ({
    name: variantName(id, variant),
    note: moveAnswer(chaserBlow({ variant, affix: undefined, isChampion: false })),
    portrait: { kind: id, phase: "past", variant },
    cells: cellsOf(variant, false, variant === "plain" ? 1 : definition.rulesIn(rules)[variant].fromRound, rules),
  }));

function affixRows(rules: Rules): CodexRow[] {
  const own = definition.rulesIn(rules);
  const { rending, warded, sowing } = own;
  const notes = {
    rending: [t("enemies.chaser.codex.rending", { share: percent(rending.maxHpShare) }), moveAnswer("rend")],
    warded: [t("enemies.chaser.codex.warded", { ward: warded.wardBeats, open: warded.openBeats })],
    sowing: [
      t("enemies.chaser.codex.sowing", { beats: sowing.everyBeats, seconds: sowing.lingerMs / 1000 }),
      moveAnswer("seed"),
    ],
  };
  return AFFIXES.map((affix) => ({
    name: variantName(id, affix),
    note: notes[affix].join(" "),
    portrait: { kind: id, phase: "past", affix },
    cells: [decimal(own[affix].fromRound), NONE, NONE, NONE],
  }));
}

export default {
  minAttackBeats: LEAST_CHASER_BEATS,
  amend: (entry, { rules }) => ({
    ...entry,
    stats: (["hp", "attack", "speed"] as const).map((name) => [
      t(`enemies.chaser.codex.perRound.${name}`),
      `+${percent(definition.rulesIn(rules).perRound[name])}`,
    ]),
    columns: [
      t("enemies.chaser.codex.sort"),
      t("enemies.chaser.codex.fromRound"),
      t("codex.health"),
      t("codex.damage"),
      t("codex.speed"),
    ],
    rows: [
      ...variantRows(rules),
      ...affixRows(rules),
      {
        name: variantName(id, "champion"),
        note: t("enemies.chaser.codex.champion"),
        cells: cellsOf("plain", true, rules.survival.rounds, rules),
      },
    ],
  }),
} satisfies EnemyCodex;
