import catalogues from "../../generated/locales/game.ts";
import { loadFonts } from "../../client/app/fonts.ts";
import type { Frame } from "../../client/frame.ts";
import { loadModules, modulesOfLoadouts, modulesOfRun } from "../../client/on-demand.ts";
import { loadoutsIn } from "../../client/render/fight/loadouts.ts";
import { createCanvas } from "../../client/render/paths.ts";
import { createStage, type Stage } from "../../client/render/stage.ts";
import { runLevel } from "../../client/text/level-words.ts";
import { loadMessages } from "../../client/text/text.ts";
import type { Phase } from "../../shared/protocol/names.ts";
import type { RunSpec } from "../../shared/protocol/run-spec.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { TempoMap } from "../../shared/time/tempo-map.ts";
import { LONG_AGO, tickToMs } from "../../shared/time/ticks.ts";
import type { Moment } from "./moments.ts";

// This runs in the browser. It draws with the game's own stage, and has no frame loop.

/** The stage's clock jumps this far between pictures, so that whatever eases has arrived. In ms. */
const SETTLE_MS = 10_000;
/** The width of a picture on a contact sheet, in px. */
const THUMBNAIL = 640;

export interface ShotJob {
  readonly spec: RunSpec;
  readonly moment: Moment;
  /** The era to show it in, if not the one that it was played in. */
  readonly era: Phase | undefined;
}

let opened: Promise<Stage> | undefined;
let localMs = 0;
const taken: { readonly name: string; readonly picture: HTMLCanvasElement }[] = [];

async function openStage(): Promise<Stage> {
  await Promise.all([loadMessages(catalogues), loadFonts("en")]);
  return createStage(document.querySelector("#stage") ?? document.body, { quality: "high", reducedShake: true });
}

function inEra(view: WorldView, era: Phase): WorldView {
  const features = view.terrain.features && { ...view.terrain.features, era, eraTick: LONG_AGO };
  return { ...view, phase: era, terrain: { ...view.terrain, features } };
}

function framesOf({ spec: { rules, level, tempo: given, heroIds }, moment, era }: ShotJob): Frame[] {
  const tempo = new TempoMap(given);
  const seats = heroIds.map((_, seat) => ({ seat, name: "", bot: undefined, ready: true, away: false }));
  return moment.steps.map(({ view, events }) => {
    tempo.follow(view.timingPoints);
    return {
      ...{ runKey: `${moment.name} ${era}`, rules, tempo, level, events, seats, heroId: heroIds[0], link: undefined },
      view: era ? inEra(view, era) : view,
      pictureMs: tickToMs(view.tick),
      countIn: Math.max(0, tempo.countInBeats - tempo.beatAtTick(view.tick)),
    };
  });
}

/** Returns a function for each of a job's frames, which draws it. They are to be called in order. */
export async function drawingsOf(job: ShotJob): Promise<((painted: boolean) => void)[]> {
  const stage = await (opened ??= openStage());
  await loadModules(modulesOfRun(job.spec.level ?? job.spec.mode));
  const frames = framesOf(job);
  await loadModules(frames.flatMap(({ view }) => modulesOfLoadouts(loadoutsIn(view))));
  const startMs = (localMs += SETTLE_MS) - (frames[0]?.pictureMs ?? 0);
  runLevel.value = job.spec.level;
  return frames.map((frame) => (painted) => stage.draw(frame, startMs + frame.pictureMs, painted));
}

/** Returns the picture as a data URL. */
export async function shoot(job: ShotJob): Promise<string> {
  const drawings = await drawingsOf(job);
  for (const draw of drawings) draw(draw === drawings.at(-1));
  const picture = createCanvas(innerWidth, innerHeight);
  for (const canvas of document.querySelectorAll("canvas")) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    picture.drawImage(canvas, left, top, width, height);
  }
  taken.push({ name: `${job.moment.name} ${job.era ?? ""}`, picture: picture.canvas });
  return picture.canvas.toDataURL();
}

/** The pictures since the last sheet, two to a row, as a data URL. */
export function contactSheet(): string {
  const pictures = taken.splice(0);
  const height = Math.round((THUMBNAIL * innerHeight) / innerWidth);
  const sheet = createCanvas(THUMBNAIL * 2, height * Math.ceil(pictures.length / 2));
  Object.assign(sheet, { font: "700 15px Oxanium", fillStyle: "white", lineWidth: 4 });
  for (const [index, { name, picture }] of pictures.entries()) {
    const [x, y] = [(index % 2) * THUMBNAIL, Math.floor(index / 2) * height];
    sheet.drawImage(picture, x, y, THUMBNAIL, height);
    sheet.strokeText(name, x + 8, y + height - 8);
    sheet.fillText(name, x + 8, y + height - 8);
  }
  return sheet.canvas.toDataURL();
}
