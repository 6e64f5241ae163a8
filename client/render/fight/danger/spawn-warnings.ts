import type { WarningView } from "../../../../shared/protocol/view.ts";
import { MARKS, UNIT } from "../art/marks.ts";
import { costumeOf } from "../art/wardrobe.ts";
import { NO_TINT } from "../brush.ts";
import { fraction, mix, noise, progress, pulse } from "../easing.ts";
import { clipsOf } from "../poses/choose.ts";
import { samplePose } from "../rig/pose.ts";
import { Puppet } from "../rig/puppet.ts";
import { specks, type Scene } from "../scene.ts";

/** A warning's place can jump, and its mark glides after it with this time constant. */
const GLIDE_MS = 60;

/** Where an enemy is about to appear, its shape gathers in a column of light. */
export class SpawnWarnings {
  private readonly puppets = new Map<number, Puppet>();

  draw(scene: Scene): void {
    const { warnings, phase, outcome } = scene.frame.view;
    if (warnings.length === 0 || outcome) {
      this.puppets.clear();
      return;
    }
    for (const warning of warnings) {
      const known = this.puppets.get(warning.id);
      const puppet = known ?? new Puppet(costumeOf(warning.kind, phase));
      this.puppets.set(warning.id, puppet);
      puppet.x = known ? mix(warning.x, puppet.x, Math.exp(-scene.elapsedMs / GLIDE_MS)) : warning.x;
      puppet.y = warning.y;
      drawWarning(scene, warning, puppet);
    }
  }
}

function drawWarning(scene: Scene, warning: WarningView, puppet: Puppet): void {
  const { brush, beat, frame, palette } = scene;
  const { tick, phase, heroes } = frame.view;
  const { x, y } = puppet;
  const { height } = frame.rules.enemies[warning.kind];
  const fill = progress(tick, warning.startTick, warning.spawnTick);
  const closing = mix(2.4, 1.1, fill);
  brush.stamp(
    MARKS.curtain,
    x - 34,
    y,
    0,
    68 / UNIT,
    (height * (1 + fill)) / UNIT,
    palette.danger,
    0.35 + 0.3 * pulse(beat),
  );
  brush.stamp(MARKS.disc, x, y, 0, 1.1 * fill, 0.28 * fill, palette.danger, 0.9);
  brush.stamp(MARKS.footRing, x, y, 0, 1.1, 1.1, palette.danger, 1);
  brush.stamp(MARKS.footRing, x, y, 0, closing, closing, NO_TINT, fill);
  for (let mote = specks(8, scene); mote > 0; mote--) {
    const age = fraction(beat + noise(mote, 0));
    brush.stamp(
      MARKS.spark,
      x + (noise(mote, 1) - 0.5) * 64,
      y - age * height * 1.3,
      -Math.PI / 2,
      0.9,
      0.6,
      NO_TINT,
      1 - age,
    );
  }
  puppet.costume = costumeOf(warning.kind, phase);
  puppet.scale = height / puppet.costume.build.height;
  puppet.facing = x < (heroes[0]?.x ?? x) ? 1 : -1;
  samplePose(clipsOf(warning.kind, phase).idle, beat, puppet.pose);
  puppet.solve();
  puppet.drawSilhouette(brush, palette.danger, 0.1 + 0.7 * fill);
  const size = 1.1 + 0.3 * pulse(beat);
  brush.stamp(MARKS.alert, x, y - height - 22, 0, size, size, NO_TINT, 1);
}
