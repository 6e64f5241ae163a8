import { jackBehavior } from "../jack-behavior.ts";
import definition from "./definition.ts";

export default jackBehavior(definition, { move: "hammerFall", shape: "box", beat: 0 });
