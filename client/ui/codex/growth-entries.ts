import { ABILITIES } from "../../../content/catalog.ts";
import { attributesOf, emptyBuild } from "../../../shared/growth/attributes.ts";
import { ATTRIBUTES } from "../../../shared/protocol/growth.ts";
import { abilityRules } from "../../../shared/rules/rules.ts";
import { abilityAbout, abilityName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { decimal } from "../base/format.ts";
import { abilityCategory } from "../growth/build.ts";
import { formatAttribute } from "../growth/previews.ts";
import { NONE, type CodexContext, type CodexEntry } from "./entry.ts";

export function attributesEntry({ rules, mode: { id: mode } }: CodexContext): CodexEntry {
  const { upgradePrice, upgradePriceRise, multiplierMax, perUpgrade } = rules.growth;
  const base = attributesOf(emptyBuild(), rules, rules.hero);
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
      cells: [formatAttribute(name, base), `+${formatAttribute(name, perUpgrade)}`],
    })),
  };
}

export function abilitiesEntry({ rules, mode: { id: mode } }: CodexContext): CodexEntry {
  const { offers, rerollPrice } = rules.growth;
  return {
    about: t("codex.about.abilities", { context: mode }),
    stats: [
      [t("growth.abilities"), ABILITIES.ids.length],
      [t("codex.growth.offers"), offers],
      [t("codex.growth.rerollPrice"), rerollPrice],
    ],
    columns: [t("growth.abilities"), t("codex.growth.kind"), t("codex.growth.price")],
    rows: ABILITIES.ids.map((id) => {
      const { weight, price } = abilityRules(rules, id);
      return {
        name: abilityName(id),
        note: abilityAbout(id, rules, mode),
        glyph: id,
        cells: [abilityCategory(id), weight > 0 ? decimal(price) : NONE],
      };
    }),
  };
}
