/**
 * Everything that a measured fight needs from the build that it runs in. In the release's folder, build-api.release.txt
 * takes this file's place, so the two must export the same names.
 */
import { CYCLES } from "../../content/enemies/warden/cycles.ts";
import type { Phrase } from "../../shared/content/attack.ts";
import type { VolleyView } from "../../shared/protocol/attacks.ts";

export { MAX_HEROES } from "../../shared/protocol/names.ts";
export { BotPlayer } from "../../tests/browser/support/bot-player.ts";
export { launchChromium, serveGame, visit } from "../../tests/browser/support/launch.ts";
export { button, openTitle, spectate, untilScreen } from "../../tests/browser/support/run.ts";
export { shotsOf } from "../net/scenes.ts";

export const isEnemyVolley = ({ damageSpec }: VolleyView): boolean => damageSpec !== undefined;

export const replaceWardenCycle = (cycle: readonly Phrase[]): unknown => Object.assign(CYCLES, [cycle]);
