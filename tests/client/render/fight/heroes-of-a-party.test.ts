import { expect, test } from "vitest";
import { packAtlas } from "../../../../client/render/fight/atlas/packing.ts";
import { CATALOG, MODES } from "../../../../content/catalog.ts";
import "../../all-content.ts";
import { atlasOf, isSound, renderedRun } from "./renderer.ts";

const seatLoadouts = CATALOG.heroes.ids.map((hero) => ({ hero, weapon: CATALOG.defaultLoadout.weapon }));
const heroes = seatLoadouts.map(({ hero, weapon }) => ({ kind: hero, weapon }));

test("an atlas holds only the party's heroes", () => {
  const [alone, all] = [heroes.slice(0, 1), heroes].map((party) =>
    atlasOf({ view: { mode: "level1", heroes: party } }),
  );
  expect(alone.size).toBeLessThan(all.size);
});

test.each(MODES.ids)("the atlas of %s holds a party of every hero at over two texels to the px", (mode) => {
  expect(packAtlas([...atlasOf({ view: { mode, heroes } })], 2.4).density).toBe(2.4);
});

test("every sprite of a mixed party's run is sound", () => {
  const atlas = atlasOf({ view: { mode: "level1", heroes } });
  let frames = 0;
  for (const { sprites } of renderedRun({ party: heroes.length, seatLoadouts }, {}, 23)) {
    expect(sprites.filter((sprite) => !isSound(sprite, atlas))).toEqual([]);
    frames++;
  }
  expect(frames).toBeGreaterThan(30);
});
