// The Codex's pages that every mode has.
import { ENEMIES } from "../../../content/catalog.ts";
import { GRADES } from "../../../shared/protocol/names.ts";
import { bpmOf } from "../../../shared/time/bpm.ts";
import { t } from "../../text/text.ts";
import { decimal, percent } from "../base/format.ts";
import { enemyCodex } from "./codexes.ts";
import { portraitsOf } from "./enemy-entries.ts";
import type { CodexContext, CodexEntry } from "./entry.ts";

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
