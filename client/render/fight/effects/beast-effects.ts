import type { GameEvent } from "../../../../shared/protocol/events.ts";
import { isElite } from "../../../../shared/protocol/names.ts";
import type { BeastFigure } from "../beasts/beast-figure.ts";
import { throesMs } from "../beasts/remains.ts";
import { NO_TINT } from "../batch.ts";
import { noise } from "../easing.ts";
import type { FightScene } from "../scene.ts";
import { BURSTS } from "./bursts.ts";
import type { EffectSinks } from "./effect-sinks.ts";

/** A great one's body cracks this often while it shudders. */
const CRACK_MS = 110;

function showDeath(scene: FightScene, effects: EffectSinks, beast: BeastFigure): void {
  const { nowMs, palette, frame } = scene;
  const { look, kind, groundY } = beast;
  const { accent } = palette.era[frame.view.phase];
  const { height } = frame.rules.enemies[kind];
  const delayMs = throesMs(kind);
  beast.die(scene);
  effects.burst(BURSTS.death, look.x, look.chestY, 30 + height * 0.8, accent, 0, delayMs);
  effects.shake.add(nowMs + delayMs, 0, height / 15);
  if (kind !== "warden" && !isElite(kind)) return;
  for (let ms = 0; ms < delayMs; ms += CRACK_MS) {
    const [dx, dy] = [(noise(ms, 1) - 0.5) * height, (noise(ms, 2) - 0.65) * height];
    effects.burst(BURSTS.crack, look.x + dx, look.chestY + dy, height / 5, accent, 0, ms);
  }
  for (let ms = 0; ms <= delayMs; ms += 4 * CRACK_MS)
    effects.burst(BURSTS.rays, look.x, look.chestY, height * 2 + ms / 4, palette.anchor, 0, ms);
  for (let wave = 0; wave < 3; wave++)
    effects.burst(
      BURSTS.ring,
      look.x,
      look.chestY,
      height * (2.6 - wave * 0.6),
      palette.anchor,
      0,
      delayMs + wave * 120,
    );
  effects.burst(BURSTS.quake, look.x, groundY, height * 1.4, NO_TINT, 0, delayMs);
}

export function showBeastEvent(scene: FightScene, effects: EffectSinks, beast: BeastFigure, event: GameEvent): void {
  const { nowMs, palette, frame } = scene;
  const { look, kind, groundY } = beast;
  const { accent } = palette.era[beast.view.born ?? frame.view.phase];
  const { height } = frame.rules.enemies[kind];
  if (event.type === "death") showDeath(scene, effects, beast);
  else if (event.type === "spawn" && beast.view.state !== "dormant") {
    beast.bornMs = nowMs;
    beast.flash(nowMs);
    effects.burst(BURSTS.rise, look.x, groundY, 44, accent);
    if (!isElite(kind)) return;
    effects.burst(BURSTS.quake, look.x, groundY, 260, accent);
    effects.shake.add(nowMs, 0, 12);
  } else if (event.type === "state" && event.state === "cast") {
    effects.burst(BURSTS.death, look.x, look.headY + 30, 150, palette.anchor);
    effects.shake.add(nowMs, 0, 14);
  } else if (event.type === "attack" && event.move === "ring") {
    effects.burst(BURSTS.dust, look.x, groundY, height);
    effects.shake.add(nowMs, 0, height / 40);
  }
}
