import { describe, expect, test } from "vitest";
import { Camera } from "../../../client/render/camera.ts";
import { arrange, contentsOf, PANELS } from "../../../client/render/hud/layout.ts";
import { pinToEdge } from "../../../client/render/hud/offscreen.ts";
import { BOTTOM_Y, ZENITH_Y } from "../../../client/render/scenery/perspective.ts";
import { portraitFitFor, viewLayoutFor } from "../../../client/render/view-layout.ts";
import { fitViewport } from "../../../client/render/viewport.ts";
import { ABILITIES } from "../../../content/catalog.ts";
import { resolveRules } from "../../../content/rules.ts";
import { startRun } from "../../../server/game.ts";
import { viewHalfWidth } from "../../../shared/space/geometry.ts";
import { TempoMap } from "../../../shared/time/tempo-map.ts";

const PHONES = [
  [320, 568],
  [360, 640],
  [375, 553],
  [390, 844],
  [768, 1024],
];
const MODES = ["tutorial", "level1", "survival", "expedition"];

/** A mode as a window shows it. A party's has four heroes, eleven abilities and an enemy with a bar. */
function sceneOf(mode, [width, height], isParty = false) {
  const rules = resolveRules(mode, "normal");
  const start = startRun({ mode, rules, seed: 1, heroIds: isParty ? [1, 2, 3, 4] : [1] }).view;
  const abilities = isParty ? ABILITIES.ids.slice(0, 11) : [];
  const heroes = start.heroes.map((hero) => ({ ...hero, build: hero.build && { ...hero.build, abilities } }));
  const foe = { level1: "boss", expedition: "stalker" }[mode];
  const view = { ...start, tick: 600, heroes, enemies: isParty && foe ? [{ kind: foe, state: "chase" }] : [] };
  const viewport = fitViewport(width, height, rules.camera, portraitFitFor(view, true));
  const places = arrange(viewport, contentsOf({ view }, 1));
  return { rules, view, viewport, places, viewLayout: viewLayoutFor(viewport, places, { view, rules }) };
}

const overlap = (a, b) => a.left < b.right && a.right > b.left && a.top < b.bottom && a.bottom > b.top;

describe.each(PHONES)("in portrait at %i × %i", (width, height) => {
  const scenes = MODES.flatMap((mode) => [false, true].map((isParty) => sceneOf(mode, [width, height], isParty)));

  test("the picture and the beat track fill the window down to the touch controls, and no further", () => {
    for (const { viewport, places } of scenes) {
      const { cssTop, cssWidth, cssHeight, hud } = viewport;

      expect([cssTop, cssWidth]).toEqual([expect.closeTo(0), width]);
      expect(places.track.top * hud.scale).toBeCloseTo(cssHeight);
      expect(places.track.bottom * hud.scale).toBeCloseTo(height * 0.66);
    }
  });

  test("no part of the HUD is off the screen, over another, or under the menu button", () => {
    for (const { viewport, places } of scenes) {
      const { hud } = viewport;
      const button = { left: hud.width - 57 / hud.scale, right: hud.width, top: 0, bottom: 57 / hud.scale };
      const parts = [...PANELS, "track"].map((name) => places[name]).filter(({ top, bottom }) => bottom > top);
      for (const part of parts) {
        expect(part).toSatisfy(({ left, right }) => left >= 0 && right <= hud.width);
        expect([...parts, button].filter((other) => overlap(part, other))).toEqual([part]);
      }
    }
  });

  test("no panel covers the heroes or the time anchor over a lane", () => {
    for (const { places, viewLayout } of scenes) expect(viewLayout.fight.top).toBeGreaterThan(places.clear.top);
  });

  test("names in the world are 9 px high at least, and the HUD is not shrunk by more than a quarter", () => {
    for (const { viewport, viewLayout, rules } of scenes) {
      expect((11 * viewLayout.signScale * rules.camera.zoom * viewport.cssWidth) / viewport.width).toBeGreaterThan(9);
      expect(viewport.hud.scale).toBeGreaterThan(0.75);
    }
  });

  test.each(["level1", "expedition"])("%s shows all the width from which an enemy may attack", (mode) => {
    const { viewport, rules } = sceneOf(mode, [width, height]);

    expect(viewport.width / rules.camera.zoom / 2).toBeCloseTo(viewHalfWidth(rules));
  });

  test("wherever a hero stands on the plane, they are between the panels and the beat track", () => {
    for (const { view, viewport, places, viewLayout, rules } of scenes.filter((scene) => scene.view.heroes[0].build)) {
      const { left, right, top, bottom } = view.terrain;
      for (const place of [left, right].flatMap((x) => [top, (top + bottom) / 2, bottom].map((y) => ({ x, y })))) {
        const camera = new Camera();
        const heroes = [{ ...view.heroes[0], ...place }];
        camera.update(
          { runKey: "run", heroId: 1, tempo: new TempoMap(), rules: viewLayout.rules, view: { ...view, heroes } },
          undefined,
          16,
        );
        const hudY = (y) =>
          ((viewLayout.centreY + (y - camera.y) * rules.camera.zoom) * viewport.hud.width) / viewport.width;

        expect(hudY(place.y - rules.hero.height)).toBeGreaterThan(places.clear.top);
        expect(hudY(place.y)).toBeLessThan(places.clear.bottom);
        expect(Math.abs(place.x - camera.x) * rules.camera.zoom).toBeLessThan(viewport.width / 2);
      }
    }
  });

  test("behind the menus, the painted city fills the window down to the title's buttons", () => {
    const { camera, level1 } = resolveRules("level1", "normal");
    const viewport = fitViewport(width, height, camera, "backdrop");
    const top = level1.cameraStartY - viewport.centreY / camera.zoom - level1.groundY;

    expect([viewport.cssWidth, viewport.cssHeight]).toEqual([width, expect.closeTo(height - 220)]);
    expect(top).toBeGreaterThan(ZENITH_Y);
    expect(top + viewport.height / camera.zoom).toBeLessThan(BOTTOM_Y);
  });
});

test("in portrait, a pointer in any direction stays between the panels and the beat track", () => {
  const clear = { left: -200, right: 200, top: -100, bottom: 100 };
  for (let turn = 0; turn < 6.3; turn += 0.1) {
    const { x, y } = pinToEdge(
      { x: Math.cos(turn) * 900, y: Math.sin(turn) * 900 },
      { width: 400, height: 470, clear },
    );

    expect(Math.max(Math.abs(x) - 200, Math.abs(y) - 100)).toBeCloseTo(-30);
  }
});
