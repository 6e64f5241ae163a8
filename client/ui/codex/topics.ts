import { ATTACKS, ENEMIES, HEROES, WEAPONS } from "../../../content/catalog.ts";
import type { LoadoutPart } from "../../../content/lessons.ts";
import { attacksOf } from "../../../shared/content/enemy.ts";
import type { ModeDefinition } from "../../../shared/content/mode.ts";
import { placeName } from "../../text/campaign.ts";
import { pickableName } from "../../text/choices.ts";
import { enemyName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { enemyCodex, modeCodex } from "./codexes.ts";
import { attacksEntry, bestiaryEntry, enemyEntry } from "./enemy-entries.ts";
import type { CodexTopic } from "./entry.ts";
import { abilitiesEntry, attributesEntry } from "./growth-entries.ts";
import { levelEntry } from "./level-entry.ts";
import { heroEntry, weaponEntry } from "./loadout-entries.ts";
import { beatEntry, timeEntry, togetherEntry } from "./rule-entries.ts";

const topic = (
  id: "bestiary" | "attacks" | "attributes" | "abilities" | "beat" | "time" | "together",
  entry: CodexTopic["entry"],
): CodexTopic => ({ id, title: t(`codex.topics.${id}`), entry });

/** Enemies with `tactics` share one table, and every other enemy has a page. */
function enemyTopics(mode: ModeDefinition): CodexTopic[] {
  const enemies = ENEMIES.all.filter(({ id }) => mode.enemies.includes(id));
  const tabled = enemies.filter(({ tactics }) => tactics);
  const made = [...enemies.flatMap(attacksOf), ...mode.hazards];
  const attacks = ATTACKS.all.filter(({ id }) => made.includes(id));
  const bestiary = topic("bestiary", (context) => {
    const entry = bestiaryEntry(tabled, context);
    return (
      modeCodex(mode.id).amendBestiary?.(
        entry,
        context,
        tabled.map(({ id }) => id),
      ) ?? entry
    );
  });
  const pages = enemies
    .filter(({ tactics }) => !tactics)
    .map((enemy): CodexTopic => ({
      id: `enemies.${enemy.id}`,
      title: enemyName(enemy.id),
      entry(context) {
        const entry = enemyEntry(enemy, context);
        return enemyCodex(enemy.id).amend?.(entry, context) ?? entry;
      },
    }));
  return [
    ...(tabled.length > 0 ? [bestiary] : []),
    ...(attacks.length > 0 ? [topic("attacks", (context) => attacksEntry(attacks, context))] : []),
    ...pages,
  ];
}

const levelTopics = ({ level }: ModeDefinition): CodexTopic[] =>
  level ? [{ id: "level", title: placeName(level.id), entry: (context) => levelEntry(level, context) }] : [];

export const topicIdOf = ({ type, id }: LoadoutPart): string => `${type === "hero" ? "heroes" : "weapons"}.${id}`;

const partTopic = (part: LoadoutPart): CodexTopic => ({
  id: topicIdOf(part),
  title: pickableName(part),
  part,
  entry: (context) => (part.type === "hero" ? heroEntry : weaponEntry)(part.id, context),
});

/** The pages of a mode's Codex, in the order of their tabs. */
export const topicsOf = (mode: ModeDefinition): CodexTopic[] => [
  ...levelTopics(mode),
  ...HEROES.ids.map((id) => partTopic({ type: "hero", id })),
  ...WEAPONS.ids.map((id) => partTopic({ type: "weapon", id })),
  ...enemyTopics(mode),
  ...(modeCodex(mode.id).topics?.() ?? []),
  ...(mode.hasGrowth ? [topic("attributes", attributesEntry), topic("abilities", abilitiesEntry)] : []),
  topic("beat", beatEntry),
  topic("time", timeEntry),
  topic("together", togetherEntry),
];
