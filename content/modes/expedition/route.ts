import type { StopView } from "../../../shared/protocol/expedition.ts";
import { Random } from "../../../shared/random.ts";
import { compound } from "../../../shared/rules/compound.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { ENEMIES } from "../../catalog.ts";
import { CHAPTERS, type Chapter, type StepPlan } from "./chapters.ts";
import { checkRoom } from "./check-room.ts";
import type { RoomLayout } from "./layout.ts";
import { enemiesOfRoom, ROOMS, type RoomDesign } from "./rooms.ts";

interface Step extends Omit<StepPlan, "library"> {
  /** From 1. */
  readonly chapter: number;
  readonly library: readonly RoomDesign[];
}

/** The steps of every chapter, one after another. */
export const STEPS: readonly Step[] = CHAPTERS.flatMap(({ steps }, index) =>
  steps.map((step) => ({
    ...step,
    chapter: index + 1,
    library: ROOMS.filter(({ library }) => library === step.library),
  })),
);

export const firstStepOf = (chapter: number): number => STEPS.findIndex((step) => step.chapter === chapter);
export const bossStepOf = (chapter: number): number => STEPS.findLastIndex((step) => step.chapter === chapter);

/** The part of the route that a run plays. */
export interface RouteSpan {
  /** The first step of its first chapter, the step at which the party starts, and its last boss's. */
  readonly first: number;
  readonly start: number;
  readonly last: number;
}

/** A hero who has skipped rooms lacks the build for a further chapter, so by default its run has none. */
export function spanOf({ expedition: { chapter, lastChapter, firstStep } }: Rules): RouteSpan {
  const first = firstStepOf(chapter);
  const usualLast = (firstStep > 0 ? STEPS[first + firstStep]?.chapter : undefined) ?? CHAPTERS.length;
  const last = bossStepOf(Math.max(chapter, lastChapter || usualLast));
  return { first, start: Math.min(first + firstStep, last), last };
}

/** The figures of a chapter, which counts from 1. */
export const chapterRules = (chapter: number, { expedition }: Rules): Rules["expedition"]["chapters"][Chapter["id"]] =>
  expedition.chapters[CHAPTERS[chapter - 1]?.id ?? "harbour"];

const layouts = new Map<string, RoomLayout>();

/** Each room is checked when it is first needed. */
export function layoutOf(template: string): RoomLayout {
  const known = layouts.get(template);
  if (known) return known;
  const design = ROOMS.find(({ name }) => name === template);
  if (!design) throw new Error(`No room is named ${template}`);
  const layout = checkRoom(design);
  layouts.set(template, layout);
  return layout;
}

const enemiesOf = (design: RoomDesign): StopView["enemies"] =>
  [...new Set(enemiesOfRoom(design))].sort((a, b) => ENEMIES.ids.indexOf(a) - ENEMIES.ids.indexOf(b));

/** No room is drawn twice. Each has its own lot, so adding one to a library leaves the others in their order. */
export function drawRoute(seed: number): StopView[] {
  const lotOf = ({ name }: RoomDesign): number => new Random(seed, `room ${name}`).next();
  const unused = new Set(ROOMS);
  return STEPS.flatMap(({ chapter, kind, library, width, isBranch = false }, step) =>
    library
      .filter((design) => unused.has(design))
      .sort((a, b) => lotOf(a) - lotOf(b))
      .slice(0, width)
      .map((design) => {
        unused.delete(design);
        const { name: template, boons = [] } = design;
        return { chapter, step, kind, template, isBranch, enemies: enemiesOf(design), boons };
      }),
  );
}

/** The stops that a room of this step has doors to: the next step's and, if that is a branch, those past it. */
export function stopsAfter(step: number, stops: readonly StopView[]): number[] {
  const furthest = step + (STEPS[step + 1]?.isBranch ? 2 : 1);
  return stops.flatMap((stop, index) => (stop.step > step && stop.step <= furthest ? [index] : []));
}

/** The fights of the main route from one step up to another, which is left out. */
export const fightsBetween = (from: number, to: number): number =>
  STEPS.slice(from, to).filter(({ kind, isBranch }) => !isBranch && kind !== "event" && kind !== "scenery").length;

/** The factors on enemies' figures at a step: its chapter's, which grow with each of its fights for all but its boss. */
export function toughnessAt(step: number, rules: Rules): Record<"hp" | "attack", number> {
  const { perFight } = rules.expedition;
  const { chapter = 1, kind } = STEPS[step] ?? {};
  const { hp, attack } = chapterRules(chapter, rules);
  const fights = kind === "boss" ? 0 : fightsBetween(firstStepOf(chapter), step);
  return { hp: hp * compound(perFight.hp, fights), attack: attack * compound(perFight.attack, fights) };
}
