import { RELEASE } from "../client/release.ts";
import { findCapacity } from "../hosting/capacity.ts";
import type { Figure } from "../section.ts";
import { loadRelease, THIS_BUILD } from "./builds.ts";

/** A full server takes a core, and its load most of another, so the builds take turns. */
export async function measure(): Promise<Figure[]> {
  const release = await findCapacity(await loadRelease(), "game");
  const now = await findCapacity(THIS_BUILD, "game");
  return [
    { name: `Four-hero Level 1 rooms held, ${RELEASE}`, value: release.rooms, unit: "rooms", atLeast: 1 },
    { name: "Four-hero Level 1 rooms held", value: now.rooms, unit: "rooms" },
    { name: `Rooms held, to ${RELEASE}`, value: now.rooms / release.rooms, unit: "×", atLeast: 1.5 },
    { name: `Server CPU for each room at that count, ${RELEASE}`, value: release.cpuMs, unit: "ms/s" },
    { name: "Server CPU for each room at that count", value: now.cpuMs, unit: "ms/s" },
    {
      name: "The load's own worst lag, at either count",
      value: Math.max(release.loadLagMs, now.loadLagMs),
      unit: "ms",
    },
  ];
}
