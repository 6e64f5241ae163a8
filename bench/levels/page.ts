import { drawingsOf, type ShotJob } from "../../scripts/shots/page.ts";

// This runs in the browser. It draws one picture in each of the browser's frames, as the game does.

/** A moment's first frames bake what has come into view, so they are not timed. */
const UNTIMED_FRAMES = 3;

let waiting: Awaited<ReturnType<typeof drawingsOf>> = [];

async function drawEach(drawings: typeof waiting): Promise<void> {
  for (const draw of drawings) {
    draw(true);
    await new Promise(requestAnimationFrame);
  }
}

export async function begin(job: ShotJob): Promise<void> {
  waiting = await drawingsOf(job);
  await drawEach(waiting.splice(0, UNTIMED_FRAMES));
}

/** Draws the rest of the moment that was begun. */
export async function finish(): Promise<{ frames: number; ms: number }> {
  const startMs = performance.now();
  await drawEach(waiting);
  return { frames: waiting.length, ms: performance.now() - startMs };
}
