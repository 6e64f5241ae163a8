import { expect, test, vi } from "vitest";

vi.mock("../../client/render/looks.ts", () => {
  throw new Error("look-api.ts has imported looks.ts");
});

test("what a look imports does not import the looks, so either may be loaded first", async () => {
  expect(await import("../../client/render/look-api.ts")).toHaveProperty("partsByStrength");
});
