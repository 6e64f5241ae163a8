import { CameraShake } from "../../../../client/render/fight/effects/camera-shake.ts";
import { FightRenderer } from "../../../../client/render/fight/fight-renderer.ts";
import { paletteFor } from "../../../../client/render/palette.ts";
import { BotRun } from "../../../../server/balance/bot-run.ts";
import { parseBotSpec } from "../../../../server/bots/spec.ts";
import { BEAT_MS, LONG_AGO, NEVER, tickToMs } from "../../../../shared/time/ticks.ts";
import { resolveRules } from "../../../../content/rules.ts";

export const rules = resolveRules("level1", "normal");
const OPTIONS = {
  quality: "high",
  reducedShake: false,
  reducedFlash: false,
  colourBlind: false,
  hud: true,
  signScale: 1,
};

const botRun = ({ party = 1, seed = 1, bot = "average", mode = "level1", tuning = {} } = {}, onEvent = undefined) => {
  const runRules = resolveRules(mode, "normal", [tuning]);
  return {
    rules: runRules,
    run: new BotRun({ mode, rules: runRules, seed, bot: parseBotSpec(bot), party, latencyMs: 0 }, onEvent),
  };
};

const start = botRun().run.simulation.view;
export const heroWith = (changes = {}) => ({
  ...start.heroes[0],
  x: 2000,
  faceX: 1,
  tick: 300,
  graceTick: LONG_AGO,
  ...changes,
});
export const enemyWith = (changes = {}) => ({
  ...start.enemies.find(({ kind }) => kind === "melee"),
  id: 9,
  x: 2100,
  faceX: -1,
  ...changes,
});
export const viewWith = (changes = {}) => ({ ...start, tick: 300, heroes: [heroWith()], enemies: [], ...changes });
export const hitboxWith = (changes = {}) => ({
  ...{ id: 20, source: 9, move: "swing", strength: "strong", shape: "box", x: 2100, y: 560, dirX: -1, dirY: 0 },
  ...{ reach: 140, halfWidth: 50, height: 240, startTick: 300, landTick: 330, cancelTick: NEVER },
  ...changes,
});

/** A scene whose brushes and pen only keep a list of what they were asked for. */
export function sceneOf(view, { options = {}, nowMs = tickToMs(view.tick), elapsedMs = 0, ...frame } = {}) {
  const sprites = [];
  const texts = [];
  const batch = {
    draw(shape, x, y, angle, scaleX, scaleY, tint, alpha) {
      if (!(alpha <= 0)) sprites.push({ shape, x, y, angle, scaleX, scaleY, tint, alpha });
    },
  };
  const labels = {
    write: (text, kind, x, y, scale, tint, alpha) => alpha <= 0 || texts.push({ text, kind, x, y, scale, tint, alpha }),
    widthOf: (text) => text.length * 8,
  };
  return {
    frame: { runKey: "run", rules, view, events: [], pictureMs: nowMs, countIn: 0, heroId: 1, seats: [], ...frame },
    options: { ...OPTIONS, ...options },
    palette: paletteFor(options.colourBlind ?? false),
    beat: nowMs / BEAT_MS,
    ...{ nowMs, elapsedMs, backdrop: batch, batch, above: batch, overlay: batch, labels, sprites, texts },
  };
}

/** Draws frame after frame, and returns what each one held. */
export function renderer(always = {}) {
  const shake = new CameraShake();
  const show = new FightRenderer(shake);
  let lastMs;
  return (view, extra = {}) => {
    const nowMs = extra.nowMs ?? tickToMs(view.tick);
    const scene = sceneOf(view, { ...always, ...extra, nowMs, elapsedMs: nowMs - (lastMs ?? nowMs) });
    lastMs = nowMs;
    show.draw(scene);
    return { ...scene, shake: { x: shake.x, y: shake.y } };
  };
}

/** Every `step`th tick of a run played by bots, as it is drawn. */
export function* renderedRun(setup, always = {}, step = 3) {
  let events = [];
  const { run, rules: runRules } = botRun(setup, (event) => events.push(event));
  const draw = renderer({ ...always, rules: runRules });
  const { view } = run.simulation;
  while (!view.outcome) {
    for (let tick = 0; tick < step && !view.outcome; tick++) run.step();
    yield draw(view, { events });
    events = [];
  }
}

/** In square px. Drawing in software costs by area, clear or not. */
export const areaOf = ({ shape, scaleX, scaleY }) =>
  Math.abs((shape.right - shape.left) * scaleX * (shape.bottom - shape.top) * scaleY);
