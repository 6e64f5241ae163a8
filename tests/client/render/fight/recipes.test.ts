import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { SHAPES } from "../../../../client/render/fight/art/shapes.ts";
import { atlasShapes } from "../../../../client/render/fight/atlas/contents.ts";
import { abilityIcon, LOOKS } from "../../../../client/render/looks.ts";
import { arenaWith, planeRenderer, spritesOf } from "./plane.ts";
import { enemyWith, isSound, renderer, viewWith } from "./renderer.ts";

const folder = mkdtempSync(join(tmpdir(), "anchor-looks-"));
const examples = [...readFileSync("docs/fight-picture.md", "utf8").matchAll(/```ts\n([^`]*)```/g)].map(
  ([, code]) => code,
);

/** The default export of one of the manual's examples. */
async function lookInManual(index) {
  const path = join(folder, `look${index}.ts`);
  writeFileSync(path, examples[index].replace("../../../client", resolve("client")));
  return (await import(path)).default;
}

afterAll(() => {
  rmSync(folder, { recursive: true });
  LOOKS.enemies.delete("exampleEnemy");
  LOOKS.abilities.delete("exampleAbility");
});

test("the manual's enemy is drawn in both views and both strengths, and raises its claw for its move", async () => {
  const look = await lookInManual(0);
  LOOKS.enemies.set("exampleEnemy", look);
  const atlas = new Set(atlasShapes([look]));
  for (const viewOf of [viewWith, arenaWith])
    for (const [phase, strength] of [
      ["past", "strong"],
      ["future", "weak"],
    ]) {
      const clawWhile = (act) => {
        const enemies = [
          enemyWith({ kind: "exampleEnemy", born: "past", faceX: 1, act, actTick: 300, actEndTick: 330 }),
        ];
        const frame = renderer()(viewOf({ tick: 325, phase, enemies }));
        expect(frame.sprites.filter((sprite) => !isSound(sprite, atlas))).toEqual([]);
        return spritesOf(frame, look.art[strength].claw)[0];
      };
      expect(clawWhile("swipe").angle - clawWhile("none").angle).toBeLessThan(-1.5);
    }
});

test("the manual's ability has its icon, and plays its effect", async () => {
  const look = await lookInManual(1);
  LOOKS.abilities.set("exampleAbility", look);
  const draw = planeRenderer();
  draw(arenaWith(), {
    events: [{ type: "ability", t: 5000, id: 1, ability: "exampleAbility", x: 0, y: 0, radius: 0 }],
  });
  expect(abilityIcon("exampleAbility")).toBe(look.icon);
  expect(spritesOf(draw(arenaWith({ tick: 305 })), SHAPES.shard)).toHaveLength(6);
});
