import { expect, test } from "vitest";
import { BEAT_MS } from "../standard-tempo.ts";
import { useGame } from "./harness.ts";
import { sleepUntil, until, wallMs } from "./support/clock.ts";
import { tap } from "./support/input-devices.ts";
import {
  ATTEMPTS,
  button,
  FOUR_PERFECTS,
  gradesOf,
  hold,
  judged,
  moved,
  startLevel,
  strikeWithKicks,
  untilScreen,
} from "./support/run.ts";

const game = useGame();

/** Half a second's run is 150 px, give or take a tick. The hero goes to and fro, to stay clear of the fight. */
async function expectRightSpeed(run) {
  const runFor500Ms = async () => {
    const way = run.spectator.hero.x > run.spectator.frame.rules.level1.heroSpawn + 140 ? "left" : "right";
    return Math.abs(await moved(run, () => hold(run.input, way, 500)));
  };
  await expect.poll(runFor500Ms, ATTEMPTS).toSatisfy((distance) => Math.abs(distance - 150) <= 6);
}

async function expectOnTheBeat(run) {
  await expect.poll(() => strikeWithKicks(run).then(gradesOf), ATTEMPTS).toEqual(FOUR_PERFECTS);
}

/** With nothing to hear, the player finds the beat from how early or late one press was, and then keeps 120 BPM. */
async function expectSteadyInSilence(run) {
  const keepTime = async () => {
    const firstMs = wallMs();
    const [first] = await judged(run, () => tap(run.input, "strike", firstMs));
    const beatMs = firstMs - (first?.errorMs ?? 0);
    const from = Math.ceil((wallMs() - beatMs) / BEAT_MS) + 1;
    return judged(run, async () => {
      for (let beat = from; beat < from + 4; beat++) await tap(run.input, "strike", beatMs + beat * BEAT_MS);
    });
  };
  await expect.poll(() => keepTime().then(gradesOf), ATTEMPTS).toEqual(FOUR_PERFECTS);
}

/** A drawn scene makes a far larger file than a blank or a flat colour does. */
async function hasPicture(page) {
  const { width, height } = page.viewportSize();
  await page.locator("#screens").evaluate((screens) => (screens.style.display = "none"));
  return (await page.screenshot()).length / (width * height) > 0.3;
}

const expectPicture = (page, isDrawn = true) => expect.poll(() => hasPicture(page), ATTEMPTS).toBe(isDrawn);

function blockAudio() {
  window.isAudioBlocked = true;
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      window.audio = this;
      void this.suspend();
    }
    resume() {
      return window.isAudioBlocked ? new Promise(() => undefined) : super.resume();
    }
  };
}

test("with audio blocked or suspended the game keeps time, and the music comes back on the beat", async () => {
  const run = await startLevel(game, { prepare: (page) => page.addInitScript(blockAudio) });
  const allowAudio = async () => {
    await run.page.evaluate("isAudioBlocked = false");
    await run.page.keyboard.press("KeyX");
  };
  await expectRightSpeed(run);
  await expectSteadyInSilence(run);
  expect(await run.page.evaluate("audio.state")).toBe("suspended");
  await allowAudio();
  await expectOnTheBeat(run);

  await run.page.evaluate("isAudioBlocked = true, audio.suspend()");
  await expectRightSpeed(run);
  await allowAudio();
  await expectOnTheBeat(run);
});

/** A headless tab is always visible. This one can be hidden: it says so, and gets no frames. */
function hideableTab() {
  const request = requestAnimationFrame;
  const waiting = [];
  let hidden = false;
  Object.defineProperty(document, "hidden", { get: () => hidden });
  Object.defineProperty(document, "visibilityState", { get: () => (hidden ? "hidden" : "visible") });
  window.requestAnimationFrame = (callback) => request((time) => (hidden ? waiting.push(callback) : callback(time)));
  window.setHidden = (value) => {
    hidden = value;
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    for (const callback of waiting.splice(0)) request(callback);
  };
}

test("a hidden tab pauses a solo run, which resumes on the beat with no key stuck", async () => {
  const run = await startLevel(game, { prepare: (page) => page.addInitScript(hideableTab) });
  const { page, spectator } = run;
  await run.input.set("right", true, wallMs());

  await page.evaluate("setHidden(true)");
  await until("the pause", () => spectator.session.party.status === "paused");
  await sleepUntil(wallMs() + 3.5 * BEAT_MS);
  await page.evaluate("setHidden(false)");
  await button(page, "Resume").click();
  await untilScreen(page, "run");
  await spectator.untilLive();

  expect(await moved(run, () => expectOnTheBeat(run))).toBe(0);
  await expectRightSpeed(run);
});

test("play goes on through a lost WebGL context and a resize, and the picture comes back", async () => {
  const run = await startLevel(game, { isPainted: true });
  const { page } = run;
  const canvas = page.locator("#stage canvas");
  await expectPicture(page);

  await canvas.evaluate((element) => {
    window.loser = element.getContext("webgl2").getExtension("WEBGL_lose_context");
    window.loser.loseContext();
  });
  await expectPicture(page, false);
  await expectOnTheBeat(run);
  await page.evaluate("loser.restoreContext()");
  await expectPicture(page);

  await page.setViewportSize({ width: 520, height: 300 });
  await expect.poll(() => canvas.boundingBox(), ATTEMPTS).toMatchObject({ width: 520, height: 300 });
  await expectPicture(page);
  await expectRightSpeed(run);
  await expectOnTheBeat(run);
});

/** Frames 144 times a second. */
function fastDisplay() {
  const FRAME_MS = 1000 / 144;
  window.requestAnimationFrame = (callback) =>
    setTimeout(() => callback(performance.now()), Math.ceil(FRAME_MS - (performance.now() % FRAME_MS)));
  window.cancelAnimationFrame = (request) => clearTimeout(request);
}

test("at 144 Hz the game runs at the same speed, on the beat", async () => {
  const run = await startLevel(game, { prepare: (page) => page.addInitScript(fastDisplay) });

  await expectRightSpeed(run);
  await expectOnTheBeat(run);
});
