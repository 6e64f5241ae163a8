import type { Level } from "../levels/level.ts";
import type { Definition } from "./definition.ts";

/** A place that a level can be set in. It changes only the picture, so all else about it is in its look. */
export interface SettingDefinition extends Omit<Definition, "rules"> {
  readonly view: Level["view"];
}

export const defineSetting = (setting: SettingDefinition): SettingDefinition => setting;
