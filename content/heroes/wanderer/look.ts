import { ghostOf, Humanoid, NO_TINT, type HeroLook } from "../../../client/render/look-api.ts";
import { anchor, backSkin, frontSkin } from "./look/art.ts";
import { HERO_CLIPS } from "./look/clips.ts";
import { addAnchor, addBadge, drawScarf } from "./look/gear.ts";

/** A hooded figure with a long scarf, who swings an anchor on a chain. */
export default {
  skins(gun) {
    const front = frontSkin(gun);
    return { front, back: backSkin(front) };
  },
  clips: HERO_CLIPS,
  trails: { strike1: { centre: 44, rise: 72 }, strike2: { centre: 60, rise: -58 }, strike3: { centre: 36, rise: 110 } },
  ghost: ghostOf((rig) => {
    // The gun is put away in a dash, so any part will do in its place.
    const body = new Humanoid(frontSkin(anchor)).sample(HERO_CLIPS.dash, 0);
    body.addTo(rig, NO_TINT, 0);
    addAnchor(rig, body, 0);
  }, true),
  portrait: { side: 130, feetX: 0.76 },
  art: anchor,
  assemble(rig, body, { seat, colour, reach, beat }) {
    // A carried anchor goes behind the body, so that it never hides the face.
    const isCarried = Math.cos(body.bones.weapon.angle) < 0;
    if (isCarried) addAnchor(rig, body, reach);
    body.addTo(rig, colour, beat);
    addBadge(rig, body, seat);
    if (!isCarried) addAnchor(rig, body, reach);
  },
  drawBehind: drawScarf,
} satisfies HeroLook;
