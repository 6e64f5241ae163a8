import type { Mode } from "../../shared/protocol/names.ts";
import { measureDodging } from "../net/dodging.ts";
import { measureLink } from "../net/link.ts";
import { spreadOverStages } from "../net/parties.ts";
import type { BenchSection } from "../section.ts";

const DODGING_ROOMS = 12;

/** The `link` section and then the `dodging` section, with their targets, in a level. `bpm` fixes its tempo. */
export function inLevel(mode: Mode, bpm?: number): BenchSection {
  const startOf = spreadOverStages(mode, DODGING_ROOMS);
  const scene = { name: "level1", place: `in ${mode}`, rooms: DODGING_ROOMS, rounds: 2, mode } as const;
  return {
    measure: async () => [
      ...(await measureLink(mode, bpm)),
      ...(await measureDodging({ ...scene, optionsOf: (room) => ({ bpm, ...startOf(room) }) })),
    ],
  };
}
