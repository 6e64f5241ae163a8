import { CanvasSource, Mesh, MeshGeometry, Texture } from "pixi.js";
import { Random } from "../../../shared/random.ts";
import type { StageContext } from "../stage-context.ts";
import { createCanvas } from "../paths.ts";
import type { FlipWave } from "./flip-wave.ts";

const SEGMENTS = 96;
const HOURS = 12;
/** The band's edges, as shares of the ring's radius. */
const [INNER, OUTER] = [0.8, 1.02];

/** One hour of a clock's rim, laid flat with the outer edge at the top, and streaks trailing from it. */
function paintHour(): HTMLCanvasElement {
  const [width, height] = [384, 160];
  const edge = (height * (OUTER - 1)) / (OUTER - INNER);
  const sheet = createCanvas(width, height);
  const random = new Random(0, "ring");
  const wake = sheet.createLinearGradient(0, 0, 0, height);
  for (const [share, alpha] of [
    [0, 0],
    [edge / height, 0.55],
    [0.3, 0.14],
    [1, 0],
  ] as const)
    wake.addColorStop(share, `rgb(255 255 255 / ${alpha})`);
  sheet.fillStyle = wake;
  sheet.fillRect(0, 0, width, height);
  for (let streak = 0; streak < 26; streak++)
    sheet.fillRect(random.between(0, width), edge, random.between(1, 5), random.between(30, height));
  sheet.fillStyle = "white";
  sheet.fillRect(0, edge - 3, width, 6);
  sheet.fillRect(0, edge + 30, width, 1.6);
  for (let minute = 1; minute < 10; minute++)
    sheet.fillRect((minute * width) / 10 - 1, edge + 9, 2, minute === 5 ? 21 : 11);
  for (const x of [0, width]) sheet.fill(new Path2D(`M${x} ${edge + 4}l10 26l-10 40l-10 -40z`));
  return sheet.canvas;
}

function annulus(): MeshGeometry {
  const steps = Array.from({ length: SEGMENTS + 1 }, (_, step) => step / SEGMENTS);
  const rim = (turn: number, radius: number): number[] => [
    Math.cos(turn * 2 * Math.PI) * radius,
    Math.sin(turn * 2 * Math.PI) * radius,
  ];
  return new MeshGeometry({
    positions: new Float32Array(steps.flatMap((turn) => [...rim(turn, OUTER), ...rim(turn, INNER)])),
    uvs: new Float32Array(steps.flatMap((turn) => [turn * HOURS, 0, turn * HOURS, 1])),
    indices: new Uint32Array(
      steps.slice(1).flatMap((_, step) => [0, 1, 2, 1, 3, 2].map((corner) => step * 2 + corner)),
    ),
  });
}

/** The bright rim of a flip: a clock face that turns forward into the Future and back into the Past. */
export class FlipRing {
  readonly mesh = new Mesh({
    geometry: annulus(),
    texture: new Texture({ source: new CanvasSource({ resource: paintHour(), addressModeU: "repeat" }) }),
    blendMode: "add",
  });

  draw({ frame, palette, options }: StageContext, { x, y, progress, radius }: FlipWave): void {
    const { mesh } = this;

    mesh.position.set(x, y);
    mesh.scale.set(radius);
    mesh.rotation = progress * (frame.view.phase === "future" ? 0.7 : -0.7);
    mesh.tint = palette.era[frame.view.phase].accent;
    mesh.alpha = Math.min(1, (1 - progress) * 6) * (options.reducedFlash ? 0.35 : 1);
  }
}
