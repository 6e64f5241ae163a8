import { CATALOG } from "../../../content/catalog.ts";
import { cycleBeats, type AttackDefinition } from "../../../shared/content/attack.ts";
import { attacksOf, damageOfMove, type EnemyDefinition } from "../../../shared/content/enemy.ts";
import { PHASES, type Phase } from "../../../shared/protocol/names.ts";
import { attackRules, enemyRules, type Rules } from "../../../shared/rules/rules.ts";
import { damageDealtFactor, damageTakenFactor, strengthIn } from "../../../shared/rules/strength.ts";
import { enemyAbout, enemyName, moveAnswer, moveName } from "../../text/content.ts";
import { findMessage, t } from "../../text/text.ts";
import { decimal, percent } from "../base/format.ts";
import { NONE, type CodexContext, type CodexEntry, type CodexRow } from "./entry.ts";

const damageText = (rules: Rules, damage: number): string => decimal(damage * rules.threat.damage);

export const sharedAttackDamage = (rules: Rules, damage: number): string =>
  damageText(rules, damage * CATALOG.attackFactor(rules));

/** An enemy as it looks in each phase. */
export const portraitsOf = (enemy: EnemyDefinition): CodexEntry["portraits"] =>
  PHASES.map((phase) => {
    const strength = strengthIn(enemy, phase);
    const captions = [t(`names.phase.${phase}`), ...(strength === "boss" ? [] : [t(`names.strength.${strength}`)])];
    return { kind: enemy.id, phase, caption: captions.join(" · ") };
  });

const attackRow = (id: string, cells: string[]): CodexRow => ({
  name: moveName(id),
  note: t("codex.lookAndAnswer", { look: findMessage(`moves.${id}.look`) ?? "", answer: moveAnswer(id) }),
  attack: id,
  cells,
});

function strengthRows(enemy: EnemyDefinition, rules: Rules): CodexRow[] {
  const strengths = PHASES.map((phase) => (enemy.born === phase ? "strong" : "weak"));
  const row = (trait: "takes" | "tempo", cellOf: (strength: "strong" | "weak") => string): CodexRow => ({
    name: t(`codex.traits.${trait}.name`),
    note: t(`codex.traits.${trait}.note`),
    cells: strengths.map(cellOf),
  });
  return [
    row("takes", (strength) => percent(damageTakenFactor(rules, strength))),
    row("tempo", (strength) => decimal(rules.strength[strength].everyBeats)),
  ];
}

export function enemyEntry(enemy: EnemyDefinition, { rules }: CodexContext): CodexEntry {
  const { hp, speed, attack } = enemyRules(rules, enemy.id);
  const differsByPhase = enemy.born !== undefined || enemy.moves !== undefined;
  const cells = (cellOf: (phase: Phase) => string): string[] =>
    differsByPhase ? PHASES.map(cellOf) : [cellOf("past")];
  const ownRows = Object.keys(enemy.moves ?? {}).map((move) => ({
    name: moveName(move),
    note: moveAnswer(move),
    cells: cells((phase) => {
      const damage = damageOfMove(enemy, move, phase, rules);
      return damage === undefined ? NONE : damageText(rules, damage);
    }),
  }));
  const sharedRows = attacksOf(enemy).map((id) => {
    const damage = attack * attackRules(rules, id).damage;
    return attackRow(
      id,
      cells((phase) => sharedAttackDamage(rules, damage * damageDealtFactor(rules, strengthIn(enemy, phase)))),
    );
  });
  return {
    about: enemyAbout(enemy.id),
    portraits: portraitsOf(enemy),
    stats: [
      [t("codex.health"), decimal(hp * rules.threat.hp)],
      enemy.stages ? [t("codex.stages"), enemy.stages] : [t("codex.speed"), decimal(speed)],
    ],
    columns: differsByPhase
      ? [t("codex.damage"), ...PHASES.map((phase) => t(`names.phase.${phase}`))]
      : [t("codex.move"), t("codex.damage")],
    rows: [...ownRows, ...sharedRows, ...(enemy.born ? strengthRows(enemy, rules) : [])],
  };
}

/** The beats from one of an enemy's attacks to the next, as a range if its attacks differ in length. */
function attackInterval({ id, tactics }: EnemyDefinition, strength: "strong" | "weak", rules: Rules): string {
  const patterns = [...(tactics?.patterns ?? []), ...(tactics?.close ? [tactics.close] : [])];
  const beats = patterns.map((pattern) => cycleBeats(pattern, id, strength, rules, CATALOG));
  return [...new Set([Math.min(...beats), Math.max(...beats)])].map(decimal).join("–");
}

export const bestiaryEntry = (enemies: readonly EnemyDefinition[], { rules }: CodexContext): CodexEntry => ({
  about: t("codex.about.bestiary"),
  stats: [],
  columns: [
    t("codex.topics.bestiary"),
    t("names.strength.strong"),
    t("codex.health"),
    t("codex.attack"),
    t("codex.attackInterval"),
  ],
  rows: enemies.map((enemy) => {
    const { id, born } = enemy;
    const { hp, attack } = enemyRules(rules, id);
    return {
      name: enemyName(id),
      note: enemyAbout(id),
      portrait: { kind: id, phase: born ?? "past" },
      cells: [
        born ? t(`names.phase.${born}`) : NONE,
        decimal(hp * rules.threat.hp),
        sharedAttackDamage(rules, attack),
        `${attackInterval(enemy, "strong", rules)} / ${attackInterval(enemy, "weak", rules)}`,
      ],
    };
  }),
});

export const attacksEntry = (attacks: readonly AttackDefinition[], { rules }: CodexContext): CodexEntry => ({
  about: t("codex.about.attacks"),
  stats: [],
  columns: [t("codex.move"), t("codex.damage"), t("codex.speed"), t("codex.warning")],
  rows: attacks.map((attack) => {
    const own = attackRules(rules, attack.id);
    // A hazard has no maker, so its damage is a number and not a factor.
    const isAbsolute = attack.rules.damage.unit === "attack";
    return attackRow(attack.id, [
      isAbsolute ? sharedAttackDamage(rules, own.damage) : percent(own.damage),
      "speed" in own ? decimal(Number(own.speed)) : NONE,
      own.windUpBeats === undefined ? NONE : t("codex.beats", { count: own.windUpBeats }),
    ]);
  }),
});
