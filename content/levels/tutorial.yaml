# The tutorial teaches one thing at a time, and waits until the player has done it. docs/levels.md explains each field.
id: tutorial
view: side
practice: true
setting: quay
music: calm
tempo: { bpm: 120, beatsPerBar: 4 }

terrain: { left: 1487, right: 2607, top: 560, bottom: 560 }
entrance: { x: 1787 }

stages:
  - goal: move
    until: { type: run, count: 3, distance: 200 }

  - goal: jump
    until: { type: acts, count: 2, act: jump }

  - goal: strike
    actions:
      - { do: phase, phase: past }
      - { do: spawnAhead, enemy: melee, distance: 260, replace: true, role: target }
    until: { type: hits, count: 8, move: strike, onBeat: true }

  - goal: dash
    actions:
      - { do: phase, phase: past }
      - { do: spawnAhead, enemy: melee, distance: 260, replace: true, role: partner }
    until: { type: dodges, count: 3 }

  - goal: hitStrong
    actions:
      - { do: phase, phase: past }
      - { do: spawnAhead, enemy: melee, distance: 260, replace: true, role: target }
    until: { type: hits, count: 4, move: strike, onBeat: true }

  - goal: loseAnchor
    anchors: true
    actions:
      - { do: phase, phase: past }
    until: { type: flips, count: 1 }

  - goal: hitWeak
    actions:
      - { do: phase, phase: future }
    until: { type: hits, count: 4, move: strike, onBeat: true }

  - goal: holdAnchor
    anchors: true
    until: { type: holds, count: 2 }

  - goal: slam
    actions:
      - { do: phase, phase: future }
    until: { type: hits, count: 2, move: slam }

  - goal: shoot
    refillsAmmo: true
    until: { type: hits, count: 6, move: shoot }

  - goal: reload
    until: { type: acts, count: 1, act: reload }

  - goal: spar
    anchors: true
    actions:
      - { do: phase, phase: past }
      - { do: spawnAhead, enemy: melee, distance: 260, replace: true }
      - { do: spawnAhead, enemy: ranged, distance: 340 }
    until: { type: kills, count: 2 }

difficulties:
  easy:
    hero: { hp: 700 }
    enemies:
      melee: { attack: 25 }
  hard:
    hero: { hp: 150 }
    enemies:
      melee: { attack: 70 }
      ranged: { attack: 45 }
