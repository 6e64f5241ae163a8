import {
  beatsUntil,
  drawCircle,
  drawGauge,
  flashAlpha,
  INK,
  inked,
  isPlane,
  LARGE,
  line,
  mix,
  NO_TINT,
  noise,
  oval,
  part,
  particleCount,
  progress,
  SHAPES,
  shotArt,
  slowDown,
  solid,
  TURN,
  UNIT,
  type WeaponLook,
} from "../../../client/render/look-api.ts";
import definition, { blastRadius } from "./definition.ts";

const BOMB = inked(`${oval(0, 1.5, 5.5)} M-1.5 -3 L-1.5 -7 L1.5 -7 L1.5 -3 Z`);
/** Shells climb out of sight over this many beats, and fall back in as many. They go so high, in px. */
const [CLIMB_BEATS, CEILING] = [0.6, 520];
const MOST_DRAWN = 8;

/** A squat bronze pot. A dashed ring follows the enemy on which its shells will land, and a second closes on the downbeat. */
export default {
  gun: part(
    solid("M-3 6 L-3 -1 L9 -1 L9 3 L1 3 L1 6 Z", "#7b4a2c", 1.4),
    solid("M2 -3 Q1 -9 6 -12 L13 -20 L26 -9 L17 0 Q10 5 2 -3 Z", "#5d8f83", 1.4),
    solid("M11 -20 L14 -23 L29 -10 L26 -7 Z", "#f0b94e", 1.2),
    line("M7 -12 L17 -2", 1, INK),
  ),
  shot: shotArt(oval(0, 0, 6), 6),
  art: BOMB,
  drawArea(scene, { x, y, z, radius, launchTick }, age, hero) {
    const { batch } = scene;
    const middleY = isPlane(scene) ? y : y - z;
    const [size, flare] = [(radius * mix(0.5, 1, slowDown(age))) / LARGE, (radius * (1 - age) ** 2) / UNIT];
    batch.draw(SHAPES.shock, x, middleY, 0, size, size, hero.colour, 1 - age);
    batch.draw(SHAPES.burst, x, y - z, launchTick, flare * 0.8, flare * 0.8, hero.colour, flashAlpha(0.9, scene));
    batch.draw(SHAPES.burst, x, y - z, launchTick, flare * 0.5, flare * 0.5, NO_TINT, flashAlpha(1, scene));
    const puffs = particleCount(10, scene);
    for (let puff = 0; puff < puffs; puff++) {
      const [angle, far] = [(puff / puffs) * TURN, radius * slowDown(age) * mix(0.5, 0.9, noise(launchTick, puff))];
      const [atX, atY] = [x + Math.cos(angle) * far, middleY + Math.sin(angle) * far - 20 * age];
      batch.draw(SHAPES.puff, atX, atY, puff, 1.8, 1.8, NO_TINT, 0.5 * (1 - age));
    }
  },
  drawState(scene, hero, enemyOf) {
    const salvo = definition.stateOf(hero.view);
    if (!salvo) return;
    const { batch, frame } = scene;
    const { colour } = hero;
    const { x, y } = enemyOf(salvo.target) ?? { x: salvo.x, y: salvo.y - salvo.z };
    const left = Math.max(0, beatsUntil(scene, hero, salvo.beat));
    const radius = blastRadius(salvo.shells, definition.rulesIn(frame.rules));
    const inner = radius * (1 - progress(left, 0, frame.tempo.beatsPerBar));
    if (isPlane(scene)) {
      drawCircle(batch, x, y, radius, 3, colour, 0.9, 0.55);
      drawCircle(batch, x, y, inner, 2, colour, 0.6);
    } else {
      batch.draw(SHAPES.beatRing, x, y, 0, radius / LARGE, 0.7, colour, 0.9);
      batch.draw(SHAPES.beatRing, x, y, 0, inner / LARGE, (0.7 * inner) / radius, NO_TINT, 0.7);
    }
    const climbed = -beatsUntil(scene, hero, frame.tempo.beatAtTick(hero.view.firedTick)) / CLIMB_BEATS;
    if (climbed < 1)
      batch.draw(
        BOMB,
        mix(hero.x, x, 0.1 + 0.2 * climbed),
        hero.headY - CEILING * climbed,
        climbed * 4,
        1.5,
        1.5,
        colour,
        1 - climbed ** 3,
      );
    const shells = Math.min(salvo.shells, MOST_DRAWN);
    for (let shell = 0; shell < shells && left < CLIMB_BEATS; shell++) {
      const height = (left / CLIMB_BEATS) * CEILING * (1 + 0.12 * shell);
      const [atX, atY] = [x + (shell - (shells - 1) / 2) * 20, y - 20 - height];
      batch.draw(SHAPES.streak, atX, atY, TURN / 4, 2.5, 0.4, colour, 0.7);
      batch.draw(BOMB, atX, atY, 0, 1.5, 1.5, colour, 1);
    }
    drawGauge(scene, hero, frame.tempo.beatsPerBar, (shell) => ({ shape: BOMB, isLit: shell < salvo.shells }));
  },
} satisfies WeaponLook;
