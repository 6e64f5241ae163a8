import { AudioEngine } from "../../client/audio/audio-engine.ts";
import { ALL_MODULES, loadModules } from "../../client/on-demand.ts";
import { TempoMap } from "../../shared/time/tempo-map.ts";
import type { AudioUpdate } from "./timelines.ts";

/** What the page is asked to render. This file runs in the browser. */
export interface RenderJob {
  readonly updates: readonly AudioUpdate[];
  readonly sampleRate: number;
  /** Silence that is rendered before the listener's time 0. */
  readonly leadSeconds: number;
}

/** Rendered after the last update. */
const TAIL_SECONDS = 0.1;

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
  const { updates, sampleRate, leadSeconds } = await unpack(packed);
  await loadModules(ALL_MODULES);
  const length = Math.round((leadSeconds + (updates.at(-1)?.atMs ?? 0) / 1000 + TAIL_SECONDS) * sampleRate);
  const context = new OfflineAudioContext(2, length, sampleRate);
  let localMs = 0;
  Object.defineProperties(context, {
    state: { value: "running" },
    getOutputTimestamp: { value: () => ({ contextTime: context.currentTime, performanceTime: localMs }) },
  });
  Object.assign(globalThis, { AudioContext: new Proxy(AudioContext, { construct: () => context }) });

  const sound = new AudioEngine();
  sound.unlock();
  // JSON has left the tempo map as plain data.
  const tempo = new TempoMap(updates[0]?.frame.tempo.tempo);
  for (const { atMs, frame, originMs } of updates) {
    void context.suspend(leadSeconds + atMs / 1000).then(() => {
      const songMs = originMs === undefined ? undefined : (context.currentTime - leadSeconds) * 1000 - originMs;
      localMs = performance.now();
      tempo.follow(frame.view.timingPoints);
      sound.update({ ...frame, tempo }, songMs, localMs);
      return context.resume();
    });
  }
  const rendered = await context.startRendering();
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([rendered.getChannelData(0), rendered.getChannelData(1)]));
  await new Promise((resolve) => (reader.onload = resolve));
  return (reader.result as string).replace(/^.*?,/, "");
}
