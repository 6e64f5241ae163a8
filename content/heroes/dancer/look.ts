import { DEGREE, equippedLook, thrownLength } from "../../../client/render/look-api.ts";
import { BODY, fan, FAN_LENGTH, HEAD, plume } from "./look/art.ts";
import { CLIPS } from "./look/clips.ts";

/** A slight figure with a flared skirt, two long feathers, and a fan in each hand. */
export default equippedLook({
  proportions: {
    height: 84,
    leg: 19,
    arm: 13,
    knees: 1,
    ankle: 3,
    neck: [1, -22],
    nearShoulder: [-3, -18],
    farShoulder: [3, -18],
  },
  body: BODY,
  head: HEAD,
  badge: ["skirt", -6, 9],
  clips: CLIPS,
  trails: { strike1: { centre: 46, rise: 34 }, strike2: { centre: 56, rise: -38 }, strike3: { centre: 52, rise: -84 } },
  portrait: { side: 130, feetX: 0.55 },
  art: [fan, plume],
  addGear(rig, body, layer, reach, colour) {
    const { bones, pose } = body;
    const { weapon: hand, farHand, head } = bones;
    if (layer === "front") {
      // The fan is thrown to the end of a strike's reach, and spins on its way.
      const out = thrownLength(rig, body, reach, FAN_LENGTH);
      rig.at(hand.x, hand.y, hand.angle / DEGREE, () => rig.add(fan, out, 0, pose.chain * 360, 1, colour));
      return;
    }
    rig.at(head.x, head.y, head.angle / DEGREE, () => {
      rig.add(plume, 2, -14, 26 - pose.flare * 0.6, 0.9, colour);
      rig.add(plume, -2, -14, -pose.flare * 0.45, 1, colour);
    });
    // The other fan folds away as the gun comes out.
    rig.add(fan, farHand.x, farHand.y, farHand.angle / DEGREE, 0.85 * (1 - pose.gun), colour);
  },
});
