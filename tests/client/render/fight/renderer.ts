import "../../all-content.ts";
import { enemyKindsOf } from "../../../../client/render/enemy-info.ts";
import { bornOf } from "../../../../client/render/enemy-rank.ts";
import { attackLooksOf } from "../../../../client/render/fight/run-looks.ts";
import { loadoutsIn } from "../../../../client/render/fight/loadouts.ts";
import { atlasShapes } from "../../../../client/render/fight/atlas/contents.ts";
import { CameraShake } from "../../../../client/render/fight/effects/camera-shake.ts";
import { FightRenderer } from "../../../../client/render/fight/fight-renderer.ts";
import { coverArtOf, enemyLook, heroLook, LOOKS, weaponLook } from "../../../../client/render/looks.ts";
import { paletteFor } from "../../../../client/render/palette.ts";
import { resolveRules } from "../../../../content/rules.ts";
import { BotRun } from "../../../../server/balance/bot-run.ts";
import { parseBotSpec } from "../../../../server/bots/spec.ts";
import { TempoMap } from "../../../../shared/time/tempo-map.ts";
import { LONG_AGO, NEVER, tickToMs } from "../../../../shared/time/ticks.ts";

export const rules = resolveRules("level1", "normal");
const OPTIONS = {
  quality: "high",
  reducedShake: false,
  reducedFlash: false,
  colourBlind: false,
  hud: true,
  signScale: 1,
  isPhone: false,
  clearTop: -Infinity,
  clearBottom: Infinity,
};

function botRun(
  { party = 1, seed = 1, bot = "average", mode = "level1", tuning = {}, ...setup } = {},
  onEvent = undefined,
) {
  const runRules = resolveRules(setup.level ?? mode, "normal", [tuning]);
  return new BotRun({ ...setup, mode, rules: runRules, seed, bot: parseBotSpec(bot), party, latencyMs: 0 }, onEvent);
}

const start = botRun().simulation.view;
export const heroWith = (changes = {}) => ({
  ...start.heroes[0],
  x: 2000,
  faceX: 1,
  tick: 300,
  graceTick: LONG_AGO,
  ...changes,
});
export function enemyWith(changes = {}) {
  const melee = start.enemies.find(({ kind }) => kind === "melee");
  const { radius, height } = rules.enemies[changes.kind] ?? melee;
  const born = changes.kind ? bornOf(changes.kind) : melee.born;
  return { ...melee, id: 9, x: 2100, faceX: -1, radius, height, born, ...changes };
}
export const viewWith = (changes = {}) => ({
  ...start,
  tick: 300,
  gate: undefined,
  heroes: [heroWith()],
  enemies: [],
  ...changes,
});
export const hitboxWith = (changes = {}) => ({
  ...{ id: 20, source: 9, move: "swing", strength: "strong", shape: "box", x: 2100, y: 560, dirX: -1, dirY: 0 },
  ...{ reach: 140, halfWidth: 50, height: 240, startTick: 300, landTick: 330, cancelTick: NEVER },
  ...changes,
});

/** A scene whose batches only keep a list of what they were given. */
export function sceneOf(
  view,
  { options = {}, nowMs = tickToMs(view.tick), elapsedMs = 0, tempo = new TempoMap(), ...frame } = {},
) {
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
    frame: {
      runKey: "run",
      rules,
      tempo,
      view,
      events: [],
      pictureMs: nowMs,
      countIn: 0,
      heroId: 1,
      seats: [],
      ...frame,
    },
    options: { ...OPTIONS, ...options },
    palette: paletteFor(options.colourBlind ?? false),
    beat: tempo.beatAt(nowMs),
    ...{ nowMs, elapsedMs, backdrop: batch, batch, above: batch, overlay: batch, labels, sprites, texts },
  };
}

/** Draws frame after frame, and returns what each one held. */
export function renderer(always = {}) {
  const shake = new CameraShake();
  const fight = new FightRenderer(shake);
  let lastMs;
  return (view, extra = {}) => {
    const nowMs = extra.nowMs ?? tickToMs(view.tick);
    const scene = sceneOf(view, { ...always, ...extra, nowMs, elapsedMs: nowMs - (lastMs ?? nowMs) });
    lastMs = nowMs;
    fight.draw(scene);
    return { ...scene, shake: { x: shake.x, y: shake.y } };
  };
}

/** Every `step`th tick of a run played by bots, as it is drawn. */
export function* renderedRun(setup, always = {}, step = 3) {
  let events = [];
  const run = botRun(setup, (event) => events.push(event));
  const { view, tempo, spec } = run.simulation;
  const draw = renderer({ ...always, tempo, rules: spec.rules, level: spec.level });
  while (!view.outcome) {
    for (let tick = 0; tick < step && !view.outcome; tick++) run.step();
    yield draw(view, { events });
    events = [];
  }
}

/** In square px. Drawing in software costs by area, clear or not. */
export const areaOf = ({ shape, scaleX, scaleY }) =>
  Math.abs((shape.right - shape.left) * scaleX * (shape.bottom - shape.top) * scaleY);

/** The shapes in the atlas of this frame's run. */
export const atlasOf = (frame) =>
  new Set(
    atlasShapes(enemyKindsOf(frame).map(enemyLook), frame.view.room && coverArtOf(frame), attackLooksOf(frame), {
      heroes: loadoutsIn(frame.view).heroes.map(heroLook),
      weapons: loadoutsIn(frame.view).weapons.map(weaponLook),
    }),
  );

/** The shapes of all content, whichever run it belongs to. */
export const EVERY_SHAPE = atlasShapes([...LOOKS.enemies.values()], undefined, undefined, {
  heroes: [...LOOKS.heroes.values()],
  weapons: [...LOOKS.weapons.values()],
});

export const signOf = (move) => LOOKS.attacks.get(move).sign;

/** The default hero's skins. */
export const HERO_SKINS = heroLook("wanderer").skins(weaponLook("burst").gun);

/** Whether a sprite is in the atlas, and has a position, a colour and an opacity. */
export const isSound = ({ shape, x, y, angle, scaleX, scaleY, tint, alpha }, atlas) =>
  atlas.has(shape) && Number.isFinite(x + y + angle + scaleX + scaleY + alpha) && (tint & 0xffffff) === tint;
