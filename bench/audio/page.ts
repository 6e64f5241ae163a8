import { AudioEngine } from "../../client/audio/audio-engine.ts";
import type { Frame } from "../../client/frame.ts";

/** What the page is asked to render. This file runs in the browser. */
export interface RenderJob {
  readonly frames: readonly Frame[];
  readonly sampleRate: number;
  /** Silence that is rendered before the song's beat 0. */
  readonly leadSeconds: number;
}

const QUANTUM = 128;

async function unpack(packed: string): Promise<RenderJob> {
  const { body } = await fetch(`data:;base64,${packed}`);
  return (await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).json()) as RenderJob;
}

/**
 * Plays frames through the game's own `AudioEngine` at full volume, on an offline context that stands in for an output with
 * no latency. Takes a `RenderJob` as base64 of gzipped JSON, and returns the left channel and then the right, as base64 of
 * 32-bit floats.
 */
export async function renderJob(packed: string): Promise<string> {
  const { frames, sampleRate, leadSeconds } = await unpack(packed);
  const [first] = frames;
  const length = Math.round((leadSeconds + (frames.at(-1)?.pictureMs ?? 0) / 1000) * sampleRate) + 2 * QUANTUM;
  const context = new OfflineAudioContext(2, length, sampleRate);
  let localMs = 0;
  Object.defineProperties(context, {
    state: { value: "running" },
    getOutputTimestamp: { value: () => ({ contextTime: context.currentTime, performanceTime: localMs }) },
  });
  Object.assign(globalThis, { AudioContext: new Proxy(AudioContext, { construct: () => context }) });

  const sound = new AudioEngine();
  sound.unlock();
  const waiting = first ? [{ ...first, events: [], pictureMs: -200, countIn: first.countIn + 0.4 }] : [];
  for (const frame of [...waiting, ...frames]) {
    void context.suspend(leadSeconds + frame.pictureMs / 1000).then(() => {
      localMs = performance.now();
      sound.update(frame, (context.currentTime - leadSeconds) * 1000, localMs);
      return context.resume();
    });
  }
  const rendered = await context.startRendering();
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([rendered.getChannelData(0), rendered.getChannelData(1)]));
  await new Promise((resolve) => (reader.onload = resolve));
  return (reader.result as string).replace(/^.*?,/, "");
}
