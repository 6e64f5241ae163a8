import { defineAbilityCodex } from "../../../client/ui/codex/ability-codex.ts";
import definition from "./definition.ts";

export default defineAbilityCodex(definition, {
  preview({ trailBeats, damage }, { attack, speed, beatSeconds }) {
    // The side of the square whose area is that of a circle run with the whole trail.
    const side = (speed * trailBeats * beatSeconds) / (2 * Math.sqrt(Math.PI));
    return [0, (attack * damage * side) / 100];
  },
});
