import { attributesOf, emptyBuild } from "../../../shared/growth/attributes.ts";
import { ABILITIES, ATTRIBUTES } from "../../../shared/protocol/growth.ts";
import { AFFIXES, VARIANTS } from "../../../content/enemies/chaser/figures.ts";
import { type Affix, type Mode, type Variant } from "../../../shared/protocol/names.ts";
import { chaserBlow, chaserFigures } from "../../../content/enemies/chaser/figures.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { abilityName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { decimal, percent } from "../base/format.ts";
import { aboutAbility, abilityCategory } from "../growth/build.ts";
import { attributeFigure } from "../growth/previews.ts";
import { NONE, type CodexEntry, type CodexRow } from "./entry.ts";

export function chaserEntry(rules: Rules): CodexEntry {
  const { chaser } = rules.enemies;
  const cellsOf = (variant: Variant, isChampion: boolean, round: number): string[] => {
    const { hp, attack, speed } = chaserFigures({ variant, affix: undefined, isChampion, round }, rules);
    return [round, hp, attack, speed].map((value) => decimal(Math.round(value)));
  };
  const variantRow = (variant: Variant): CodexRow => ({
    name: t(`enemies.chaser.variants.${variant}`),
    note: t(`moves.${chaserBlow({ variant, affix: undefined, isChampion: false })}.answer`),
    sitter: { kind: "chaser", phase: "past", variant },
    cells: cellsOf(variant, false, variant === "plain" ? 1 : chaser[variant].fromRound),
  });
  const notes: Record<Affix, string> = {
    rending: `${t("enemies.chaser.codex.rending", { share: percent(chaser.rending.maxHpShare) })} ${t("moves.rend.answer")}`,
    warded: t("enemies.chaser.codex.warded", { ward: chaser.warded.wardBeats, open: chaser.warded.openBeats }),
    sowing: `${t("enemies.chaser.codex.sowing", { beats: chaser.sowing.everyBeats, seconds: chaser.sowing.lingerMs / 1000 })} ${t("moves.seed.answer")}`,
  };
  const affixRow = (affix: Affix): CodexRow => ({
    name: t(`enemies.chaser.variants.${affix}`),
    note: notes[affix],
    sitter: { kind: "chaser", phase: "past", affix },
    cells: [decimal(chaser[affix].fromRound), NONE, NONE, NONE],
  });
  const champion = {
    name: t("enemies.chaser.variants.champion"),
    note: t("enemies.chaser.codex.champion"),
    cells: cellsOf("plain", true, rules.survival.rounds),
  };
  return {
    about: t("enemies.chaser.about"),
    stats: (["hp", "attack", "speed"] as const).map((name) => [
      t(`enemies.chaser.codex.perRound.${name}`),
      `+${percent(chaser.perRound[name])}`,
    ]),
    columns: [
      t("enemies.chaser.codex.sort"),
      t("enemies.chaser.codex.fromRound"),
      t("codex.health"),
      t("codex.damage"),
      t("codex.speed"),
    ],
    rows: [...VARIANTS.map(variantRow), ...AFFIXES.map(affixRow), champion],
  };
}

export function attributesEntry(rules: Rules, mode: Mode): CodexEntry {
  const { upgradePrice, upgradePriceRise, multiplierMax, perUpgrade } = rules.growth;
  const base = attributesOf(emptyBuild(), rules);
  return {
    about: t("codex.about.attributes", { context: mode }),
    stats: [
      [t("codex.growth.firstPrice"), upgradePrice],
      [t("codex.growth.priceRise"), `+${upgradePriceRise}`],
      [t("codex.growth.highest"), `×${multiplierMax}`],
    ],
    columns: [t("growth.attributes"), t("codex.growth.base"), t("codex.growth.perUpgrade")],
    rows: ATTRIBUTES.map((name) => ({
      name: t(`growth.attribute.${name}`),
      note: t(`growth.attributeNote.${name}`, { context: mode }),
      glyph: name,
      cells: [attributeFigure(name, base), `+${attributeFigure(name, perUpgrade)}`],
    })),
  };
}

export function abilitiesEntry(rules: Rules, mode: Mode): CodexEntry {
  const { offers, rerollPrice } = rules.growth;
  return {
    about: t("codex.about.abilities", { context: mode }),
    stats: [
      [t("growth.abilities"), ABILITIES.length],
      [t("codex.growth.offers"), offers],
      [t("codex.growth.rerollPrice"), rerollPrice],
    ],
    columns: [t("growth.abilities"), t("codex.growth.kind"), t("codex.growth.price")],
    rows: ABILITIES.map((id) => ({
      name: abilityName(id),
      note: aboutAbility(id, rules, mode),
      glyph: id,
      cells: [abilityCategory(id, rules), rules.abilities[id].weight > 0 ? decimal(rules.abilities[id].price) : NONE],
    })),
  };
}
