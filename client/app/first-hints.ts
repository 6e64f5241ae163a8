import { signal } from "@preact/signals";
import { msToTicks } from "../../shared/time/ticks.ts";
import { isStanding } from "../../shared/hero/status.ts";
import { EXPEDITION_GOALS, EXPEDITION_MOVES, type ExpeditionMove } from "../../shared/protocol/names.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import type { Frame } from "../frame.ts";
import { changeSettings, settings } from "../settings/settings.ts";

export type HintId = ExpeditionMove | (typeof EXPEDITION_GOALS)[number];

/** A hint that has been up this long counts as read, and gives way to the next. */
const READ_TICKS = msToTicks(3000);
const LONGEST_TICKS = msToTicks(8000);

export const isAttack = (id: HintId): id is ExpeditionMove => EXPEDITION_MOVES.some((move) => move === id);

/** What the room has to teach just now, most urgent first. */
function hintsIn({ enemies, hitboxes, volleys, seekers, pickups, goal }: WorldView): HintId[] {
  const moves = new Set<string>([
    ...enemies.map(({ act }) => act),
    ...[...hitboxes, ...volleys].map(({ move }) => move),
  ]);
  if (seekers.length > 0) moves.add("seeker");
  return [
    ...EXPEDITION_MOVES.filter((move) => moves.has(move)),
    ...(pickups.some(({ kind }) => kind === "shard") ? (["collect"] as const) : []),
    ...EXPEDITION_GOALS.filter((id) => id === goal.id && id !== "collect"),
  ];
}

/** Expedition explains each thing once, when the player first meets it. */
export const firstHint = signal<HintId>();
let sinceTick = 0;

export function updateFirstHint(frame: Frame | undefined): void {
  const { hints, hintsRead } = settings.peek();
  const hero = frame?.view.heroes.find(({ id }) => id === frame.heroId);
  if (!hints || !frame?.view.room || !hero || !isStanding(hero) || frame.countIn > 0 || frame.view.upgradeStep) {
    firstHint.value = undefined;
    return;
  }
  const { view } = frame;
  const shown = firstHint.peek();
  const present = hintsIn(view);
  const next = present.find((id) => !hintsRead.includes(id));
  const age = view.tick - sinceTick;
  if (shown && age >= READ_TICKS && !hintsRead.includes(shown))
    return changeSettings({ hintsRead: [...hintsRead, shown] });
  // An attack may be over before its hint is read. A goal's hint goes with the goal, or for something more urgent.
  const isAttackUnread = shown && isAttack(shown) && age < READ_TICKS;
  const lingers = shown && !next && age < LONGEST_TICKS && (isAttack(shown) || present.includes(shown));
  if (isAttackUnread || lingers || next === shown) return;
  firstHint.value = next;
  sinceTick = view.tick;
}
