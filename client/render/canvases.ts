import "./stage.css";
import type { WebGLRenderer } from "pixi.js";
import type { Rules } from "../../shared/rules/rules.ts";
import { OverlayCanvas } from "./overlay/overlay.ts";
import { fitViewport, isPortrait, type PortraitFit, type StageViewport } from "./viewport.ts";

/** Keeps the world's canvas and the overlay in their places in the page. */
export class Canvases {
  readonly overlay = new OverlayCanvas();
  private room: DOMRect;
  private fitted = { world: "", overlay: "" };

  constructor(
    private readonly renderer: WebGLRenderer,
    parent: HTMLElement,
  ) {
    this.room = parent.getBoundingClientRect();
    new ResizeObserver(() => (this.room = parent.getBoundingClientRect())).observe(parent);
    renderer.canvas.style.cssText = "width:0;height:0";
    parent.append(renderer.canvas);
    Object.assign(this.overlay.canvas, { className: "stage-overlay", ariaHidden: "true", hidden: true });
    parent.after(this.overlay.canvas);
  }

  /**
   * In portrait the whole window's height is used. Whatever shortens the stage stands where the touch controls would,
   * and the picture leaves that space free.
   */
  viewportFor(view: Rules["camera"], coverage: PortraitFit): StageViewport {
    const { width, height } = this.room;
    return fitViewport(width, isPortrait({ width, height: innerHeight }) ? innerHeight : height, view, coverage);
  }

  /** `widest` is the most pixels that the world's canvas may be wide. */
  fit({ width, height, cssLeft, cssTop, cssWidth, cssHeight, hud }: StageViewport, widest: number): void {
    const { renderer, overlay, room } = this;
    const pixels = Math.max(1, Math.round(Math.min(widest, cssWidth * devicePixelRatio)));
    const place = [cssLeft, cssTop, cssWidth, cssHeight].join();
    const fitted = { world: `${place} ${width} ${pixels}`, overlay: `${place} ${hud.height} ${devicePixelRatio}` };
    if (fitted.world !== this.fitted.world) {
      renderer.resize(width, height, pixels / width);
      put(renderer.canvas, cssLeft, cssTop, cssWidth, cssHeight);
    }
    if (fitted.overlay !== this.fitted.overlay) {
      const [across, down] = [Math.round(cssWidth), Math.round(hud.height * hud.scale)];
      overlay.resize(across, down);
      put(overlay.canvas, Math.round(room.left + cssLeft), Math.round(room.top + cssTop), across, down);
    }
    this.fitted = fitted;
  }
}

function put({ style }: HTMLElement, left: number, top: number, width: number, height: number): void {
  Object.assign(style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
}
