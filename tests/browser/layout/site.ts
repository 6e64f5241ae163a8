import type { Page } from "playwright-core";
import type { Tuning } from "../../../server/tuning/tuning.ts";
import type { CampaignProgress } from "../../../shared/campaign/progress.ts";
import type { Game } from "../harness.ts";
import type { Visit } from "../support/launch.ts";
import { fitFrameGate } from "./frame-gate.ts";
import type { Inspector } from "./inspector.ts";
import { fitMeasuring } from "./measure.ts";

/** Navigates through some of the screens, and has each one checked. */
export type Scenario = (site: Game, inspector: Inspector) => Promise<void>;

/** As long as a name can be, in narrow letters, wide ones and Chinese. */
export const NAMES = ["Maximiliana Rose", "WWWWWWWWWWWWWWWW", "踩准节拍掌控时间踩准节拍掌控时间", "Bo"] as const;

const OWNED = { forced: 1 };
const OFFERED = { weight: 100 };
/** The abilities with the longest names and texts are the ones on offer. */
const abilities = {
  ...{ lifesteal: OWNED, thornArmor: OWNED, orbitals: OWNED, chainSpark: OWNED, executioner: OWNED, ember: OWNED },
  ...{ magicAbyss: OFFERED, bloodBlossoms: OFFERED, triageRounds: OFFERED, secondPulse: OFFERED },
};

const NO_SHELTER = { expedition: { shelter: 0 } };

/** On Easy a fight lasts for as long as it is looked at, on Normal it is soon won, and on Hard it is soon lost. */
export const TUNING: Tuning = {
  hero: { hp: 9999 },
  growth: { readyBeats: 120 },
  difficulties: {
    easy: { survival: { firstRoundBars: 100 }, enemies: { chaser: { attack: 1 }, melee: { hp: 1e6 } } },
    hard: { hero: { hp: 1 }, level1: { firstMinion: 1300 } },
  },
  modes: {
    level1: { difficulties: { normal: { enemies: { boss: { hp: 1 } } } } },
    survival: {
      abilities,
      difficulties: {
        normal: {
          survival: {
            ...{ rounds: 2, firstRoundBars: 1, lastRoundBars: 3, roundGold: 420, reallocateEvery: 1 },
            ...{ spawnDistance: 120, groupBeats: 1, warningBeats: 1, chasersPerBarRise: 20 },
          },
        },
      },
    },
    expedition: {
      enemies: { hound: { hp: 1 } },
      expedition: { warningBeats: 1, shard: { ms: 500 } },
      difficulties: { normal: NO_SHELTER, hard: NO_SHELTER },
    },
  },
};

/** Hints, prompts and requests give up after this long or longer. */
const TIMEOUT_MS = 8000;

const holdTimeouts = (page: Page): Promise<unknown> =>
  page.addInitScript((heldMs) => {
    window.setTimeout = new Proxy(setTimeout, {
      apply: (start, self, [act, ms, ...rest]) => Reflect.apply(start, self, [act, ms >= heldMs ? 1e9 : ms, ...rest]),
    });
  }, TIMEOUT_MS);

/** The page is told that its sound is on, but none is mixed. */
const skipSound = (page: Page): Promise<unknown> =>
  page.addInitScript(() => {
    Object.defineProperty(AudioContext.prototype, "state", { configurable: true, get: () => "running" });
    window.AudioContext = class extends AudioContext {
      constructor(options?: AudioContextOptions) {
        super(options);
        void this.suspend();
      }
    };
  });

/** A page on which nothing slides or times out while it is measured. */
export const openFrozen = (site: Game, visit: Visit = {}): Promise<Page> =>
  site.open({
    ...visit,
    reducedMotion: "reduce",
    settings: { name: NAMES[0], tutorialOffered: true, upgradesExplained: true, ...visit.settings },
    prepare: (page) =>
      Promise.all([fitFrameGate(page), fitMeasuring(page), holdTimeouts(page), skipSound(page), visit.prepare?.(page)]),
  });

/** Gives a page this progress in the campaign, whatever it plays. */
export const withProgress =
  (levels: CampaignProgress["levels"]) =>
  (page: Page): Promise<unknown> =>
    page.route("**/api/progress", (route) => route.fulfill({ json: { levels } }));

/** A page that is busy being measured, and a guest who only holds a seat, do not count as away. */
export const LIMITS = { silenceMs: 600_000 };
