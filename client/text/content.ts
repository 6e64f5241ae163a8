// The words of content, whose ids are known only at run time. A piece with no words goes by its id.
import type { Rules } from "../../shared/rules/rules.ts";
import { findRunMessage } from "./level-words.ts";
import { parsePrompt, type Hint } from "./prompt.ts";
import { findMessage } from "./text.ts";

export const modeName = (id: string): string => findMessage(`modes.${id}.name`) ?? id;
/** The same for the run on screen, whose level may be a user's file with the id of a built-in one. */
export const runModeName = (id: string): string => findRunMessage(`modes.${id}.name`) ?? id;
export const heroName = (id: string): string => findMessage(`heroes.${id}.name`) ?? id;
export const weaponName = (id: string): string => findMessage(`weapons.${id}.name`) ?? id;
export const enemyName = (id: string): string => findMessage(`enemies.${id}.name`) ?? id;
export const moveName = (id: string): string => findMessage(`moves.${id}.name`) ?? id;
export const abilityName = (id: string): string => findMessage(`abilities.${id}.name`) ?? id;
export const roomName = (id: string): string => findMessage(`rooms.${id}.name`) ?? id;

/** The story of an event or scenery room, and what a hero does at one of its altars and learns by it. */
export const roomTale = (id: string): string | undefined => findMessage(`rooms.${id}.tale`);
export const roomChoice = (id: string, boon: string, part: "act" | "outcome"): string | undefined =>
  findMessage(`rooms.${id}.choices.${boon}.${part}`);
export const chapterName = (chapter: number): string => findMessage(`modes.expedition.chapters.${chapter}.name`) ?? "";
export const chapterEnding = (chapter: number): string =>
  findMessage(`modes.expedition.chapters.${chapter}.finished`) ?? "";

export const enemyAbout = (id: string): string => findMessage(`enemies.${id}.about`) ?? "";

/** How to avoid an enemy's move. */
export const moveAnswer = (id: string): string => findMessage(`moves.${id}.answer`) ?? "";

/** What an ability does, with the numbers in force and in the wording of the mode. */
export const abilityAbout = (id: string, rules: Rules, mode: string | undefined): string =>
  findMessage(`abilities.${id}.about`, { ...rules.abilities[id], context: mode }) ?? "";

/** A variant, an affix or `champion`. */
export const variantName = (enemy: string, id: string): string => findMessage(`enemies.${enemy}.variants.${id}`) ?? id;

/** How an enemy that is neither strong nor weak fights in a phase. Empty if its words do not say. */
export const enemyStyle = (id: string, phase: string): string => findMessage(`enemies.${id}.style.${phase}`) ?? "";

/** The few words that the HUD shows for a goal. Empty if it has none. */
export const goalLabel = (mode: string, goal: string): string =>
  findRunMessage(`modes.${mode}.goals.${goal}.label`) ?? "";

/** Undefined for a goal that has no `task`. Its placeholders are paths of the rules, such as `{{anchor.energy}}`. */
export function goalHint(mode: string, goal: string, rules: Rules): Hint | undefined {
  const [title = "", task, why = ""] = ["title", "task", "why"].map((part) =>
    findRunMessage(`modes.${mode}.goals.${goal}.${part}`, { ...rules }),
  );
  return task === undefined ? undefined : { title, task: parsePrompt(task), why };
}

/** How to answer an attack. Undefined for a move that has no hint. */
export function moveHint(id: string): Hint | undefined {
  const task = findMessage(`moves.${id}.hint.task`);
  const why = findMessage(`moves.${id}.hint.why`) ?? "";
  return task === undefined ? undefined : { title: moveName(id), task: parsePrompt(task), why };
}

/** What a boon gives, and its price if it has one. */
export const boonTerms = (id: string, rules: Rules): { effect: string; price: string | undefined } => ({
  effect: findMessage(`modes.expedition.boons.${id}.effect`, { ...rules }) ?? "",
  price: findMessage(`modes.expedition.boons.${id}.price`, { ...rules }),
});
