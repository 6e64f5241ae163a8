import { ATTACKS, ENEMIES, HEROES } from "../../../content/catalog.ts";
import { attacksOf } from "../../../shared/content/enemy.ts";
import type { ModeDefinition } from "../../../shared/content/mode.ts";
import { placeName } from "../../text/campaign.ts";
import { enemyName, heroName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { enemyCodex, modeCodex } from "./codexes.ts";
import { attacksEntry, bestiaryEntry, enemyEntry } from "./enemy-entries.ts";
import type { CodexTopic } from "./entry.ts";
import { abilitiesEntry, attributesEntry } from "./growth-entries.ts";
import { levelEntry } from "./level-entry.ts";
import { beatEntry, heroEntry, timeEntry, togetherEntry } from "./rule-entries.ts";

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

/** The pages of a mode's Codex, in the order of their tabs. */
export const topicsOf = (mode: ModeDefinition): CodexTopic[] => [
  ...levelTopics(mode),
  ...HEROES.ids.map((id): CodexTopic => ({
    id: `heroes.${id}`,
    title: heroName(id),
    entry: (context) => heroEntry(id, context),
  })),
  ...enemyTopics(mode),
  ...(modeCodex(mode.id).topics?.() ?? []),
  ...(mode.hasGrowth ? [topic("attributes", attributesEntry), topic("abilities", abilitiesEntry)] : []),
  topic("beat", beatEntry),
  topic("time", timeEntry),
  topic("together", togetherEntry),
];
