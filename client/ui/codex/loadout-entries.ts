// The Codex's pages of heroes and weapons.
import { CATALOG, HEROES, WEAPONS } from "../../../content/catalog.ts";
import type { Loadout } from "../../../shared/content/catalog.ts";
import type { Definition } from "../../../shared/content/definition.ts";
import { statsOf } from "../../../shared/hero/stats.ts";
import type { Action } from "../../../shared/protocol/names.ts";
import { flattenRules } from "../../../shared/rules/flatten.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { Rule, type Unit } from "../../../shared/rules/spec.ts";
import { pickableLine } from "../../text/choices.ts";
import { heroName } from "../../text/content.ts";
import { findMessage, t } from "../../text/text.ts";
import { decimal, percent } from "../base/format.ts";
import type { Stat } from "../base/stat-list.tsx";
import { NONE, type CodexContext, type CodexEntry, type CodexRow } from "./entry.ts";

function withUnit(value: number, unit: Unit): string {
  if (unit === "share") return percent(value);
  if (unit === "beats") return t("codex.beats", { count: value });
  if (unit === "ms") return t("codex.milliseconds", { ms: value });
  return unit === "×" ? `${decimal(value)}×` : decimal(value);
}

/** Those of a hero's or weapon's own rules that its words give a label, under `figures`. */
function ownFigures(group: "heroes" | "weapons", { id, rules: book }: Definition, rules: Rules): Stat[] {
  const values = flattenRules(rules[group]?.[id] ?? {});
  return Object.entries(book).flatMap(([key, rule]): Stat[] => {
    const label = findMessage(group === "heroes" ? `heroes.${id}.figures.${key}` : `weapons.${id}.figures.${key}`);
    const value = values[key];
    return label && rule instanceof Rule && value !== undefined ? [[label, withUnit(value, rule.unit)]] : [];
  });
}

function weaponAbout(loadout: Loadout, rules: Rules): string {
  const values = { ...statsOf(loadout, rules, CATALOG).gun, ...rules.weapons?.[loadout.weapon] };
  return findMessage(`weapons.${loadout.weapon}.about`, values) ?? "";
}

export function heroEntry(id: string, { rules }: CodexContext): CodexEntry {
  const loadout = { ...CATALOG.defaultLoadout, hero: id };
  const stats = statsOf(loadout, rules, CATALOG);
  const { strike, slam, dash, jump, gun } = stats;
  const ownRules = rules.heroes?.[id];
  const damage = (factor: number): string => decimal(factor * stats.attack);
  // A hero's words need describe only the actions in which it differs from the default hero.
  const row = (button: Action | "jump", values: Record<string, number>, ...cells: string[]): CodexRow => {
    const own = findMessage(`heroes.${id}.actions.${button}`, { ...ownRules, ...values });
    const note = own ?? findMessage(`heroes.${CATALOG.defaultLoadout.hero}.actions.${button}`, values) ?? "";
    return { name: t(`controls.button.${button}`), note, cells };
  };
  const chain = [strike.first, strike.second, strike.third].map(damage).join(" · ");
  const tiredDash = {
    name: t("codex.tiredDash"),
    note: t("codex.tiredDashNote", { beats: dash.cooldownBeats + dash.tiredBeats }),
    cells: [NONE, NONE],
  };
  return {
    about: findMessage(`heroes.${id}.about`, { ...ownRules }) ?? "",
    portraits: [{ kind: "hero", hero: id, phase: "past" }],
    stats: [
      [t("codex.health"), decimal(stats.hp)],
      [t("codex.energy"), stats.maxEnergy],
      [t("codex.speed"), decimal(stats.speed)],
      ...ownFigures("heroes", HEROES.get(id), rules),
    ],
    columns: [t("codex.move"), t("codex.damage"), t("codex.reach")],
    rows: [
      row("strike", { energy: strike.energy }, chain, decimal(strike.reach)),
      row("slam", { cost: slam.cost }, damage(slam.damage), decimal(slam.reach)),
      {
        name: t("controls.button.shoot"),
        note: weaponAbout(loadout, rules),
        cells: [`${gun.shots} × ${damage(gun.damage)}`, decimal(gun.range)],
      },
      row("dash", { beats: dash.cooldownBeats }, NONE, decimal(dash.distance)),
      ...(dash.tiredBeats > 0 ? [tiredDash] : []),
      row("jump", {}, NONE, decimal(jump.height)),
      row("anchor", { energy: rules.anchor.energy }, NONE, NONE),
    ],
  };
}

/** A weapon's damage is given in multiples of a plain burst, and the table says what that is in each hero's hands. */
export function weaponEntry(weapon: string, { rules }: CodexContext): CodexEntry {
  const loadout = { ...CATALOG.defaultLoadout, weapon };
  const figures = ownFigures("weapons", WEAPONS.get(weapon), rules);
  const row = (hero: string): CodexRow => {
    const { gun, attack } = statsOf({ hero, weapon }, rules, CATALOG);
    return {
      name: heroName(hero),
      note: pickableLine({ type: "hero", id: hero }),
      portrait: { kind: "hero", hero, weapon, phase: "past" },
      cells: [decimal(gun.shots * gun.damage * attack), decimal(gun.range)],
    };
  };
  return {
    about: weaponAbout(loadout, rules),
    portraits: [{ kind: "weapon", weapon, phase: "past" }],
    stats: figures.length > 0 ? figures : [[t("codex.magazine"), statsOf(loadout, rules, CATALOG).gun.magazine]],
    columns: [t("choices.types.hero"), t("codex.unitDamage"), t("codex.reach")],
    rows: HEROES.ids.map(row),
  };
}
