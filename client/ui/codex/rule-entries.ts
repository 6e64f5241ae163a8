// The Codex's pages that every mode has.
import { CATALOG, ENEMIES, WEAPONS } from "../../../content/catalog.ts";
import { statsOf } from "../../../shared/hero/stats.ts";
import { GRADES, type Action } from "../../../shared/protocol/names.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { bpmOf } from "../../../shared/time/bpm.ts";
import { weaponName } from "../../text/content.ts";
import { findMessage, t } from "../../text/text.ts";
import { decimal, percent } from "../base/format.ts";
import { enemyCodex } from "./codexes.ts";
import { portraitsOf } from "./enemy-entries.ts";
import { NONE, type CodexContext, type CodexEntry, type CodexRow } from "./entry.ts";

function weaponRow(hero: string, weapon: string, rules: Rules): CodexRow {
  const { gun, attack } = statsOf({ hero, weapon }, rules, CATALOG);
  const shoot = t("controls.button.shoot");
  return {
    name: weapon === CATALOG.defaultLoadout.weapon ? shoot : `${shoot} · ${weaponName(weapon)}`,
    note: findMessage(`weapons.${weapon}.about`, { ...gun, ...rules.weapons?.[weapon] }) ?? "",
    cells: [`${gun.shots} × ${decimal(gun.damage * attack)}`, decimal(gun.range)],
  };
}

export function heroEntry(id: string, { rules }: CodexContext): CodexEntry {
  const stats = statsOf({ ...CATALOG.defaultLoadout, hero: id }, rules, CATALOG);
  const { strike, slam, dash, jump } = stats;
  const damage = (factor: number): string => decimal(factor * stats.attack);
  // A hero's words need describe only the actions in which it differs from the default hero.
  const row = (button: Action | "jump", values: Record<string, number>, ...cells: string[]): CodexRow => {
    const [own, usual] = [id, CATALOG.defaultLoadout.hero].map((hero) =>
      findMessage(`heroes.${hero}.actions.${button}`, values),
    );
    return { name: t(`controls.button.${button}`), note: own ?? usual ?? "", cells };
  };
  const chain = [strike.first, strike.second, strike.third].map(damage).join(" · ");
  const tiredDash = {
    name: t("codex.tiredDash"),
    note: t("codex.tiredDashNote", { beats: dash.cooldownBeats + dash.tiredBeats }),
    cells: [NONE, NONE],
  };
  return {
    about: findMessage(`heroes.${id}.about`) ?? "",
    portraits: [{ kind: "hero", hero: id, phase: "past" }],
    stats: [
      [t("codex.health"), decimal(stats.hp)],
      [t("codex.energy"), stats.maxEnergy],
      [t("codex.speed"), decimal(stats.speed)],
    ],
    columns: [t("codex.move"), t("codex.damage"), t("codex.reach")],
    rows: [
      row("strike", { energy: strike.energy }, chain, decimal(strike.reach)),
      row("slam", { cost: slam.cost }, damage(slam.damage), decimal(slam.reach)),
      ...WEAPONS.ids.map((weapon) => weaponRow(id, weapon, rules)),
      row("dash", { beats: dash.cooldownBeats }, NONE, decimal(dash.distance)),
      ...(dash.tiredBeats > 0 ? [tiredDash] : []),
      row("jump", {}, NONE, decimal(jump.height)),
      row("anchor", { energy: rules.anchor.energy }, NONE, NONE),
    ],
  };
}

export function beatEntry({ rules: { beat, groove }, tempo }: CodexContext): CodexEntry {
  const windows = {
    perfect: t("codex.within", { ms: beat.perfectMs }),
    good: t("codex.within", { ms: beat.goodMs }),
    miss: t("codex.otherwise"),
  };
  return {
    about: t("codex.about.beat"),
    stats: [
      [t("codex.tempo"), Math.round(bpmOf(tempo.tempo))],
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

export function timeEntry({ rules: { anchor, strength }, mode }: CodexContext): CodexEntry {
  const enemies = ENEMIES.all.filter(({ id, born }) => born && mode.enemies.includes(id));
  const [example] = enemies;
  // An enemy with `tactics` has a rest of its own, to which its strength only adds. The bestiary gives the whole time.
  const addsToRest = enemies.some(({ tactics }) => tactics);
  const minBeats = example ? Math.min(...enemies.map(({ id }) => enemyCodex(id).minAttackBeats ?? 0)) : 0;
  return {
    about: t("codex.about.time"),
    portraits: example && portraitsOf(example),
    stats: [
      [t("codex.anchorEvery"), anchor.everyBeats],
      [t("codex.anchorWarning"), anchor.warningBeats],
    ],
    columns: [
      t("codex.minion"),
      t("codex.deals"),
      t("codex.takes"),
      t(addsToRest ? "codex.addedRest" : "codex.attacksEvery"),
    ],
    rows: (["strong", "weak"] as const).map((kind) => {
      const { dealt, taken, everyBeats } = strength[kind];
      return {
        name: t(`names.strength.${kind}`),
        note: t(`codex.strengthNotes.${kind}`),
        cells: [percent(dealt), percent(taken), decimal(Math.max(minBeats, everyBeats))],
      };
    }),
  };
}

export const togetherEntry = ({ rules: { coop, hero } }: CodexContext): CodexEntry => ({
  about: t("codex.about.together"),
  portraits: [1, 2].map((seat) => ({ kind: "hero", phase: "past", seat })),
  stats: [[t("codex.hpPerHero"), `+${percent(coop.hpPerHero)}`]],
  columns: [t("codex.move")],
  rows: [
    {
      name: t("codex.revive"),
      note: t("codex.reviveNote", { beats: coop.reviveBeats, hp: percent(coop.reviveHp) }),
      cells: [],
    },
    { name: t("codex.unison"), note: t("codex.unisonNote", { damage: decimal(coop.unison * hero.attack) }), cells: [] },
  ],
});
