import { DEGREE, equippedLook, thrownLength, weaponLayer } from "../../../client/render/look-api.ts";
import { bob, BODY, HEAD, PENDULUM_LENGTH, rod, ROD_LENGTH } from "./look/art.ts";
import { CLIPS } from "./look/clips.ts";
import { drawField, FIELD_ART } from "./look/field.ts";

/** A stooped figure under a long-case clock, who swings its pendulum. */
export default equippedLook({
  proportions: {
    height: 84,
    leg: 14,
    arm: 13,
    knees: 1,
    ankle: 3,
    neck: [5, -23],
    nearShoulder: [-1, -18],
    farShoulder: [5, -18],
  },
  body: BODY,
  head: HEAD,
  badge: ["skirt", -2, 8],
  clips: CLIPS,
  trails: {
    strike1: { centre: 36, rise: -56 },
    strike2: { centre: 52, rise: -76 },
    strike3: { centre: 32, rise: 100 },
  },
  portrait: { side: 130, feetX: 0.48 },
  art: [rod, bob, FIELD_ART],
  addGear(rig, body, layer, reach) {
    if (layer !== weaponLayer(body)) return;
    const { x, y, angle } = body.bones.weapon;
    // The rod draws out in sections, like a telescope.
    const out = thrownLength(rig, body, reach, PENDULUM_LENGTH);
    rig.at(x, y, angle / DEGREE, () => {
      for (let along = 0; along < out; along += ROD_LENGTH) rig.add(rod, along);
      rig.add(rod, out);
      rig.add(bob, out);
    });
  },
  drawGround: drawField,
});
