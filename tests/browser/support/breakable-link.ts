import type { Page } from "playwright-core";

/** Keeps a page's sockets, so that a test can close them. */
function keepSockets(): void {
  window.sockets = [];
  window.WebSocket = class extends WebSocket {
    constructor(...args: ConstructorParameters<typeof WebSocket>) {
      super(...args);
      window.sockets.push(this);
    }
  };
}

/** A page's link to its room, which can be cut while the server goes on. A refused entry is a console error. */
export class BreakableLink {
  private page!: Page;
  private isDown = false;

  /** Call it before the page loads. */
  async attach(page: Page): Promise<void> {
    this.page = page;
    await page.addInitScript(keepSockets);
    await page.route("**/api/entries", (route) => (this.isDown ? route.abort("connectionrefused") : route.fallback()));
  }

  async cut(): Promise<void> {
    this.isDown = true;
    await this.page.evaluate(() => window.sockets.forEach((socket: WebSocket) => socket.close()));
  }

  mend(): void {
    this.isDown = false;
  }
}
