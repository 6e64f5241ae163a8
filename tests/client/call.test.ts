import { expect, test } from "vitest";
import { AT_120_BPM, stillWorld } from "../../bench/audio/scenes.ts";
import { SHAPES } from "../../client/render/fight/art/shapes.ts";
import { drawCallStaff } from "../../client/render/fight/attacks/call-staff.ts";
import { notesOf } from "../../content/attacks/call-rules.ts";
import { NoteLog } from "./audio/note-log.ts";
import { heroWith, sceneOf, viewWith } from "./render/fight/renderer.ts";

/** At 120 BPM it is drummed from 4 s, and answered from 6 s. */
const calls = [{ id: 30, source: 9, startBeat: 8, notes: notesOf("x..o..x.") }];

test.each(["past", "future"])("in the %s a call is heard twice, on drums that the music does not use", (phase) => {
  const log = new NoteLog();
  log.view = { ...stillWorld("level3", phase, 12), calls };
  log.runTo(9);
  const afterCountIn = (instrument) => log.timesOf(instrument).filter((time) => time >= 2);

  expect(afterCountIn("taiko")).toEqual([4.75, 6.75]);
  expect(afterCountIn("clap")).toEqual([4, 5.5, 6, 7.5]);
});

test("the staff gains each note as it is drummed, and keeps them in place for the answer", () => {
  const notesAt = (beat) => {
    const scene = sceneOf(viewWith({ calls }), { nowMs: AT_120_BPM.msAt(beat) });
    drawCallStaff(scene, { x: 0, groundY: 560, view: heroWith() });
    return scene.sprites.filter(({ shape }) => shape === SHAPES.chevron).map(({ x, y, angle }) => ({ x, y, angle }));
  };
  const [high, low] = notesAt(11.2);

  expect([7.8, 8.1, 9.4, 9.6, 11.2, 16].map((beat) => notesAt(beat).length)).toEqual([0, 1, 1, 2, 3, 0]);
  expect(notesAt(11.8)).toEqual(notesAt(11.2));
  expect(high.y).toBeLessThan(low.y);
  expect(high.angle).not.toBe(low.angle);
});

test("on a short screen the staff hangs below the HUD's panels", () => {
  const scene = sceneOf(viewWith({ calls }), { nowMs: AT_120_BPM.msAt(12), options: { clearTop: 320 } });
  drawCallStaff(scene, { x: 0, groundY: 560, view: heroWith() });

  expect(Math.min(...scene.sprites.map(({ y }) => y))).toBe(320);
});
