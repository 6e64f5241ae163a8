import { signal } from "@preact/signals";
import { ATTACKS } from "../../content/catalog.ts";
import { msToTicks } from "../../shared/time/ticks.ts";
import { isStanding } from "../../shared/hero/status.ts";
import type { Terrain } from "../../shared/protocol/space.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { isLane } from "../../shared/space/terrain.ts";
import type { Frame } from "../frame.ts";
import { changeSettings, settings } from "../settings/settings.ts";
import { moveHint } from "../text/content.ts";

/** A hint that has been up this long counts as read, and gives way to the next. */
const READ_TICKS = msToTicks(3000);
const LONGEST_TICKS = msToTicks(8000);

/** A hint's id is that of a shared attack, or of a goal of a mode with rooms. */
export const isAttack = (id: string): boolean => ATTACKS.find(id) !== undefined;

/** The hints for enemies' attacks tell a hero to go round them, which a lane has no room for. */
const hasHint = (id: string, terrain: Terrain): boolean =>
  moveHint(id) !== undefined && (!isLane(terrain) || ATTACKS.get(id).isHazard === true);

/** The hints that apply just now, most urgent first. Outside rooms, a goal is explained each time that it starts. */
function hintsIn({ enemies, hitboxes, volleys, seekers, pickups, goal, room, terrain }: WorldView): string[] {
  const moves = new Set([
    ...enemies.map(({ act }) => act),
    ...[...hitboxes, ...volleys, ...seekers].map(({ move }) => move),
  ]);
  const attacks = ATTACKS.ids.filter((id) => moves.has(id) && hasHint(id, terrain));
  if (!room) return attacks;
  const hasShards = pickups.some(({ kind }) => kind === "shard");
  return [...attacks, ...(hasShards ? ["collect"] : []), ...(goal.id === "collect" ? [] : [goal.id])];
}

/** The hint for an attack or a room's goal that the player is meeting for the first time. */
export const firstHint = signal<string>();
let sinceTick = 0;

export function updateFirstHint(frame: Frame | undefined): void {
  const { hints, hintsRead } = settings.peek();
  const hero = frame?.view.heroes.find(({ id }) => id === frame.heroId);
  if (!hints || !frame || !hero || !isStanding(hero) || frame.countIn > 0 || frame.view.upgradeStep) {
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
