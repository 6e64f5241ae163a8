import { markHazard } from "../../../../server/sim/combat/hazard-attacks.ts";
import type { Run } from "../../../../server/sim/state/run.ts";
import geyser from "../../../attacks/geyser/definition.ts";

/** Called on each beat of a fight. */
export function addGeysers(run: Run, beat: number): void {
  const landBeat = beat + geyser.rulesIn(run.rules).windUpBeats;
  for (const grate of run.world.room?.hazards ?? [])
    if (run.tempo.barAt(landBeat).beat === grate.beat)
      markHazard(run, geyser.id, { z: 0, dirX: 1, ...grate }, landBeat);
}
