import type { Overlay } from "./rules.ts";
import { ReadOnlyRule, Rule, type RuleGroup } from "./spec.ts";

/** A group's defaults, with each overlay laid over them in turn. Keys that the group lacks are ignored. */
export function applyOverlays(group: RuleGroup, overlays: readonly Overlay[]): Overlay {
  return Object.fromEntries(
    Object.entries(group).map(([key, spec]) => {
      if (spec instanceof ReadOnlyRule) return [key, spec.value];
      const given = overlays.map((overlay) => overlay[key]).filter((value) => value !== undefined);
      return [key, spec instanceof Rule ? (given.at(-1) ?? spec.value) : applyOverlays(spec, given as Overlay[])];
    }),
  );
}
