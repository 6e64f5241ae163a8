import { boonTerms } from "../../../client/text/content.ts";
import { t } from "../../../client/text/text.ts";
import { decimal, percent } from "../../../client/ui/base/format.ts";
import { sharedAttackDamage } from "../../../client/ui/codex/enemy-entries.ts";
import { NONE, type CodexContext, type CodexEntry, type ModeCodex } from "../../../client/ui/codex/entry.ts";
import { BOONS, ROOM_KINDS } from "../../../shared/protocol/expedition.ts";
import { enemyRules } from "../../../shared/rules/rules.ts";
import geyser from "../../attacks/geyser/definition.ts";

function roomsEntry({ rules }: CodexContext): CodexEntry {
  const { shard, clearHeal } = rules.expedition;
  const damage = sharedAttackDamage(rules, geyser.rulesIn(rules).damage);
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
        name: t("modes.expedition.codex.ledge"),
        note: t("modes.expedition.codex.ledgeNote"),
        icon: "minion",
        cells: [],
      },
      {
        name: t("modes.expedition.codex.pit"),
        note: t("modes.expedition.codex.pitNote", { damage: decimal(rules.campaign.fallDamage * rules.threat.damage) }),
        icon: "minion",
        cells: [],
      },
      {
        name: t("modes.expedition.codex.grate"),
        note: t("modes.expedition.codex.grateNote", { damage }),
        attack: geyser.id,
        cells: [],
      },
    ],
  };
}

const boonsEntry = ({ rules }: CodexContext): CodexEntry => ({
  about: t("modes.expedition.codex.about.boons"),
  stats: [[t("modes.expedition.codex.standBeats"), rules.expedition.padBeats]],
  columns: [t("modes.expedition.codex.topics.boons"), t("codex.growth.price")],
  rows: BOONS.map((boon) => {
    const { effect, price = NONE } = boonTerms(boon, rules);
    return { name: t(`modes.expedition.boons.${boon}.name`), note: effect, cells: [price] };
  }),
});

export default {
  currency: "shard",
  topics: () => [
    { id: "rooms", title: t("modes.expedition.codex.topics.rooms"), entry: roomsEntry },
    { id: "boons", title: t("modes.expedition.codex.topics.boons"), entry: boonsEntry },
  ],
  amendBestiary(entry, { rules }, enemyIds) {
    const { perFight, shard } = rules.expedition;
    const shards = enemyIds.map((id) => decimal((enemyRules(rules, id).shards ?? 0) * shard.gold));
    return {
      about: t("modes.expedition.codex.about.bestiary"),
      stats: (["hp", "attack"] as const).map((name) => [
        t(`modes.expedition.codex.perFight.${name}`),
        `+${percent(perFight[name])}`,
      ]),
      columns: [...entry.columns, t("modes.expedition.codex.shards")],
      rows: entry.rows.map((row, index) => ({ ...row, cells: [...row.cells, shards[index] ?? NONE] })),
    };
  },
} satisfies ModeCodex;
