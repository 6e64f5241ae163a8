import { getMessageBytes, Protocol } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import type { GameEvent } from "../../shared/protocol/events.ts";
import { MAX_HEROES } from "../../shared/protocol/names.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { eventList } from "../../shared/protocol/wire/event-list.ts";
import { ListWriter, type Identified, type ListDelta } from "../../shared/protocol/wire/list-delta.ts";
import { PACKED_LISTS, type PackedKey } from "../../shared/protocol/wire/packed-lists.ts";
import { IdTable } from "../../shared/protocol/wire/packet.ts";
import { PATCH_TICKS } from "../../shared/protocol/wire/room-state.ts";
import { mapOf, node } from "../../shared/protocol/wire/schema-binding.ts";
import { heroNode, worldNode, type WorldFields } from "../../shared/protocol/wire/world-schema.ts";
import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import type { Figure } from "../section.ts";
import { FieldSurvey, SchemaList } from "./all-schema.ts";
import { installScene, SCENES, sceneRun, type RoomScene } from "./scenes.ts";

const LISTS = Object.entries(PACKED_LISTS) as unknown as [PackedKey, ListDelta<Identified>][];
/** Each part's least CPU time of these rounds is reported, since the engine's compiler and collector threads only add to it. */
const ROUNDS = 5;

/** Encodes one part of a patch, and returns its size in bytes. */
type Part = (world: WorldView, events: readonly GameEvent[]) => number;

/** Plays the scene with four bots, and calls back at each patch. `isCounted` is false while the scene fills. */
function play(scene: RoomScene, onPatch: (world: WorldView, events: GameEvent[], isCounted: boolean) => void): void {
  const events: GameEvent[] = [];
  const run = sceneRun(scene, (event) => events.push(event));
  const fromTick = scene === SCENES.level1 ? 0 : scene.warmUpSeconds * TICKS_PER_SECOND;
  while (!run.simulation.view.outcome && run.simulation.view.tick < fromTick + scene.seconds * TICKS_PER_SECOND) {
    for (let tick = 0; tick < PATCH_TICKS; tick++) run.step();
    onPatch(run.simulation.view, events.splice(0), run.simulation.view.tick > fromTick);
  }
}

function schemaFields(): Part {
  const heroes = mapOf(heroNode, ({ id }) => id);
  const root = node<{ heroes: WorldView["heroes"]; world: WorldFields }>("Root", { heroes, world: worldNode });
  const state = new root.Node();
  const [write, encoder] = [root.writer(state), new Encoder(state)];
  return (world) => {
    write({ heroes: world.heroes, world });
    const { length } = encoder.encode();
    encoder.discardChanges();
    return length;
  };
}

function partsFor(surveys: readonly FieldSurvey[]): Record<string, Part> {
  const packet = { bytes: new Uint8Array(1 << 20), offset: 0, idTable: new IdTable() };
  const sizeOf = (write: () => void): number => ((packet.offset = 0), write(), packet.offset);
  const writers = LISTS.map(([key, list]) => ({ key, writer: new ListWriter(list) }));
  const schemas = LISTS.map(([key, list], index) => ({
    key,
    list: new SchemaList(list, surveys[index] ?? new FieldSurvey()),
  }));
  return {
    "heroes and the rest, as schema": schemaFields(),
    "lists, packed": (world) => sizeOf(() => writers.forEach(({ key, writer }) => writer.write(packet, world[key]))),
    "lists, as schema": (world) => schemas.reduce((sum, { key, list }) => sum + list.patch(world[key]), 0),
    "events, packed": (_, events) => events.length && sizeOf(() => eventList.encode(packet, events)),
    "events, as a message": (_, events) => events.length && getMessageBytes.raw(Protocol.ROOM_DATA, 0, events).length,
  };
}

function measureScene(name: keyof typeof SCENES): Figure[] {
  const scene: RoomScene = SCENES[name];
  const uninstall = installScene(scene);
  const surveys = LISTS.map(() => new FieldSurvey());
  play(scene, (world) =>
    LISTS.forEach(([key, { record }], index) => {
      for (const item of world[key])
        surveys[index]?.note(Object.fromEntries(record.keys.map((field) => [field, item[field]])));
    }),
  );
  let seconds = 0;
  const rounds = Array.from({ length: ROUNDS }, () => {
    const totals = Object.entries(partsFor(surveys)).map(([label, part]) => ({ label, part, bytes: 0, cpuMs: 0 }));
    seconds = 0;
    play(scene, (world, events, isCounted) => {
      if (isCounted) seconds += PATCH_TICKS / TICKS_PER_SECOND;
      for (const total of totals) {
        const before = process.cpuUsage();
        const bytes = total.part(world, events);
        const { user, system } = process.cpuUsage(before);
        if (!isCounted) continue;
        total.bytes += bytes;
        total.cpuMs += (user + system) / 1000;
      }
    });
    return totals;
  });
  uninstall();
  const leastCpuMs = (index: number): number => Math.min(...rounds.map((totals) => totals[index]?.cpuMs ?? Infinity));
  return (rounds[0] ?? []).flatMap(({ label, bytes }, index) => [
    { name: `${name}, ${MAX_HEROES} heroes: ${label}`, value: bytes / seconds / 1000, unit: "kB/s" },
    { name: `${name}, ${MAX_HEROES} heroes: ${label}`, value: leastCpuMs(index) / seconds, unit: "ms/s" },
  ]);
}

/** What each part of a patch costs as the game sends it, and what the packed parts would cost by Colyseus's own means. */
export const measure = (): Promise<Figure[]> =>
  Promise.resolve((["horde", "barrage", "level1"] as const).flatMap(measureScene));
