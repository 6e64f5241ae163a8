import type { Frame } from "../../client/frame.ts";
import { ABILITIES, MODES } from "../../content/catalog.ts";
import { AFFIXES, VARIANTS } from "../../content/enemies/chaser/figures.ts";
import { resolveRules } from "../../content/rules.ts";
import { BotRun } from "../../server/balance/bot-run.ts";
import { parseBotSpec } from "../../server/bots/spec.ts";
import { startRun } from "../../server/game.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import type { VisitView } from "../../shared/protocol/expedition.ts";
import { GRADES, HERO_ACTS, HERO_ATTACKS, STRENGTHS, type Mode, type Phase } from "../../shared/protocol/names.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { TempoMap } from "../../shared/time/tempo-map.ts";
import { msToTicks, tickToMs } from "../../shared/time/ticks.ts";

/** Scenes are sampled at 20 frames a second. */
const TICKS_PER_FRAME = 3;
export const FRAME_MS = tickToMs(TICKS_PER_FRAME);
const AFTER_THE_END_MS = 7000;
/** These parts of an enemy are large, and no client sees them. */
const SERVER_ONLY_KEYS = ["memory", "pastPositions", "pastSegments"];

export const AT_120_BPM = new TempoMap();

const usualRules = new Map<Mode, Rules>();

function rulesOf(mode: Mode): Rules {
  const rules = usualRules.get(mode) ?? resolveRules(mode, "normal", []);
  usualRules.set(mode, rules);
  return rules;
}

export function frameOf(
  view: WorldView,
  pictureMs: number,
  events: readonly GameEvent[] = [],
  tempo = AT_120_BPM,
): Frame {
  return {
    runKey: "scene",
    rules: rulesOf(view.mode),
    level: MODES.get(view.mode).level,
    tempo,
    view,
    events,
    pictureMs,
    countIn: Math.max(0, tempo.countInBeats - tempo.beatAt(pictureMs)),
    heroId: 1,
    seats: [],
    link: { roundTripMs: 0, grade: "good" },
  };
}

/** A one-bar first round, an upgrade step that hands out every ability, and a last round against a horde of 150 or more. */
export const LATE_ROUND = resolveRules("survival", "normal", [
  {
    survival: { rounds: 2, firstRoundBars: 1, lastRoundBars: 10, chasersPerBar: 40, mostAlive: 66 },
    coop: { numbersPerHero: 0.6 },
    hero: { hp: 5000 },
    enemies: {
      chaser: {
        hp: 600,
        ...Object.fromEntries([...VARIANTS.slice(1), ...AFFIXES].map((sort) => [sort, { fromRound: 1 }])),
      },
    },
    abilities: Object.fromEntries(ABILITIES.ids.map((ability) => [ability, { forced: 1 }])),
  },
]);

/** The Warden's fight, with heroes who survive it and shots so slow that 500 or more are in the air at once. */
export const WARDENS_FIGHT = resolveRules("expedition", "normal", [
  {
    expedition: { firstStep: 12, lastChapter: 1 },
    hero: { hp: 5000 },
    enemies: { warden: { hp: 9000 } },
    attacks: { rain: { speed: 50, range: 3000 }, volley: { darts: 24, speed: 50, range: 3000 } },
  },
]);

/** A whole run by bots, as the first hero's client would be given it. */
export function playedRun(
  mode: Mode,
  bot: string,
  party: number,
  rules = rulesOf(mode),
  tempo?: TempoMap,
  startGoal?: string,
): Frame[] {
  const events: GameEvent[] = [];
  const setup = { mode, rules, tempo: tempo?.tempo, startGoal, seed: 1, bot: parseBotSpec(bot), party, latencyMs: 0 };
  const run = new BotRun(setup, (event) => events.push(event));
  const { view } = run.simulation;
  const frames: Frame[] = [];
  for (let tick = 0; tick <= view.tick + msToTicks(AFTER_THE_END_MS); tick += TICKS_PER_FRAME) {
    while (view.tick < tick && !view.outcome) run.step();

    const json = JSON.stringify(view, (key, value: unknown) => (SERVER_ONLY_KEYS.includes(key) ? undefined : value));
    const frame = frameOf(JSON.parse(json) as WorldView, tickToMs(tick), events.splice(0), run.simulation.tempo);
    frames.push({ ...frame, rules });
  }
  return frames;
}

/** A world in which nothing happens, for hearing the music alone. */
export function stillWorld(mode: Mode, phase: Phase, groove: number): WorldView {
  const { view } = startRun({ mode, rules: rulesOf(mode), seed: 1, heroIds: [1, 2, 3, 4] });
  return { ...view, phase, enemies: [], heroes: view.heroes.map((hero) => ({ ...hero, groove })) };
}

export const withGateLocked = (view: WorldView, stateTick: number): WorldView => ({
  ...view,
  gate: { x: 0, state: "locked", stateTick, drawTick: stateTick },
});

export function inRound(view: WorldView, number: number, bars: number, tempo = AT_120_BPM): WorldView {
  const endTick = tempo.tickOf(tempo.countInBeats + bars * tempo.beatsPerBar);
  return { ...view, round: { number, startTick: tempo.tickOf(tempo.countInBeats), endTick } };
}

export const inVisit = (view: WorldView, changes: Partial<VisitView>): WorldView => ({
  ...view,
  visit: view.visit && { ...view.visit, ...changes },
});

/** The same world, with the party at the first stop of a chapter. */
export const inChapter = ({ room, ...view }: WorldView, chapter: number): WorldView => ({
  ...view,
  room: room && { ...room, path: [room.stops.findIndex((stop) => stop.chapter === chapter)] },
});

export function repeatedView(view: WorldView, seconds: number, tempo = AT_120_BPM): Frame[] {
  return Array.from({ length: msToTicks(seconds * 1000) / TICKS_PER_FRAME }, (_, index) => {
    const tick = index * TICKS_PER_FRAME;
    return frameOf({ ...view, tick }, tickToMs(tick), [], tempo);
  });
}

/** Far more than a fight can hold: on each beat, four heroes do everything, hit everything, are hit and go down. */
export function pileUp(view: WorldView, seconds: number, tempo = AT_120_BPM): Frame[] {
  return repeatedView(view, seconds, tempo).map((frame) => {
    const t = frame.pictureMs;
    const beat = tempo.beatOf(frame.view.tick);
    if (beat === tempo.beatOf(frame.view.tick - TICKS_PER_FRAME)) return frame;
    const hit = { type: "hit", t, damage: 1, interrupts: true, knockback: 0 } as const;
    const events = view.heroes.flatMap(({ id }): GameEvent[] => [
      ...GRADES.map((grade) => ({ type: "judge", t, id, action: "strike", grade, errorMs: 0 }) as const),
      ...HERO_ACTS.map((act) => ({ type: "act", t, id, act }) as const),
      ...STRENGTHS.flatMap((strength) =>
        HERO_ATTACKS.map((move) => ({ ...hit, source: id, target: 9, move, strength })),
      ),
      { ...hit, source: id, target: 9, move: "unison", strength: "boss" },
      { ...hit, source: 9, target: id, move: "thrust", strength: "boss" },
      { type: "death", t, id },
      { type: "gate", t, state: "locked" },
    ]);
    // Each beat puts different cues first, because only the first get a voice.
    const first = (7 * beat) % events.length;
    return { ...frame, events: [...events.slice(first), ...events.slice(0, first)] };
  });
}
