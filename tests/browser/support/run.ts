import type { Page } from "playwright-core";
import type { Button } from "../../../client/input/bindings.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import type { EventOf } from "../../../shared/protocol/events.ts";
import { sleepUntil, until, wallMs } from "./clock.ts";
import { AudioProbe } from "./audio-probe.ts";
import { keyboardOf, tap, type InputDevice } from "./input-devices.ts";
import type { Visit } from "./launch.ts";
import { Spectator } from "./spectator.ts";

interface Site {
  open(options: Visit): Promise<Page>;
}

export interface Visitor {
  readonly page: Page;
  readonly audio: AudioProbe;
  readonly input: InputDevice;
}

export interface BrowserRun extends Visitor {
  readonly spectator: Spectator;
}

export const button = (page: Page, name: string): ReturnType<Page["locator"]> =>
  page.getByRole("button", { name, exact: true });

export const untilScreen = (page: Page, screen: string): Promise<void> =>
  page.locator(`html[data-screen="${screen}"]`).waitFor({ state: "attached" });

/** Opens the title screen with a keyboard. Unless the settings say otherwise, the tutorial has already been offered. */
export async function openTitle(site: Site, options: Visit = {}): Promise<Visitor> {
  const audio = new AudioProbe();
  const page = await site.open({
    ...options,
    settings: { tutorialOffered: true, ...options.settings },
    prepare: (opened) => Promise.all([audio.attach(opened), options.prepare?.(opened)]),
  });
  await untilScreen(page, "title");
  return { page, audio, input: await keyboardOf(page) };
}

/** Spectates the run that the visitor has started, and resolves when its count-in ends. */
export async function spectate(visitor: Visitor): Promise<BrowserRun> {
  const spectator = await Spectator.of(visitor.page);
  await spectator.untilLive();
  return { ...visitor, spectator };
}

export async function startLevel(site: Site, options: Visit = {}): Promise<BrowserRun> {
  const visitor = await openTitle(site, options);
  await button(visitor.page, "Play").click();
  return spectate(visitor);
}

/** Waits until the server has played everything that the page's player has done so far. */
export async function untilServerCatchesUp({ spectator }: BrowserRun): Promise<void> {
  const songMs = spectator.songMsAt(wallMs()) ?? 0;
  await until(
    "the server to catch up",
    // The hero of a page that has stalled is moved on without its input.
    () => spectator.isSteered && tickToMs(spectator.hero.tick) > songMs + spectator.frame.tempo.shortestBeatMs / 2,
  );
}

/** The server's judgements of what `act` presses. */
export async function judged(run: BrowserRun, act: () => Promise<unknown>): Promise<EventOf<"judge">[]> {
  const before = run.spectator.all("judge").length;
  await act();
  await untilServerCatchesUp(run);
  return run.spectator.all("judge").slice(before);
}

/** Strikes on four kicks in a row, `lateMs` after each is heard. */
export function strikeWithKicks(run: BrowserRun, lateMs = 0): Promise<EventOf<"judge">[]> {
  return judged(run, async () => {
    let kickMs = wallMs();
    for (let count = 0; count < 4; count++) {
      kickMs = await run.audio.next("kick", kickMs);
      await tap(run.input, "strike", kickMs + lateMs);
    }
  });
}

export const gradesOf = (judgements: readonly EventOf<"judge">[]): string[] => judgements.map(({ grade }) => grade);
export const FOUR_PERFECTS = ["perfect", "perfect", "perfect", "perfect"];

/** How far the server moves the hero while `act` is done, in px. */
export async function moved(run: BrowserRun, act: () => Promise<unknown>): Promise<number> {
  await untilServerCatchesUp(run);
  const before = run.spectator.hero.x;
  await act();
  await untilServerCatchesUp(run);
  return run.spectator.hero.x - before;
}

export async function hold(input: InputDevice, held: Button, forMs: number): Promise<void> {
  const startMs = wallMs();
  const down = input.set(held, true, startMs);
  await sleepUntil(startMs + forMs);
  await Promise.all([down, input.set(held, false, startMs + forMs)]);
}

/** For `expect.poll`: a stall of the machine can spoil one attempt, whereas a fault spoils them all. */
export const ATTEMPTS = { timeout: 40_000 };
