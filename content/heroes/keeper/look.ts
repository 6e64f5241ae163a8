import {
  DEGREE,
  drawStroke,
  equippedLook,
  isPlane,
  SHAPES,
  thrownLength,
  weaponLayer,
  type HeroFigure,
  type RenderScene,
} from "../../../client/render/look-api.ts";
import { SHELTER_COSINE } from "../../../shared/combat/shield.ts";
import { isStanding } from "../../../shared/hero/status.ts";
import { BODY, door, HEAD, lantern, porthole, staff, STAFF_LENGTH } from "./look/art.ts";
import { CLIPS } from "./look/clips.ts";

const LAMPLIGHT = 0xffd98a;
/** The shield moves back so many px while the gun is out, to leave it clear. */
const SHIELD_BACK = 19;
/** A keeper who leans further than so many degrees is down, and slumps against the shield. */
const FALLEN_LEAN = 45;

/** In a party, lines on the ground show where an ally is guarded from whatever the keeper faces. */
function drawShelter(scene: RenderScene, { view, x, groundY, heading, colour }: HeroFigure): void {
  const range = view.modifiers.shelter?.range;
  if (!range || scene.frame.view.heroes.length === 1 || !isStanding(view)) return;
  const spread = Math.acos(SHELTER_COSINE);
  for (const turn of isPlane(scene) ? [-spread, spread] : [0]) {
    const [dx, dy] = [-Math.cos(heading + turn) * range, isPlane(scene) ? -Math.sin(heading + turn) * range : 0];
    drawStroke(scene.batch, x, groundY + 4, x + dx, groundY + 4 + dy, 3, colour, 0.35);
  }
}

/** A broad figure in oilskins, with a lighthouse's door for a shield and its lantern on a staff. */
export default equippedLook({
  proportions: {
    height: 84,
    leg: 14,
    arm: 13,
    knees: 1,
    ankle: 3,
    neck: [3, -32],
    nearShoulder: [-8, -23],
    farShoulder: [7, -23],
  },
  body: BODY,
  head: HEAD,
  badge: ["torso", -8, -25],
  clips: CLIPS,
  trails: { strike1: { centre: 42, rise: 40 }, strike2: { centre: 58, rise: -64 }, strike3: { centre: 34, rise: 104 } },
  portrait: { side: 130, feetX: 0.5 },
  art: [door, porthole, staff, lantern],
  addGear(rig, body, layer, reach, colour) {
    const { bones, pose } = body;
    const { weapon: hand, farHand } = bones;
    // The shield swings aside for a strike, and would otherwise hide the face.
    if (layer === (pose.chain > 0.5 || pose.lean > FALLEN_LEAN ? "behind" : "front")) {
      rig.at(farHand.x + 7 - SHIELD_BACK * pose.gun, Math.min(farHand.y + 8 * pose.gun, -34), pose.lean * -0.25, () => {
        rig.add(door, 0, 0, 0, 1, colour);
        rig.add(porthole);
      });
    }
    if (layer !== weaponLayer(body)) return;
    // The staff slides through the hand, and the lantern's light carries a strike the rest of the way.
    const out = thrownLength(rig, body, reach, STAFF_LENGTH);
    rig.at(hand.x, hand.y, hand.angle / DEGREE, () => {
      const slid = Math.min(out, 14);
      rig.addLight(SHAPES.glow, LAMPLIGHT, 41 + out * 0.8, 0, 0, 0.6 + pose.chain * 0.5).alpha = 0.7;
      rig.add(staff, slid);
      rig.add(lantern, slid);
    });
  },
  drawGround: drawShelter,
});
