import { expect, test } from "vitest";
import { useGame } from "./harness.ts";
import { drawingSeldom } from "./support/frames.ts";
import type { Visit } from "./support/launch.ts";
import { button, untilScreen } from "./support/run.ts";

const game = useGame();
const open = (visit?: Visit) => game.open(drawingSeldom(visit));

test("a browser that cannot reach the server says so, and plays once it can", async () => {
  const page = await open({
    settings: { tutorialOffered: true },
    prepare: (opened) => opened.route("**/api/**", (route) => route.abort("connectionrefused")),
  });
  await page.getByText("Cannot reach the server. Still trying.").waitFor();
  await button(page, "Play").click();
  await page.getByRole("heading", { name: "Cannot reach the server" }).waitFor();

  await page.unroute("**/api/**");
  await button(page, "Try again").click();
  await untilScreen(page, "run");
  expect(game.errors.splice(0).filter((error) => !error.includes("ERR_CONNECTION_REFUSED"))).toEqual([]);
});

test("a browser with no WebGL says that it cannot draw", async () => {
  const page = await open({
    prepare: (opened) =>
      opened.addInitScript(() => {
        HTMLCanvasElement.prototype.getContext = new Proxy(HTMLCanvasElement.prototype.getContext, {
          apply: (original, canvas, [kind, ...rest]) =>
            String(kind).includes("webgl") ? null : Reflect.apply(original, canvas, [kind, ...rest]),
        });
      }),
  });

  await page.getByRole("heading", { name: "This browser cannot draw the game" }).waitFor();
  expect(await page.getByRole("alert").textContent()).toContain("WebGL");
});

const STORAGE_FAULTS = {
  unavailable: () => {
    for (const storage of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, storage, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  },
  corrupt: () => {
    for (const storage of [localStorage, sessionStorage]) {
      for (const key of ["anchor.settings", "anchor.seat"]) storage.setItem(key, '{"version":1,"volu');
    }
  },
};

test.each(["unavailable", "corrupt"] as const)("with storage %s, a choice holds and a run starts", async (fault) => {
  const page = await open({
    viewport: { width: 480, height: 270 },
    prepare: (opened) => opened.addInitScript(STORAGE_FAULTS[fault]),
  });
  await button(page, "Hard").click();
  await button(page, "Play").click();
  await button(page, "Skip to Level 1").click();
  await untilScreen(page, "run");
  await page.keyboard.press("Escape");

  await untilScreen(page, "paused");
  expect(await page.locator(".run-menu").textContent()).toContain("Level 1 · Hard");
});
