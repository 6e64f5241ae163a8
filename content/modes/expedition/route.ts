import type { RoomKind, StopView } from "../../../shared/protocol/expedition.ts";
import { Random } from "../../../shared/random.ts";
import { compound } from "../../../shared/rules/compound.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { ENEMIES } from "../../catalog.ts";
import { checkRoom } from "./check-room.ts";
import type { RoomLayout } from "./layout.ts";
import { enemiesOfRoom, ROOMS, type RoomDesign } from "./rooms.ts";

interface Step {
  readonly kind: RoomKind;
  /** Rooms that are equally hard. */
  readonly library: readonly RoomDesign[];
  /** How many of them are offered side by side. */
  readonly width: number;
  readonly isBranch?: true;
}

const roomsOf = (name: string): RoomDesign[] => ROOMS.filter(({ library }) => library === name);

/**
 * The route is fixed, and only the rooms that fill it are drawn. Garrisons mix hounds and flyers with a turret, and
 * belfries add a bell. Branches have less cover and more grates. The boss's hall has no cover, so that each attack must
 * be met with its own answer.
 */
export const STEPS: readonly Step[] = [
  { kind: "minion", library: roomsOf("loneHounds"), width: 1 },
  { kind: "minion", library: roomsOf("packs"), width: 2 },
  { kind: "minion", library: roomsOf("flights"), width: 2 },
  { kind: "event", library: roomsOf("events"), width: 2 },
  { kind: "minion", library: roomsOf("garrisons"), width: 2 },
  { kind: "minion", library: roomsOf("branches"), width: 1, isBranch: true },
  { kind: "scenery", library: roomsOf("scenery"), width: 1 },
  { kind: "minion", library: roomsOf("belfries"), width: 2 },
  { kind: "minion", library: roomsOf("branches"), width: 1, isBranch: true },
  { kind: "event", library: roomsOf("events"), width: 2 },
  { kind: "elite", library: roomsOf("elites"), width: 2 },
  { kind: "scenery", library: roomsOf("scenery"), width: 1 },
  { kind: "boss", library: roomsOf("boss"), width: 1 },
];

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
  return STEPS.flatMap(({ kind, library, width, isBranch = false }, step) =>
    library
      .filter((design) => unused.has(design))
      .sort((a, b) => lotOf(a) - lotOf(b))
      .slice(0, width)
      .map((design) => {
        unused.delete(design);
        return { step, kind, template: design.name, isBranch, enemies: enemiesOf(design), boons: design.boons ?? [] };
      }),
  );
}

/** The stops that a room of this step has doors to: the next step's and, if that is a branch, those past it. */
export function stopsAfter(step: number, stops: readonly StopView[]): number[] {
  const furthest = step + (STEPS[step + 1]?.isBranch ? 2 : 1);
  return stops.flatMap((stop, index) => (stop.step > step && stop.step <= furthest ? [index] : []));
}

/** The fights of the main route before this step, leaving out the boss's. */
export const fightsBefore = (step: number): number =>
  STEPS.slice(0, step).filter(({ kind, isBranch }) => !isBranch && (kind === "minion" || kind === "elite")).length;

/** The factors on enemies' figures at a step. They grow with each fight before it, but the boss's figures are its own. */
export function toughnessAt(step: number, { expedition: { perFight } }: Rules): Record<"hp" | "attack", number> {
  const fights = STEPS[step]?.kind === "boss" ? 0 : fightsBefore(step);
  return { hp: compound(perFight.hp, fights), attack: compound(perFight.attack, fights) };
}
