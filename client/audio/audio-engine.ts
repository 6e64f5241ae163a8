import { signal, type ReadonlySignal } from "@preact/signals";
import type { Frame } from "../frame.ts";
import type { MenuCue } from "./cues/menu-cues.ts";
import { echoSecondsAt } from "./echo.ts";
import { LIMITER_DELAY_SECONDS, Mixer, type Volumes } from "./mixer.ts";
import type { Note } from "./note.ts";
import { OutputClock } from "./output-clock.ts";
import { SampleBank } from "./sample-bank.ts";
import { SamplePlayer } from "./sample-player.ts";
import { SoundScheduler } from "./sound-scheduler.ts";

export type { MenuCue };

const CLICK: Note = { instrument: "click", channel: "interface", level: 0.7 };
/** This is longer than the gap between two clicks of the tap test. */
const MUTE_AFTER_CLICK_MS = 1500;
/** Each frame spends this long on rendering samples, until all are ready. */
const PRELOAD_BUDGET_MS = { inMenus: 8, inPlay: 1.5 };

export interface AudioOptions {
  /** Each volume is from 0 to 1. */
  readonly volumes: Volumes;
  /** Positive when the player hears late: the music is played this much earlier. */
  readonly audioOffsetMs: number;
}

interface AudioOutput {
  readonly context: AudioContext;
  readonly clock: OutputClock;
  readonly mixer: Mixer;
  readonly samplePlayer: SamplePlayer;
  readonly scheduler: SoundScheduler;
}

/**
 * Owns the audio context. Game time never depends on it: with audio blocked, suspended or missing, every method does
 * nothing, and the music resumes at the song's present bar when audio returns. Local times are `performance.now()`'s.
 */
export class AudioEngine {
  private available = "AudioContext" in globalThis;
  private readonly isBlocked = signal(this.available);
  private readonly bank = new SampleBank();
  private output: AudioOutput | undefined;
  private options: AudioOptions = { volumes: { master: 1, music: 1, effects: 1 }, audioOffsetMs: 0 };
  private background = false;
  private mutedUntilMs = -Infinity;

  /** True while a click or a key press could bring the sound on. False where there is no audio to be had. */
  get blocked(): ReadonlySignal<boolean> {
    return this.isBlocked;
  }

  /** Call it in every click and key press: a browser lets audio start, or start again, only then. */
  unlock(): void {
    if (this.output?.context.state === "closed") this.output = undefined;
    if (this.available) this.output ??= this.open();
    const context = this.output?.context;
    // A refusal leaves `blocked` set, and the next press tries again.
    if (context && context.state !== "running") context.resume().catch(() => undefined);
  }

  setOptions(options: AudioOptions): void {
    this.options = options;
    this.output?.mixer.setVolumes(options.volumes);
  }

  /** Set it while the frames are those of the demo run behind the title screen. */
  setBackground(background: boolean): void {
    this.background = background;
  }

  /** Call it on every frame. With no `frame` it plays the menus' music, and with no `songMs` the run is paused. */
  update(frame: Frame | undefined, songMs: number | undefined, localMs: number): void {
    // Firefox holds `currentTime` still for the length of a task, so it is read before any long work.
    const heardNow = this.contextTimeOf(localMs);
    if (this.available) this.bank.preload(this.background ? PRELOAD_BUDGET_MS.inMenus : PRELOAD_BUDGET_MS.inPlay);
    if (!this.output) return;
    const { context, mixer, scheduler } = this.output;
    const now = context.currentTime;
    if (heardNow === undefined || localMs < this.mutedUntilMs) {
      scheduler.stop(now);
    } else if (frame) {
      const origin = songMs === undefined ? undefined : heardNow - (songMs + this.options.audioOffsetMs) / 1000;
      scheduler.updateRun(frame, { now, origin }, this.background);
    } else {
      scheduler.updateMenus(now);
    }
    mixer.echo.setDelay(echoSecondsAt(scheduler.position.grid, scheduler.position.step));
  }

  /** Call it in place of `update` on every frame that should be silent. */
  silence(): void {
    this.output?.scheduler.stop(this.output.context.currentTime);
  }

  cue(name: MenuCue): void {
    if (this.output?.context.state === "running") this.output.scheduler.cue(name, this.output.context.currentTime);
  }

  /** Schedules a calibration click to be heard at a local time, with no calibration offset. It mutes the music. */
  click(localMs: number): void {
    const time = this.contextTimeOf(localMs);
    this.mutedUntilMs = Math.max(this.mutedUntilMs, localMs + MUTE_AFTER_CLICK_MS);
    if (this.output && time !== undefined && time >= this.output.context.currentTime) {
      this.output.samplePlayer.play(CLICK, time);
    }
  }

  private open(): AudioOutput | undefined {
    // An iPhone's silent switch mutes Web Audio, unless the page declares itself a media player.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = "playback";
    let context: AudioContext;
    try {
      context = new AudioContext({ latencyHint: "interactive" });
    } catch {
      // The device has no output that the browser can open.
      this.available = this.isBlocked.value = false;
      return undefined;
    }
    const showState = (): void => {
      this.isBlocked.value = context.state !== "running";
    };
    context.addEventListener("statechange", showState);
    showState();
    const mixer = new Mixer(context);
    const samplePlayer = new SamplePlayer(context, mixer, this.bank);
    mixer.setVolumes(this.options.volumes);
    return {
      context,
      clock: new OutputClock(context),
      mixer,
      samplePlayer,
      scheduler: new SoundScheduler(samplePlayer),
    };
  }

  /** When to start a sound for it to leave the speaker at a local time. Undefined while audio is not flowing. */
  private contextTimeOf(localMs: number): number | undefined {
    const heard = this.output?.clock.heardAt(localMs);
    return heard === undefined ? undefined : heard - LIMITER_DELAY_SECONDS;
  }
}
