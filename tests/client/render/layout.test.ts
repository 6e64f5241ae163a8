import fc from "fast-check";
import { expect, test } from "vitest";
import { layOutArena } from "../../../client/render/arena/layout.ts";
import plaza from "../../../content/settings/plaza/look.ts";

const corner = fc.integer({ min: -3000, max: 3000 });
const side = fc.integer({ min: 1, max: 8000 });
const share = fc.integer({ min: 0, max: 999 }).map((value) => value / 1000);
const terrains = fc
  .tuple(corner, corner, side, side)
  .map(([left, top, width, depth]) => ({ left, top, right: left + width, bottom: top + depth }));

const looksAt = ({ tileLayers }, x, y) =>
  tileLayers.flatMap(({ look, parts }) =>
    parts
      .filter(
        ({ at, left, right, top, bottom }) =>
          x >= at.x + left && x < at.x + right && y >= at.y + top && y < at.y + bottom,
      )
      .map(() => look),
  );

test("a terrain of any size is floor wherever a body can stand", () => {
  fc.assert(
    fc.property(terrains, share, share, (terrain, across, deep) => {
      const { left, right, top, bottom } = terrain;
      expect(looksAt(layOutArena(terrain, plaza), left + (right - left) * across, top + (bottom - top) * deep)).toEqual(
        ["floor"],
      );
    }),
    { seed: 1 },
  );
});

test("all that a camera can see on this side of the shore is painted exactly once", () => {
  fc.assert(
    fc.property(terrains, share, share, (terrain, across, deep) => {
      const layout = layOutArena(terrain, plaza);
      const x = terrain.left - 820 + (terrain.right - terrain.left + 1640) * across;
      expect(looksAt(layout, x, layout.shore + (terrain.bottom + 500 - layout.shore) * deep)).toHaveLength(1);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test("nothing that looks solid stands where a body can", () => {
  fc.assert(
    fc.property(terrains, (terrain) => {
      const places = layOutArena(terrain, plaza).props.flatMap((props) => (props.look === "wheel" ? [] : props.places));
      const { left, right, top, bottom } = terrain;
      expect(places.filter(({ x, y }) => x > left && x < right && y > top && y < bottom)).toEqual([]);
    }),
    { seed: 1 },
  );
});
