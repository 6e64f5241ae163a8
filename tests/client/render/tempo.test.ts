import { describe, expect, test } from "vitest";
import { AnchorHold } from "../../../client/render/anchor-hold.ts";
import { Camera } from "../../../client/render/camera.ts";
import { LARGE, SHAPES } from "../../../client/render/fight/art/shapes.ts";
import { FlipWave } from "../../../client/render/scenery/flip-wave.ts";
import { TempoMap } from "../../../shared/time/tempo-map.ts";
import { TICK_MS } from "../../../shared/time/ticks.ts";
import { spritesOf } from "./fight/plane.ts";
import { atlasOf, heroWith, isSound, renderedRun, renderer, viewWith } from "./fight/renderer.ts";
import { frameWith } from "./frames.ts";

const TEMPOS = {
  "60 BPM": { bpm: 60, beatsPerBar: 4 },
  "128 BPM in three-time": { bpm: 128, beatsPerBar: 3 },
  "180 BPM": { bpm: 180, beatsPerBar: 4 },
  "uneven beats": { beats: [0, 400, 1100, 1450, 2300, 2750, 3600, 4000, 4610, 5000, 5900, 6300], beatsPerBar: 3 },
};

describe.each(Object.entries(TEMPOS))("at %s", (_, given) => {
  const tempo = new TempoMap(given);
  const tickAt = (beat) => tempo.msAt(beat) / TICK_MS;
  const drawnAt = (beat, changes = {}) =>
    renderer({ tempo })(viewWith({ tick: tickAt(beat), heroes: [heroWith({ tick: tickAt(beat), ...changes })] }));

  test("the ring at the hero's feet closes on each beat", () => {
    const widthAt = (beat) => spritesOf(drawnAt(beat), SHAPES.beatRing)[0].scaleX * LARGE;
    for (const beat of [7, 8, 9])
      expect([beat + 0.001, beat + 0.5, beat + 0.999].map((each) => Math.round(widthAt(each)))).toEqual([84, 57, 30]);
  });

  test("a strike's trail lasts the same share of a beat", () => {
    const hasTrail = (beat) =>
      spritesOf(drawnAt(beat, { attack: "strike1", attackTick: tickAt(8) }), SHAPES.ribbonEdge).length > 0;
    expect([8.4, 8.44].map(hasTrail)).toEqual([true, false]);
  });

  test("the opening pan ends with the count-in", () => {
    const xAt = (beat) => {
      const camera = new Camera();
      camera.update({ ...frameWith([1180], { tick: tickAt(beat) }), tempo }, undefined, TICK_MS);
      return camera.x;
    };
    expect([0, tempo.beatsPerBar / 2, tempo.beatsPerBar - 0.5].map((beat) => Math.round(xAt(beat) * 2) / 2)).toEqual([
      2047, 1613.5, 1180,
    ]);
  });

  test("a flip's ring is over before the next flip can come", () => {
    const flip = new FlipWave();
    const at = (beat, phase) => ({ ...frameWith([2000], { tick: tickAt(beat), phase, flipTick: tickAt(8) }), tempo });
    flip.update(at(7.9, "past"), { x: 2000, y: 395 });
    flip.update(at(8.1, "future"), { x: 2000, y: 395 });
    expect(flip.progress).toBeLessThan(1);
    flip.update(at(10, "future"), { x: 2000, y: 395 });
    expect(flip.progress).toBe(1);
  });

  test("a press on the beat shows that beat's anchor as held", () => {
    const frame = { ...frameWith([2000], { anchor: { dueTick: tempo.tickOf(9), held: false } }), tempo };
    const isHeldBy = (beat) =>
      new AnchorHold().isHeld({
        ...frame,
        events: [{ type: "judge", t: tempo.msAt(beat) + 40, id: 1, action: "anchor", grade: "good", errorMs: 40 }],
      });
    expect([8, 9].map(isHeldBy)).toEqual([false, true]);
  });

  test("every sprite of a Level 1 run is sound", () => {
    const atlas = atlasOf({ view: { mode: "level1", heroes: [{ kind: "wanderer", weapon: "burst" }] } });
    let frames = 0;
    for (const { sprites } of renderedRun({ tempo: given, bot: "expert" }, {}, 23)) {
      expect(sprites.filter((sprite) => !isSound(sprite, atlas))).toEqual([]);
      frames++;
    }
    expect(frames).toBeGreaterThan(30);
  });
});
