import { expect, test } from "vitest";
import { inChapter, stillWorld } from "../../../../bench/audio/scenes.ts";
import { LARGEST_SIDE, packAtlas } from "../../../../client/render/fight/atlas/packing.ts";
import { CATALOG, MODES } from "../../../../content/catalog.ts";
import { atlasOf, EVERY_SHAPE } from "./renderer.ts";

test.each(MODES.ids.filter((mode) => mode !== "expedition"))(
  "the atlas of %s fits one texture at the highest density",
  (mode) => {
    const { density, width, height } = packAtlas(
      [
        ...atlasOf({
          view: { mode, heroes: [CATALOG.defaultLoadout].map(({ hero, weapon }) => ({ kind: hero, weapon })) },
        }),
      ],
      3.2,
    );
    expect(density).toBe(3.2);
    expect(Math.max(width, height)).toBeLessThanOrEqual(LARGEST_SIDE);
  },
);

test.each([1, 2])("the atlas of the Expedition's chapter %i fits one texture at the highest density", (chapter) => {
  const view = inChapter(stillWorld("expedition", "past", 0), chapter);

  expect(packAtlas([...atlasOf({ view })], 3.2).density).toBe(3.2);
});

test("more art than one texture holds is packed at a lower density, with nothing left out", () => {
  const shapes = [...EVERY_SHAPE, ...EVERY_SHAPE];
  const { density, width, height, places } = packAtlas(shapes, 3.2);
  expect(density).toBeLessThan(3.2);
  expect(Math.max(width, height)).toBeLessThanOrEqual(LARGEST_SIDE);
  expect(places).toHaveLength(shapes.length);
});
