import { Container, Sprite, Texture, type Renderer } from "pixi.js";
import type { Frame } from "../../frame.ts";

export interface FightOptions {
  readonly quality: "low" | "medium" | "high";
  readonly reducedShake: boolean;
  readonly reducedFlash: boolean;
  readonly colourBlind: boolean;
  /** Off, there are no name tags, bars, numbers or grades. */
  readonly hud: boolean;
}

/** Everyone in the fight and all that they do, in world coordinates: screen y = y − z. */
export class Fight {
  /** The dormant boss, which stands among the scenery. */
  readonly behind = new Container();
  readonly front = new Container();
  /** The camera's kick, in px. */
  readonly kick = { x: 0, y: 0 };

  constructor(readonly renderer: Renderer) {}

  draw({ view, rules }: Frame, _options: FightOptions): void {
    for (const child of this.front.children) child.visible = false;
    [...view.enemies, ...view.heroes].forEach((actor, index) => {
      const { radius, height } = "kind" in actor ? rules.enemies[actor.kind] : rules.hero;
      const body = this.front.children[index] ?? this.front.addChild(new Sprite(Texture.WHITE));
      body.visible = true;
      body.setSize(radius * 2, height);
      body.position.set(actor.x - radius, actor.y - actor.z - height);
    });
  }

  destroy(): void {
    this.behind.destroy({ children: true });
    this.front.destroy({ children: true });
  }
}
