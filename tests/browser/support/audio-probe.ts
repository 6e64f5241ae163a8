import type { Page } from "playwright-core";
import { until, wallMs } from "./clock.ts";

export type ProbedSound = "kick" | "click";

/**
 * Kicks and clicks are recognised by the length of their samples. 6 ms is the limiter's delay. Firefox on Linux can
 * hang if it is asked for its output timestamp, so its output is assumed to be 30 ms behind, as the game assumes.
 */
const PROBE_SCRIPT = `{
  const NOISES = { 9600: "kick", 1600: "click" };
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when, ...rest) {
    const noise = NOISES[this.buffer?.length];
    if (noise && this.context instanceof AudioContext) {
      window.tappedAudio = this.context;
      const { performanceTime, contextTime } = navigator.userAgent.includes("Firefox/")
        ? { performanceTime: performance.now(), contextTime: this.context.currentTime - 0.03 }
        : this.context.getOutputTimestamp();
      const atMs = performance.timeOrigin + performanceTime + (when + 0.006 - contextTime) * 1000;
      window.reportNoise(noise, atMs);
      this.stop = (stopTime = this.context.currentTime) => {
        if (stopTime <= when) window.withdrawNoise(noise, atMs);
        stop.call(this, stopTime);
      };
    }
    return start.call(this, when, ...rest);
  };
}`;

/** Learns from the browser's audio API when each kick and each calibration click will leave the speaker. */
export class AudioProbe {
  /** Wall times, in the order scheduled. When its clock jumps, the game cancels a sound and schedules it anew, which counts once. */
  readonly heard: Record<ProbedSound, number[]> = { kick: [], click: [] };

  /** Call this before the page loads. */
  async attach(page: Page): Promise<void> {
    await page.exposeFunction("reportNoise", (noise: ProbedSound, atMs: number) => void this.heard[noise].push(atMs));
    await page.exposeFunction("withdrawNoise", (noise: ProbedSound, atMs: number) => {
      this.heard[noise] = this.heard[noise].filter((each) => each !== atMs);
    });
    await page.addInitScript(PROBE_SCRIPT);
  }

  /** The wall time of the first one to sound after this moment. */
  next(noise: ProbedSound, afterMs = wallMs()): Promise<number> {
    return until(`a ${noise}`, () => this.heard[noise].find((atMs) => atMs > afterMs));
  }
}
