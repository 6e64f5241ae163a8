import type { WarningView } from "../../../shared/protocol/view.ts";
import type { Run } from "../state/run.ts";
import { nextId } from "../state/world.ts";

type SpawnPlace = Pick<WarningView, "kind" | "x" | "y"> & Partial<Pick<WarningView, "z" | "born" | "radius">>;

/** Marks where an enemy, or a group, will appear in so many beats. Returns the warning's id. */
export function addWarning({ world, tempo, content }: Run, place: SpawnPlace, beats: number): number {
  const { kind, x, y, z = 0, born = content.enemies.get(kind).born, radius = 0 } = place;
  const id = nextId(world);
  const spawnTick = tempo.tickAfter(world.tick, beats);
  world.warnings.push({ id, kind, born, x, y, z, radius, startTick: world.tick, spawnTick });
  return id;
}

/** Removes the warnings whose time has come, and returns them. The director spawns what each stood for. */
export function takeDueWarnings({ world }: Run): WarningView[] {
  const due = world.warnings.filter(({ spawnTick }) => spawnTick <= world.tick);
  if (due.length > 0) world.warnings = world.warnings.filter(({ spawnTick }) => spawnTick > world.tick);
  return due;
}
