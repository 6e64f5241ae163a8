import type { RoomKind, StopView } from "../../../../shared/protocol/expedition.ts";
import { EXPEDITION_KINDS } from "../../../../shared/protocol/names.ts";
import { Random } from "../../../../shared/random.ts";
import { compound } from "../../../../shared/rules/compound.ts";
import type { Rules } from "../../../../shared/rules/rules.ts";
import type { Toughness } from "../../enemies/performers/lesser.ts";
import { checkRoom } from "./check-room.ts";
import type { Layout, RoomDesign } from "./layout.ts";
import { BELFRIES, BRANCHES, GARRISONS } from "./rooms/mixed.ts";
import { FLIGHTS, LONE_HOUNDS, PACKS } from "./rooms/opening.ts";
import { EVENTS, SCENERY } from "./rooms/quiet.ts";
import { ELITES, WARDENS_HALL } from "./rooms/trials.ts";

interface Step {
  readonly kind: RoomKind;
  /** Rooms that are equally hard. */
  readonly library: readonly RoomDesign[];
  /** How many of them are offered side by side. */
  readonly width: number;
  readonly isBranch?: true;
}

/** The route is fixed. Only which rooms fill it is drawn. */
export const STEPS: readonly Step[] = [
  { kind: "minion", library: LONE_HOUNDS, width: 1 },
  { kind: "minion", library: PACKS, width: 2 },
  { kind: "minion", library: FLIGHTS, width: 2 },
  { kind: "event", library: EVENTS, width: 2 },
  { kind: "minion", library: GARRISONS, width: 2 },
  { kind: "minion", library: BRANCHES, width: 1, isBranch: true },
  { kind: "scenery", library: SCENERY, width: 1 },
  { kind: "minion", library: BELFRIES, width: 2 },
  { kind: "minion", library: BRANCHES, width: 1, isBranch: true },
  { kind: "event", library: EVENTS, width: 2 },
  { kind: "elite", library: ELITES, width: 2 },
  { kind: "scenery", library: SCENERY, width: 1 },
  { kind: "boss", library: [WARDENS_HALL], width: 1 },
];

export const ROOMS: readonly RoomDesign[] = [...new Set(STEPS.flatMap(({ library }) => library))];

const layouts = new Map<string, Layout>();

/** Each room is checked when it is first needed. */
export function layoutOf(template: string): Layout {
  const design = ROOMS.find(({ name }) => name === template);
  if (!design) throw new Error(`No room is named ${template}`);
  const layout = layouts.get(template) ?? checkRoom(design);
  layouts.set(template, layout);
  return layout;
}

function enemiesOf({ standing = {}, batches = [] }: RoomDesign): StopView["enemies"] {
  const kinds = [standing, ...batches].flatMap((cast) => Object.values(cast));
  return EXPEDITION_KINDS.filter((kind) => kinds.includes(kind));
}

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

/** The fights of the main route before this step, leaving out the Warden's. */
export const fightsBefore = (step: number): number =>
  STEPS.slice(0, step).filter(({ kind, isBranch }) => !isBranch && (kind === "minion" || kind === "elite")).length;

/** Lesser enemies gain on each fight before. The Warden's figures are its own. */
export function toughnessAt(step: number, { expedition: { perFight } }: Rules): Toughness {
  const fights = STEPS[step]?.kind === "boss" ? 0 : fightsBefore(step);
  return { hp: compound(perFight.hp, fights), attack: compound(perFight.attack, fights) };
}
