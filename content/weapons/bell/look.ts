import {
  BURSTS,
  drawStroke,
  inked,
  line,
  NO_TINT,
  oval,
  part,
  pulse,
  shotArt,
  solid,
  TURN,
  type WeaponLook,
} from "../../../client/render/look-api.ts";
import definition from "./definition.ts";

const MARK = inked("M0 -8 Q5 -7 5 0 Q5 3 8 5 L2 5 L0 8 L-2 5 L-8 5 Q-5 3 -5 0 Q-5 -7 0 -8 Z");
/** In px. */
const [MARK_LIFT, RING] = [34, 14];

/** A ship's bell, held mouth forward. A marked enemy wears a bell, with a notch round it for each mark. */
export default {
  gun: part(
    solid("M-4 -3 L7 -3 L7 1 L-4 1 Z", "#7b4a2c", 1.4),
    solid(oval(25, -1, 3), "#4b5a78", 1.2),
    solid("M5 -1 Q6 -9 15 -8 Q20 -8 24 -14 L24 12 Q20 6 15 6 Q6 7 5 -1 Z", "#e0a93f", 1.4),
    line("M20 -9.5 L20 7.5", 1, "#8a5a36"),
  ),
  shot: shotArt("M-4 -30 Q26 0 -4 30 Q14 0 -4 -30 Z M-16 -20 Q4 0 -16 20 Q-5 0 -16 -20 Z", 30),
  art: MARK,
  drawState(scene, hero, enemyOf) {
    const { overlay, frame, beat, options } = scene;
    const most = Math.min(16, definition.rulesIn(frame.rules).marks);
    const { anchor } = frame.view;
    // The bells swing wide while a flip is coming.
    const swing = Math.sin(Math.PI * beat) * (anchor && !anchor.held ? 0.6 : 0.15);
    for (const [id, marks] of Object.entries(definition.stateOf(hero.view) ?? {})) {
      const enemy = enemyOf(Number(id));
      if (!enemy?.isInView || enemy.fate) continue;
      const scale = options.signScale * (1 + 0.1 * pulse(beat));
      const [x, y] = [enemy.x + hero.seat * 10, enemy.headY - MARK_LIFT];
      overlay.draw(MARK, x, y, swing, scale, scale, marks >= most ? NO_TINT : hero.colour, 1);
      for (let notch = 0; notch < Math.min(most, marks); notch++) {
        const [cos, sin] = [Math.cos((notch / most - 0.25) * TURN), Math.sin((notch / most - 0.25) * TURN)];
        const [near, far] = [(RING - 3) * scale, (RING + 3) * scale];
        drawStroke(overlay, x + cos * near, y + sin * near, x + cos * far, y + sin * far, 3, hero.colour, 1);
      }
    }
  },
  showAct(effects, { x, chestY, colour }, act) {
    if (act !== "release") return;
    for (let ring = 0; ring < 3; ring++) effects.burst(BURSTS.ring, x, chestY, 160 + ring * 130, colour, 0, ring * 90);
  },
} satisfies WeaponLook;
