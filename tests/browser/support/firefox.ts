import { spawn, type ChildProcess } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { firefox, type Browser } from "playwright-core";
import { until } from "./clock.ts";

interface Desktop {
  /** What points a program at the screen and the speaker. */
  readonly env: Record<string, string>;
  close(): void;
}

/** Headless Firefox has no WebGL, and with no sound server its audio never starts. So it gets a screen and a speaker. */
async function openDesktop(): Promise<Desktop> {
  const home = mkdtempSync(join(tmpdir(), "anchor-desktop-"));
  const socket = join(home, "pulse");
  const modules = ["module-null-sink", `module-native-protocol-unix auth-anonymous=1 socket=${socket}`];
  const speaker = spawn("pulseaudio", ["-n", "--exit-idle-time=-1", ...modules.flatMap((each) => ["-L", each])], {
    env: { PATH: process.env.PATH, HOME: home, PULSE_RUNTIME_PATH: home },
    stdio: "ignore",
  });
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1920x1200x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const servers: ChildProcess[] = [speaker, screen];
  const close = (): void => {
    for (const server of servers) server.kill();
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  };
  process.once("exit", close);
  let display = "";
  screen.stdout.on("data", (digits) => (display += String(digits)));
  await until("Xvfb and PulseAudio to start", () => display.endsWith("\n") && existsSync(socket));
  return { env: { DISPLAY: `:${display.trim()}`, PULSE_SERVER: `unix:${socket}` }, close };
}

/** Debian's Firefox, or the one at `FIREFOX_PATH`. The `moz-firefox` channel drives a stock build, over WebDriver BiDi. */
export async function launchFirefox(): Promise<Browser> {
  const desktop = await openDesktop();
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX_PATH ?? "/usr/bin/firefox-esr",
    headless: false,
    // Without this variable, a release build ignores the preference that keeps it from calling Mozilla.
    env: { ...process.env, ...desktop.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    firefoxUserPrefs: {
      "services.settings.server": "data:,#remote-settings-dummy/v1",
      "webgl.force-enabled": true,
      // On a busy machine a page can be slow to close, which would count as a crash and end the browser.
      "dom.ipc.tabs.shutdownTimeoutSecs": 0,
    },
  });
  return browser.once("disconnected", () => desktop.close());
}
