import { jackBehavior } from "../jack-behavior.ts";
import definition from "./definition.ts";

export default jackBehavior(definition, { move: "pirouette", shape: "ring", beat: -1 });
