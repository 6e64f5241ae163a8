import { Container, type Sprite } from "pixi.js";
import { isCountIn } from "../../../shared/beat/time.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import { isLane } from "../../../shared/space/terrain.ts";
import type { Moment } from "../moment.ts";
import { darknessOf } from "../rooms/progress.ts";
import type { Viewport } from "../viewport.ts";
import { ALLY_ROW_HEIGHT, AllyRow } from "./ally-row.ts";
import { BeatTrack } from "./beat-track.ts";
import { BossBars } from "./boss-bars.ts";
import { BuildTray } from "./build-tray.ts";
import { Countdown } from "./countdown.ts";
import { EdgePointers } from "./edge-pointers.ts";
import { FoeBars } from "./foe-bars.ts";
import { GoalCorner } from "./goal-corner.ts";
import { HERO_PANEL_HEIGHT, HeroPanel } from "./hero-panel.ts";
import { Kit, Pool } from "./kit.ts";
import { PhaseBanner } from "./phase-banner.ts";
import { RoundBanner } from "./round-banner.ts";

/** The HUD is laid out this wide, and less on a small screen, which enlarges it. */
const WIDEST = 1152;
const NARROWEST = 1010;
const MARGIN = 14;
/** Left free in the top right corner for the menu button, in CSS px. */
const MENU_BUTTON = 64;

export class Hud extends Container {
  private readonly kit: Kit;
  /** Hides the change of room, under the HUD itself. */
  private readonly curtain: Sprite;
  private readonly pointers: EdgePointers;
  private readonly panel: HeroPanel;
  private readonly allies: Pool<AllyRow>;
  private readonly phase: PhaseBanner;
  private readonly boss: BossBars;
  private readonly foes: FoeBars;
  private readonly goal: GoalCorner;
  private readonly tray: BuildTray;
  private readonly banner: RoundBanner;
  private readonly track: BeatTrack;
  private readonly countdown: Countdown;

  constructor(sharpness: number) {
    super({ isRenderGroup: true });
    const kit = (this.kit = new Kit(sharpness));
    this.curtain = kit.block(this, 0, 0, 1, 1);
    this.pointers = this.addChild(new EdgePointers(kit));
    this.panel = this.addChild(new HeroPanel(kit));
    this.allies = new Pool(() => this.addChildAt(new AllyRow(kit), 1));
    this.phase = this.addChild(new PhaseBanner(kit));
    this.boss = this.addChild(new BossBars(kit));
    this.foes = this.addChild(new FoeBars(kit));
    this.goal = this.addChild(new GoalCorner(kit));
    this.tray = this.addChild(new BuildTray(kit));
    this.banner = this.addChild(new RoundBanner(kit));
    this.track = this.addChild(new BeatTrack(kit));
    this.countdown = this.addChild(new Countdown(kit));
    this.addChild(kit.lettering);
    document.fonts.addEventListener("loadingdone", () => kit.letterAgain());
  }

  draw(moment: Moment, viewport: Viewport, canvasWidth: number): void {
    const { frame, options } = moment;
    const { view, heroId } = frame;
    this.visible = options.hud;
    if (!this.visible) return;
    const width = clamp(viewport.cssWidth, NARROWEST, WIDEST);
    const height = (viewport.height * width) / viewport.width;
    this.scale.set(viewport.width / width);
    this.kit.fitLettering(canvasWidth / width);
    const hero =
      view.heroes.find(({ id }) => id === (heroId ?? options.follow)) ??
      (view.heroes.length === 1 ? view.heroes[0] : undefined);
    const boss = view.enemies.find(({ kind, state }) => kind === "boss" && state !== "dormant");

    this.curtain.alpha = darknessOf(view);
    this.curtain.visible = this.curtain.alpha > 0;
    this.curtain.setSize(width, height);
    this.panel.position.set(MARGIN);
    this.panel.visible = hero !== undefined;
    if (hero) this.panel.draw(moment, hero);
    const allies = view.heroes.filter((each) => each !== hero);
    this.allies.show(allies.length, (row, index) => {
      const ally = allies[index];
      row.position.set(MARGIN, MARGIN + (hero ? HERO_PANEL_HEIGHT + 5 : 0) + index * ALLY_ROW_HEIGHT);
      if (ally) row.draw(moment, ally);
    });
    this.phase.position.set(width / 2, MARGIN + 14);
    this.phase.draw(moment);
    this.boss.position.set(width / 2, MARGIN + 60);
    this.boss.visible = boss !== undefined;
    if (boss) this.boss.draw(moment, boss);
    // The Warden is neither strong nor weak, so its bar takes that line's place, clear of its head.
    this.foes.position.set(width / 2, MARGIN + (view.room?.kind === "boss" ? 36 : 60));
    this.foes.draw(moment);
    this.goal.position.set(width - (MENU_BUTTON * width) / viewport.cssWidth, MARGIN);
    this.goal.draw(moment);
    this.tray.position.set(this.goal.x, MARGIN + this.goal.depth + 5);
    this.tray.visible = hero?.build !== undefined;
    if (hero?.build) this.tray.draw(moment, hero, hero.build);
    this.banner.position.set(width / 2, Math.max(height * 0.27, this.foes.y + this.foes.depth + 46));
    this.banner.draw(moment);
    this.track.position.set(width / 2, height - 45);
    this.track.draw(moment, hero);
    this.countdown.position.set(width / 2, height * 0.46);
    this.countdown.draw(moment);
    // The opening pan looks away from the party on purpose.
    this.pointers.visible = isLane(view.terrain) || !(isCountIn(view.tick) || this.curtain.visible);
    this.pointers.position.set(width / 2, height / 2);
    this.pointers.draw(moment, {
      width,
      height,
      topBars: this.foes.depth,
      leftCorner: MARGIN + (hero ? HERO_PANEL_HEIGHT : 0) + allies.length * ALLY_ROW_HEIGHT,
      rightCorner: this.tray.y + (this.tray.visible ? this.tray.depth : 0),
    });
  }
}
