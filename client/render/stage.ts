import { Container, WebGLRenderer } from "pixi.js";
import type { Point } from "../../shared/protocol/view.ts";
import type { Frame } from "../frame.ts";
import { Camera } from "./camera.ts";
import { Fight } from "./fight/fight.ts";
import { DEFAULT_STAGE_OPTIONS, type StageOptions } from "./options.ts";
import { fitViewport } from "./viewport.ts";

export interface Stage {
  draw(frame: Frame, localMs: number): void;
  setOptions(options: Partial<StageOptions>): void;
  /** From the player's own hero toward the pointer, in world px. Undefined for a spectator. */
  aimAt(clientX: number, clientY: number): Point | undefined;
  destroy(): void;
}

/** Draws into a canvas centred in `parent`, which must be positioned. Rejects if the browser has no WebGL. */
export async function createStage(parent: HTMLElement, given: Partial<StageOptions>): Promise<Stage> {
  const renderer = new WebGLRenderer();
  await renderer.init({ background: 0x5a3424, skipExtensionImports: true });
  const { canvas } = renderer;
  canvas.style.cssText = "position:absolute;inset:0;margin:auto";
  parent.append(canvas);
  const camera = new Camera();
  const fight = new Fight(renderer);
  const world = new Container({ children: [fight.behind, fight.front] });
  let options = { ...DEFAULT_STAGE_OPTIONS, ...given };
  let lastMs = 0;
  let hero: Point | undefined;
  return {
    draw(frame, localMs) {
      const viewport = fitViewport(parent.clientWidth, parent.clientHeight, frame.rules.camera);
      if (canvas.width !== Math.round(viewport.cssWidth)) renderer.resize(viewport.cssWidth, viewport.cssHeight);
      const scale = viewport.cssWidth / viewport.width;
      camera.update(frame, options.follow, localMs - lastMs);
      lastMs = localMs;
      fight.draw(frame, { ...options, quality: "high" });
      world.pivot.set(camera.x, camera.y);
      world.scale.set(scale * frame.rules.camera.zoom);
      world.position.set(viewport.cssWidth / 2, viewport.centreY * scale);
      const own = frame.view.heroes.find(({ id }) => id === frame.heroId);
      hero = own && world.toGlobal(own);
      renderer.render(new Container({ children: [world] }));
    },
    setOptions(changes) {
      options = { ...options, ...changes };
    },
    aimAt(clientX, clientY) {
      const { left, top } = canvas.getBoundingClientRect();
      return hero && { x: clientX - left - hero.x, y: clientY - top - hero.y };
    },
    destroy() {
      fight.destroy();
      renderer.destroy(true);
    },
  };
}
