import {
  drawGauge,
  INK,
  inked,
  line,
  oval,
  part,
  shotArt,
  solid,
  type WeaponLook,
} from "../../../client/render/look-api.ts";
import definition, { firesOn } from "./definition.ts";

const SHELL = inked("M-4 7 L-4 -4 Q0 -10 4 -4 L4 7 Z");
const PUMP = inked("M-5 -2 L5 -2 L5 2 L-5 2 Z");

/** A blunderbuss. Its gauge is the bar: a shell for each beat on which it fires, which swells once it is pumped. */
export default {
  gun: part(
    solid("M-10 6 L-8 -2 L4 -4 L4 1 L0 2 L-4 8 Z", "#7b4a2c", 1.4),
    solid("M2 -5 L17 -5 Q23 -6 27 -11 L27 6 Q23 1 17 0 L2 0 Z", "#d9893b", 1.4),
    solid("M7 0 L16 0 L16 4 L7 4 Z", "#7b4a2c", 1.2),
    line("M17 -5 L17 0", 1, INK),
  ),
  shot: shotArt(oval(0, 0, 4.5), 6),
  art: [SHELL, PUMP],
  drawState(scene, hero) {
    const { tempo } = scene.frame;
    const now = tempo.beatAtTick(hero.view.tick);
    const nearest = Math.round(now);
    const next = firesOn(nearest, tempo) ? nearest : nearest + 1;
    const isPumped = definition.stateOf(hero.view) !== undefined;
    const cellAt = (beat: number) => {
      const isNext = beat === tempo.barAt(next).beat;
      return { shape: firesOn(beat, tempo) ? SHELL : PUMP, isLit: isNext, size: isNext && isPumped ? 1.35 : 1 };
    };
    drawGauge(scene, hero, tempo.beatsPerBar, cellAt, tempo.barAt(nearest).beat + now - nearest);
  },
} satisfies WeaponLook;
