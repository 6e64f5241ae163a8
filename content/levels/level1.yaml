# Level 1: six minions in three stages, the gate, and the boss. docs/levels.md explains each field.
id: level1
order: 1
view: side
setting: quay
music: level1
bossMusic: boss
tempo: { bpm: 120, beatsPerBar: 4 }

# Any number below can be given by one of these names. A tuning file changes them under the level's id.
numbers:
  groundY:
    value: 560
    unit: px
    description: The lane's y
  cameraStartX:
    value: 2047
    unit: px
    description: Where the camera starts, before it pans to the hero
  cameraStartY:
    value: 395
    unit: px
    description: The camera's y
  arenaLeft:
    value: 1120
    unit: px
    description: Left bound of the arena
  arenaRight:
    value: 2890
    unit: px
    description: Right bound of the arena, for minions
  heroSpawn:
    value: 1180
    unit: px
    description: Where heroes start
  leftPoint:
    value: 1420
    unit: px
    description: Left reinforcement point
  rightPoint:
    value: 2670
    unit: px
    description: Right reinforcement point
  centre:
    value: 2047
    unit: px
    description: Centre of the fight, on which entry targets are based
  firstMinion:
    value: 2235
    unit: px
    description: Where the first melee minion stands
  dormantBoss:
    value: 2520
    unit: px
    description: Where the boss sleeps
  gate:
    value: 2960
    unit: px
    description: The gate, and the left end of the boss room
  bossRoomRight:
    value: 4200
    unit: px
    description: Right end of the boss room
  rangedSpawnDistance:
    value: 340
    unit: px
    description: How far from the party the second minion appears
  warningBeats:
    value: 2
    unit: beats
    description: How long a warning marks a spawn that is in view
    min: 1
  reinforcementBeats:
    value: 4
    unit: beats
    description: Time between reinforcements
    min: 1
  drawThroughBeats:
    value: 6
    unit: beats
    description: Countdown before heroes outside the locked gate are drawn through

terrain: { left: arenaLeft, right: bossRoomRight, top: groundY, bottom: groundY }
arena: { left: arenaLeft, right: arenaRight, centre: centre }
entrance: { x: heroSpawn }
camera: { x: cameraStartX, y: cameraStartY }
gate: { x: gate, drawThroughBeats: drawThroughBeats }
warningBeats: warningBeats

stages:
  - goal: firstMinion
    bestPhase: past
    anchors: true
    actions:
      - { do: spawn, enemy: melee, x: firstMinion }
      - { do: spawn, enemy: boss, x: dormantBoss, asleep: true }
    until: { type: kills, count: 1 }

  - goal: rangedMinion
    bestPhase: past
    anchors: true
    actions:
      - { do: ambush, enemy: ranged, distance: rangedSpawnDistance }
    until: { type: kills, count: 1 }

  - goal: reinforcements
    bestPhase: future
    anchors: true
    actions:
      - do: reinforce
        everyBeats: reinforcementBeats
        enemies:
          - { enemy: melee, side: left, x: leftPoint }
          - { enemy: ranged, side: right, x: rightPoint }
          - { enemy: melee, side: right, x: rightPoint }
          - { enemy: ranged, side: left, x: leftPoint }
    until: { type: kills, count: 4 }

  - goal: gate
    bestPhase: past
    anchors: true
    until: { type: gate }

  - goal: boss
    bestPhase: past
    actions:
      - { do: wake }
    until: { type: kills, count: 1 }

difficulties:
  easy:
    hero: { hp: 700 }
    enemies:
      melee: { attack: 25 }
      boss: { attack: 16, hp: 4500 }
  hard:
    hero: { hp: 150 }
    enemies:
      melee: { attack: 70 }
      ranged: { attack: 45 }
      boss: { attack: 60, hp: 11000 }
