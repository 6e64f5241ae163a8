// A bot of your own, which wins Level 1 on Easy:
//   anchor-game sim --difficulty easy --bot examples/bot.mjs

/** @type {import("anchor-game/bot").BotFactory} */
export default () => ({
  act({ hero, enemies, hitboxes, pointers, beat }) {
    const distanceTo = ({ x, y }) => Math.hypot(x - hero.x, y - hero.y);
    const awake = enemies.filter(({ status }) => !status?.includes("asleep"));
    const [target] = awake.sort((a, b) => distanceTo(a) - distanceTo(b));
    // With nobody in sight, follow an arrow at the screen's edge, or else head right.
    if (!target) return { moveX: pointers[0]?.dirX ?? 1, moveY: pointers[0]?.dirY ?? 0 };

    const [dx, dy] = [target.x - hero.x, target.y - hero.y];
    const isInReach = distanceTo(target) < hero.strikeReach;
    const input = { aimX: dx, aimY: dy, moveX: isInReach ? 0 : dx, moveY: isInReach ? 0 : dy };
    if (!beat.isNow) return input;

    // Blows fall on the beat, and a dash on that beat goes through them.
    const isThreatened = hitboxes.some((hitbox) => hitbox.inMs <= 0 && distanceTo(hitbox) <= hitbox.reach);
    if (isThreatened && hero.canDash) return { ...input, presses: ["dash"] };
    return { ...input, presses: [!isInReach ? "shoot" : hero.canSlam ? "slam" : "strike"] };
  },

  // In a mode with growth, buy the cheapest upgrade until the gold runs out.
  choose({ hero, shop }) {
    const [cheapest] = shop.upgrades.sort((a, b) => a.price - b.price);
    return cheapest?.price <= hero.gold ? { type: "upgrade", attribute: cheapest.attribute } : { type: "ready" };
  },
});
