import type { Page } from "playwright-core";
import type { Button } from "../../../client/input/bindings.ts";
import { BEAT_MS, tickToMs } from "../../../shared/time/ticks.ts";
import type { EventOf } from "../../../shared/protocol/events.ts";
import { sleepUntil, until, wallMs } from "./clock.ts";
import { Ears } from "./ears.ts";
import { keyboardOf, tap, type Hands } from "./hands.ts";
import type { Visit } from "./rig.ts";
import { Spectator } from "./spectator.ts";

interface Site {
  open(options: Visit): Promise<Page>;
}

export interface Visitor {
  readonly page: Page;
  readonly ears: Ears;
  readonly hands: Hands;
}

export interface Run extends Visitor {
  readonly spectator: Spectator;
}

export const button = (page: Page, name: string): ReturnType<Page["locator"]> =>
  page.getByRole("button", { name, exact: true });

export const untilScreen = (page: Page, screen: string): Promise<void> =>
  page.locator(`html[data-screen="${screen}"]`).waitFor({ state: "attached" });

/** Someone at a keyboard, on the title screen. Unless the settings say otherwise, they have seen the tutorial. */
export async function arrive(site: Site, options: Visit = {}): Promise<Visitor> {
  const ears = new Ears();
  const page = await site.open({
    ...options,
    settings: { tutorialOffered: true, ...options.settings },
    prepare: (opened) => Promise.all([ears.attach(opened), options.prepare?.(opened)]),
  });
  await untilScreen(page, "title");
  return { page, ears, hands: await keyboardOf(page) };
}

/** Follows the run that the visitor has asked for, from the end of its count-in. */
export async function follow(visitor: Visitor): Promise<Run> {
  const spectator = await Spectator.of(visitor.page);
  await spectator.untilLive();
  return { ...visitor, spectator };
}

export async function startLevel(site: Site, options: Visit = {}): Promise<Run> {
  const visitor = await arrive(site, options);
  await button(visitor.page, "Play").click();
  return follow(visitor);
}

/** Waits until the server has played everything that the page's player has done so far. */
export async function settle({ spectator }: Run): Promise<void> {
  const songMs = spectator.songMsAt(wallMs()) ?? 0;
  await until("the server to catch up", () => tickToMs(spectator.hero.tick) > songMs + BEAT_MS / 2);
}

/** The server's judgements of what `act` presses. */
export async function judged(run: Run, act: () => Promise<unknown>): Promise<EventOf<"judge">[]> {
  const before = run.spectator.all("judge").length;
  await act();
  await settle(run);
  return run.spectator.all("judge").slice(before);
}

/** Strikes on four kicks in a row, `lateMs` after each is heard. */
export function strikeWithKicks(run: Run, lateMs = 0): Promise<EventOf<"judge">[]> {
  return judged(run, async () => {
    let kickMs = wallMs();
    for (let count = 0; count < 4; count++) {
      kickMs = await run.ears.next("kick", kickMs);
      await tap(run.hands, "strike", kickMs + lateMs);
    }
  });
}

export const gradesOf = (judgements: readonly EventOf<"judge">[]): string[] => judgements.map(({ grade }) => grade);
export const FOUR_PERFECTS = ["perfect", "perfect", "perfect", "perfect"];

/** How far the server moves the hero while `act` is done, in px. */
export async function moved(run: Run, act: () => Promise<unknown>): Promise<number> {
  await settle(run);
  const before = run.spectator.hero.x;
  await act();
  await settle(run);
  return run.spectator.hero.x - before;
}

export async function hold(hands: Hands, held: Button, forMs: number): Promise<void> {
  const startMs = wallMs();
  const down = hands.set(held, true, startMs);
  await sleepUntil(startMs + forMs);
  await Promise.all([down, hands.set(held, false, startMs + forMs)]);
}

/** For `expect.poll`: a stall of the machine can spoil one attempt, whereas a fault spoils them all. */
export const ATTEMPTS = { timeout: 40_000 };
