import type { Renderer } from "pixi.js";
import { viewHalfWidth } from "../../shared/space/geometry.ts";
import type { Frame } from "../frame.ts";
import { ArenaEnvironment } from "./arena/arena-environment.ts";
import { enemyInfo } from "./enemy-info.ts";
import type { Environment } from "./environment.ts";
import type { WidgetFactory } from "./hud/widgets.ts";
import { landmarksOf, placesOf, settingOf } from "./level-info.ts";
import { settingLook } from "./looks.ts";
import { LaneEnvironment } from "./scenery/lane-environment.ts";

/** One is for the run, and one for the demo behind the menus. */
const KEPT = 2;

/** What a lane's scenery is laid out by. */
function layoutKeyOf(frame: Frame): string {
  const sleepers = placesOf(frame).sleepers.map((sleeper) => [sleeper, enemyInfo(frame, sleeper.kind).height]);
  return JSON.stringify([landmarksOf(frame), sleepers, viewHalfWidth(frame.rules)]);
}

/** Builds an environment when it is first played in, and frees all but the latest few. */
export class Environments {
  /** The most recently used comes last. */
  private readonly built = new Map<string, Environment>();

  /** `sharpness` is the texels to bake for each px. */
  constructor(
    private readonly renderer: Renderer,
    private readonly sharpness: number,
    private readonly widgets: WidgetFactory,
  ) {}

  of(frame: Frame): Environment {
    const { renderer, sharpness, built } = this;
    const look = settingLook(frame);
    const key = `${settingOf(frame)} ${look.view === "side" ? layoutKeyOf(frame) : ""}`;
    const environment =
      built.get(key) ??
      (look.view === "side"
        ? new LaneEnvironment(look, renderer, frame, sharpness)
        : new ArenaEnvironment(look, renderer, sharpness, this.widgets));
    built.delete(key);
    built.set(key, environment);
    for (const [oldest, unused] of built) {
      if (built.size <= KEPT) break;
      built.delete(oldest);
      unused.destroy();
    }
    return environment;
  }
}
