import { attributesOf, emptyBuild } from "../../../shared/growth/attributes.ts";
import { ABILITIES, ATTRIBUTES } from "../../../shared/protocol/growth.ts";
import { AFFIXES, VARIANTS, type Affix, type Mode, type Variant } from "../../../shared/protocol/names.ts";
import { chaserBlow, chaserFigures } from "../../../shared/rules/chasers.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { text } from "../../text/text.ts";
import { figure, percent } from "../base/format.ts";
import { aboutAbility, growthWordsIn, kindOf } from "../growth/build.ts";
import { attributeFigure } from "../growth/figures.ts";
import { NONE, type CodexEntry, type Row } from "./entry.ts";

export function chaserEntry(rules: Rules): CodexEntry {
  const { codex: words, names } = text.value;
  const { chaser } = rules.enemies;
  const cellsOf = (variant: Variant, isChampion: boolean, round: number): string[] => {
    const { hp, attack, speed } = chaserFigures({ variant, affix: undefined, isChampion, round }, rules);
    return [round, hp, attack, speed].map((value) => figure(Math.round(value)));
  };
  const variantRow = (variant: Variant): Row => ({
    name: names.variant[variant],
    note: words.answers[chaserBlow({ variant, affix: undefined, isChampion: false })],
    sitter: { kind: "chaser", phase: "past", variant },
    cells: cellsOf(variant, false, variant === "plain" ? 1 : chaser[variant].fromRound),
  });
  const notes: Record<Affix, string> = {
    rending: `${words.chaser.rending(percent(chaser.rending.maxHpShare))} ${words.answers.rend}`,
    warded: words.chaser.warded(chaser.warded.wardBeats, chaser.warded.openBeats),
    sowing: `${words.chaser.sowing(chaser.sowing.everyBeats, chaser.sowing.lingerMs / 1000)} ${words.answers.seed}`,
  };
  const affixRow = (affix: Affix): Row => ({
    name: names.affix[affix],
    note: notes[affix],
    sitter: { kind: "chaser", phase: "past", affix },
    cells: [figure(chaser[affix].fromRound), NONE, NONE, NONE],
  });
  const champion = {
    name: names.champion,
    note: words.chaser.champion,
    cells: cellsOf("plain", true, rules.survival.rounds),
  };
  return {
    about: words.enemies.chaser,
    facts: (["hp", "attack", "speed"] as const).map((name) => [
      words.chaser.perRound[name],
      `+${percent(chaser.perRound[name])}`,
    ]),
    columns: [words.chaser.sort, words.chaser.fromRound, words.health, words.damage, words.speed],
    rows: [...VARIANTS.map(variantRow), ...AFFIXES.map(affixRow), champion],
  };
}

const aboutIn = (mode: Mode): Record<"attributes" | "abilities", string> =>
  mode === "expedition" ? text.value.expeditionGrowth.topics : text.value.codex.about;

export function attributesEntry(rules: Rules, mode: Mode): CodexEntry {
  const words = text.value.codex;
  const growth = growthWordsIn(mode);
  const { upgradePrice, upgradePriceRise, multiplierMax, perUpgrade } = rules.growth;
  const base = attributesOf(emptyBuild(), rules);
  return {
    about: aboutIn(mode).attributes,
    facts: [
      [words.growth.firstPrice, upgradePrice],
      [words.growth.priceRise, `+${upgradePriceRise}`],
      [words.growth.highest, `×${multiplierMax}`],
    ],
    columns: [growth.attributes, words.growth.base, words.growth.perUpgrade],
    rows: ATTRIBUTES.map((name) => ({
      name: growth.attribute[name],
      note: growth.attributeNote[name],
      glyph: name,
      cells: [attributeFigure(name, base), `+${attributeFigure(name, perUpgrade)}`],
    })),
  };
}

export function abilitiesEntry(rules: Rules, mode: Mode): CodexEntry {
  const { codex: words, growth, abilities } = text.value;
  const { offers, rerollPrice } = rules.growth;
  return {
    about: aboutIn(mode).abilities,
    facts: [
      [growth.abilities, ABILITIES.length],
      [words.growth.offers, offers],
      [words.growth.rerollPrice, rerollPrice],
    ],
    columns: [growth.abilities, words.growth.kind, words.growth.price],
    rows: ABILITIES.map((id) => ({
      name: abilities[id].name,
      note: aboutAbility(id, rules, mode),
      glyph: id,
      cells: [kindOf(id, rules), rules.abilities[id].weight > 0 ? figure(rules.abilities[id].price) : NONE],
    })),
  };
}
