import { expect, test, vi } from "vitest";
import { TEMPOS } from "../../../bench/audio/timelines.ts";
import { playedRun, recordingOf } from "../../../bench/storage/played-run.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { playerAt } from "../replay/players.ts";
import { NoteLog } from "./note-log.ts";

const FRAME_MS = 20;

test.each(["180-bpm", "uneven-in-three"])(
  "a replay at %s has its kick on the recording's beats after a seek, a pause and a change of speed",
  async (name) => {
    const tempo = TEMPOS[name];
    const run = playedRun({ tempo: tempo.tempo, tunings: [{ hero: { hp: 90_000 } }], ticks: tempo.tickOf(36) });
    const recording = await Recording.open(await recordingOf(run));
    const unpacking = vi.spyOn(recording, "viewFrames");
    const player = await playerAt(recording, tempo.tickOf(16.5));
    const log = new NoteLog();
    let nowMs = 0;

    /** Plays as the page's frame loop does, and returns the beats of the song on which a kick was heard. */
    async function playUntil(isDone) {
      const fromSeconds = nowMs / 1000;
      let frame, origin;
      do {
        // The test's clock outruns the decoder, and a replay that runs out of frames would stand still.
        await unpacking.mock.results.at(-1).value;
        frame = player.frame((nowMs += FRAME_MS), 0);
        const songMs = player.songMs();
        log.now = nowMs / 1000;
        origin = songMs === undefined ? undefined : (nowMs - songMs) / 1000;
        log.scheduler.updateRun(frame, { now: log.now, origin }, false);
      } while (!isDone(frame));
      const kicks = log.timesOf("kick").filter((time) => time > fromSeconds && time <= log.now);
      return kicks.map((time) => Math.round(tempo.beatAt((time - origin) * 1000) * 1000) / 1000);
    }
    const playToBeat = (beat) => playUntil(({ pictureMs }) => pictureMs >= tempo.msAt(beat));

    expect(await playToBeat(19.5)).toEqual([17, 18, 19]);
    await player.seek(tempo.tickOf(2.5));
    expect(await playToBeat(5.3)).toEqual([3, 4, 5]);
    player.speed.value = 2;
    expect(await playToBeat(8.3)).toEqual([]);
    player.speed.value = 1;
    expect(await playToBeat(10.3)).toEqual([9, 10]);
    player.isPaused.value = true;
    const resumeMs = nowMs + 1234;
    expect(await playUntil(() => nowMs > resumeMs)).toEqual([]);
    player.isPaused.value = false;
    expect(await playToBeat(13.5)).toEqual([11, 12, 13]);
  },
  60_000,
);
