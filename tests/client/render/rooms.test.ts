import "../all-content.ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BakeCache } from "../../../client/render/arena/bake-cache.ts";
import { artOf } from "../../../client/render/arena/layout.ts";
import { Camera } from "../../../client/render/camera.ts";
import { zoomedFor } from "../../../client/render/framing.ts";
import { findOffscreenOnPlane } from "../../../content/offscreen.ts";
import { pinAll } from "../../../client/render/hud/offscreen.ts";
import { mapRoute } from "../../../client/render/hud/route-map.ts";
import { GRATE_SIZE, MESH, SLATS } from "../../../client/render/rooms/art/furniture.ts";
import { announcementOf, chargeOf, darknessOf, stageShares } from "../../../client/render/rooms/progress.ts";
import { artAhead, layOutRoom } from "../../../client/render/rooms/room-layout.ts";
import { themeOf, tintOf } from "../../../client/render/rooms/themes.ts";
import { LOOKS, settingLook } from "../../../client/render/looks.ts";
import { RELIEF_CELL, reliefProps } from "../../../client/render/rooms/relief-props.ts";
import { CHAPTERS } from "../../../content/modes/expedition/chapters.ts";
import { fitViewport } from "../../../client/render/viewport.ts";
import { layoutOf, STEPS } from "../../../content/modes/expedition/route.ts";
import { resolveRules } from "../../../content/rules.ts";
import { startRun } from "../../../server/game.ts";
import { ROOM_KINDS } from "../../../shared/protocol/expedition.ts";
import { NEVER, TICK_MS } from "../../../shared/time/ticks.ts";

function frameAt(firstStep, change?) {
  const rules = resolveRules("expedition", "normal", [{ expedition: { firstStep } }]);
  const { view, tempo } = startRun({ mode: "expedition", rules, seed: 1, heroIds: [1] });
  return { runKey: "run", rules, tempo, heroId: 1, view: { ...view, tick: 600, ...change?.(view) } };
}

const looksOf = ({ chapter }) => LOOKS.settings.get(CHAPTERS[chapter - 1].id).rooms;
const rooms = STEPS.flatMap(({ chapter, kind, library }) =>
  library.map(({ name }) => ({ ...layoutOf(name), chapter, kind, template: name })),
);
const isInside = ({ left, right, top, bottom }, x, y) => x >= left && x < right && y >= top && y < bottom;

test("every room is painted exactly once, from its far side to the water", () => {
  for (const room of rooms) {
    const { tileLayers: tileLayers, shore } = layOutRoom(looksOf(room), room.terrain, room);
    const parts = tileLayers.flatMap((paving) => paving.parts);
    for (let x = -400.5; x < room.terrain.right + 400; x += 97)
      for (let y = Math.max(shore, -600) + 0.5; y < room.terrain.bottom + 400; y += 89)
        expect(parts.filter((part) => isInside(part, x - part.at.x, y - part.at.y)).length).toBe(1);
  }
});

test.each([
  [1, [4, 2, 2, 2, 1]],
  [2, [2, 1, 1, 1, 1]],
])(
  "in chapter %i no two kinds of room share a theme, and an unlisted design gets one of its own kind's",
  (chapter, counts) => {
    const looks = looksOf({ chapter });
    const own = rooms.filter((room) => room.chapter === chapter);
    const themesOf = (list) => new Set(list.map((room) => themeOf(looks, room)));
    const ofKind = (kind) => themesOf(own.filter((room) => room.kind === kind));

    expect(ROOM_KINDS.map((kind) => ofKind(kind).size)).toEqual(counts);
    expect(themesOf(own).size).toBe(counts.reduce((sum, count) => sum + count));
    for (const kind of ROOM_KINDS) expect(ofKind(kind)).toContain(themeOf(looks, { kind, template: "boat-shed" }));
  },
);

test("a room's file names only a theme of its own kind and chapter", () => {
  for (const step of STEPS)
    for (const { setting } of step.library)
      expect([undefined, ...Object.keys(looksOf(step).themes[step.kind])]).toContain(setting);
});

test.each([1, 2])("each stage of chapter %i's boss has a light of its own", (chapter) => {
  const lights = [0, 1, 2, 3].map((stage) =>
    tintOf(looksOf({ chapter }), { kind: "boss", template: "hall" }, stage).join(),
  );

  expect(new Set(lights).size).toBe(4);
});

test("each step is drawn in its chapter's setting", () => {
  for (const step of [0, 12, 13, 25]) expect(settingLook(frameAt(step)).rooms).toBe(looksOf(STEPS[step]));
});

test("every event and scenery room shows a set piece of its own", () => {
  const quiet = [...new Map(rooms.map((room) => [room.template, room])).values()].filter(
    ({ kind }) => kind === "event" || kind === "scenery",
  );
  const pieces = quiet.map(
    (room) => layOutRoom(looksOf(room), room.terrain, room).props.find(({ places }) => places[0] === room.sight)?.piece,
  );

  expect(pieces).not.toContain(undefined);
  expect(new Set(pieces).size).toBe(quiet.length);
});

test("ledges and pits are drawn exactly where they are, in a chapter that has art for them", () => {
  for (const room of rooms.filter(({ terrain }) => terrain.relief))
    for (const [areas, art] of [
      [room.terrain.relief.ledges, "ledge"],
      [room.terrain.relief.pits, "pit"],
    ]) {
      const cells = reliefProps(areas, looksOf(room).relief[art]).flatMap(({ places }) => places);
      for (const area of areas)
        expect(cells.filter(({ x, y }) => isInside(area, x, y)).length * RELIEF_CELL ** 2).toBe(
          (area.right - area.left) * (area.bottom - area.top),
        );
    }
});

test("ledges that touch have no edge between them", () => {
  const areas = [0, 80].map((left) => ({ left, right: left + 80, top: 0, bottom: 80 }));

  expect(reliefProps(areas, (edges) => edges).map(({ piece }) => piece)).toEqual([
    { left: true, right: false, top: true, bottom: true },
    { left: false, right: true, top: true, bottom: true },
  ]);
});

test("grates fill their hazards, in the pattern of their beat", () => {
  for (const room of rooms) {
    const { props } = layOutRoom(looksOf(room), room.terrain, room);
    for (const hazard of room.hazards) {
      const { places } = props.find(({ piece }) => piece === (hazard.beat === 0 ? SLATS : MESH));
      const area = (hazard.right - hazard.left) * (hazard.bottom - hazard.top);
      expect(places.filter(({ x, y }) => isInside(hazard, x, y)).length * GRATE_SIZE ** 2).toBe(area);
    }
  }
});

test("the floor and walls of every room behind a door are baked ahead", () => {
  for (let step = 0; step < STEPS.length; step++) {
    const { terrain, room } = frameAt(step).view;
    for (const stop of room.doors.map((door) => room.stops[door.stop])) {
      // The next chapter has another palette, so its art is baked as it is entered.
      if (stop.chapter !== STEPS[step].chapter) continue;
      const next = layoutOf(stop.template);
      const tiles = artOf({ ...layOutRoom(looksOf(stop), next.terrain, { ...next, ...stop }), props: [] });
      expect(tiles.filter((tile) => !artAhead(looksOf(stop), terrain, room).includes(tile))).toEqual([]);
    }
  }
});

test("a store makes each thing once, one at a time ahead of need, and frees what is no longer wanted", () => {
  const [made, freed] = [[], []];
  const store = new BakeCache(
    (key) => (made.push(key), key),
    (key) => freed.push(key),
  );

  store.get("quay");
  store.keepOnly(["quay", "pier", "court"]);
  store.makeAhead();
  store.get("pier");
  expect(made).toEqual(["quay", "pier"]);
  store.keepOnly(["pier"]);
  store.makeAhead();
  expect([made, freed]).toEqual([["quay", "pier"], ["quay"]]);
});

test("the picture is dark for the whole last beat in a room, and fades in after the next is entered", () => {
  const { view } = frameAt(0);
  const leaving = { ...view, visit: { ...view.visit, state: "leaving", doorTick: 660 } };
  const entered = { ...view, room: { ...view.room, enterTick: 660, path: [0, 1] } };

  expect([600, 615, 630, 659, 670].map((tick) => darknessOf({ ...leaving, tick }))).toEqual([0, 0.5, 1, 1, 1]);
  expect([660, 675, 690].map((tick) => darknessOf({ ...entered, tick }))).toEqual([1, 0.5, 0]);
  expect(darknessOf({ ...view, tick: 0 })).toBe(0);
});

test("a room is named as it is entered, but not to someone who joins later", () => {
  const { view, tempo } = frameAt(0, ({ room }) => ({ room: { ...room, enterTick: 570 } }));

  expect(announcementOf({ view, tempo })?.of).toBe("room");
  expect(announcementOf({ view: { ...view, tick: 900 }, tempo })).toBeUndefined();
});

test("a pad fills over its wait, and the Warden's bar drains a stage at a time", () => {
  expect([NEVER, 660, 630, 600].map((dueTick) => chargeOf(frameAt(0), dueTick, 2))).toEqual([0, 0, 0.5, 1]);
  expect(stageShares({ hp: 450, maxHp: 900 }, 3)).toEqual([1, 0.5, 0]);
});

test("the map tells rooms passed and missed from those behind the doors", () => {
  const { room } = frameAt(0).view;
  const stops = mapRoute({ ...room, path: [0, 2], doors: [{ stop: 3 }, { stop: 4 }] }, 174, 16);

  expect(stops.slice(0, 6).map(({ standing }) => standing)).toEqual([
    "passed",
    "missed",
    "here",
    "next",
    "next",
    "ahead",
  ]);
  expect(new Set(stops.map(({ x, y }) => `${x} ${y}`)).size).toBe(
    room.stops.filter(({ chapter }) => chapter === 1).length,
  );
});

test("the map shows the present chapter alone, across its whole width", () => {
  const stops = mapRoute(frameAt(13).view.room, 174, 16);

  expect(new Set(stops.map(({ stop }) => stop.chapter))).toEqual(new Set([2]));
  expect([stops[0], stops.at(-1)]).toMatchObject([{ x: 0, standing: "here" }, { x: 174 }]);
});

test("doors are pointed to only while the room is open", () => {
  const { view } = frameAt(3);
  const doorsIn = (state) =>
    findOffscreenOnPlane({ ...view, visit: { ...view.visit, state } }, view.room.entrance, { x: 640, y: 360 }).filter(
      ({ kind }) => kind === "door",
    ).length;

  expect(["fight", "open", "leaving"].map(doorsIn)).toEqual([0, 2, 0]);
});

test("on a phone, spawns' pointers keep off the hero and each other", () => {
  const screen = { width: 1010, height: 467, leftCorner: 200, rightCorner: 130 };
  const spawns = Array.from({ length: 40 }, (_, index) => ({ kind: "warning", x: index * 40 - 800, y: 600 }));
  const places = pinAll(spawns, screen).map(({ place }) => place);

  expect(places).toHaveLength(2);
  for (const { x, y } of places) expect(Math.hypot(x, y)).toBeGreaterThan(300);
});

test("in the Warden's hall the shortest window shows the hero, and the whole Warden from within a gun's range", () => {
  const frame = zoomedFor(frameAt(12));
  const { view, rules } = frame;
  const { left, right, top, bottom } = view.terrain;
  const place = fc.record({ x: fc.integer({ min: left, max: right }), y: fc.integer({ min: top, max: bottom }) });
  const { width, height } = fitViewport(4000, 400, rules.camera);

  fc.assert(
    fc.property(place, place, (hero, warden) => {
      const camera = new Camera();
      const [heroes, enemies] = [
        [{ ...view.heroes[0], ...hero }],
        [{ kind: "warden", height: rules.enemies.warden.height, ...warden }],
      ];
      camera.update({ ...frame, view: { ...view, heroes, enemies } }, undefined, TICK_MS);
      const shows = ({ x, y }, tall) =>
        Math.abs(x - camera.x) < width / rules.camera.zoom / 2 &&
        [y, y - tall].every((end) => Math.abs(end - camera.y) < height / rules.camera.zoom / 2);
      const isNear = Math.abs(hero.x - warden.x) < rules.hero.gun.range && Math.abs(hero.y - warden.y) < 200;

      expect(shows(hero, rules.hero.height)).toBe(true);
      if (isNear) expect(shows(warden, rules.enemies.warden.height)).toBe(true);
    }),
    { seed: 1, numRuns: 400 },
  );
});
