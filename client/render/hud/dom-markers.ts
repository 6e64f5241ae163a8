import type { Rect } from "../../../shared/protocol/space.ts";
import type { StageViewport } from "../viewport.ts";

const SIDES = ["left", "top", "right", "bottom"] as const;

/**
 * Tells the page where the HUD's parts are, in CSS px from the stage's top left corner. Each part has an empty
 * `[data-hud]` element for scripts, and four `--hud-…` variables on the root for styles. See docs/stage.md.
 */
export class DomMarkers {
  private readonly shown = new Map<string, { element: HTMLElement; place: string }>();

  constructor(private readonly parent: HTMLElement) {}

  /** `places` are in the HUD's px. */
  publish(places: Readonly<Record<string, Rect>>, { cssLeft, cssTop, hud }: StageViewport, isShown: boolean): void {
    for (const [name, place] of Object.entries(places)) {
      const rect = {
        left: Math.round(cssLeft + place.left * hud.scale),
        top: Math.round(cssTop + place.top * hud.scale),
        right: Math.round(cssLeft + place.right * hud.scale),
        bottom: Math.round(cssTop + place.bottom * hud.scale),
      };
      this.mark(name, rect, isShown && rect.bottom > rect.top);
    }
  }

  private mark(name: string, rect: Rect, isShown: boolean): void {
    const { left, top, right, bottom } = rect;
    const place = `${left} ${top} ${right} ${bottom} ${isShown}`;
    const known = this.shown.get(name);
    if (known?.place === place) return;
    const element = known?.element ?? this.parent.appendChild(document.createElement("div"));
    this.shown.set(name, { element, place });
    element.dataset.hud = name;
    element.hidden = !isShown;
    element.style.cssText = `left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px`;
    for (const side of SIDES) document.documentElement.style.setProperty(`--hud-${name}-${side}`, `${rect[side]}px`);
  }
}
