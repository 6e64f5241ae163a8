id: mortarLesson
view: side
practice: true
setting: quay
music: calm
tempo: { bpm: 120, beatsPerBar: 4 }

terrain: { left: 1487, right: 2607, top: 560, bottom: 560 }
entrance: { x: 1787 }

stages:
  - goal: lob
    refillsAmmo: true
    actions:
      - { do: phase, phase: future }
      - { do: spawnAhead, enemy: melee, distance: 320, replace: true, role: target }
    until: { type: acts, count: 2, act: release }

  - goal: salvo
    refillsAmmo: true
    actions:
      - { do: phase, phase: future }
      - { do: spawnAhead, enemy: melee, distance: 220, replace: true, role: target }
      - { do: spawnAhead, enemy: melee, distance: 320, role: target }
    until: { type: acts, count: 12, act: shoot }

  - goal: spar
    actions:
      - { do: phase, phase: future }
      - { do: spawnAhead, enemy: melee, distance: 340, replace: true }
    until: { type: kills, count: 1 }

words:
  en:
    name: "Lesson: Mortar"
    goals:
      lob:
        title: Wait for the one
        task: Press [shoot] on a beat, and count to the next bar
        why: A shell lands on the downbeat, whenever it was fired.
      salvo:
        title: A whole bar
        task: Press [shoot] on every beat
        why: They all land together, and each widens the blast.
      spar:
        title: For real
        task: Defeat it, and stay alive until the shells land
        why: They follow the enemy that you aimed at last.
  zh:
    name: 课程：臼炮
    goals:
      lob:
        title: 等待重拍
        task: 踩着节拍按 [shoot]，然后数到下一小节
        why: 无论何时发射，炮弹都在重拍落下。
      salvo:
        title: 整整一小节
        task: 每一拍都按 [shoot]
        why: 炮弹会一起落下，每多一发，爆炸范围就更大。
      spar:
        title: 实战
        task: 击败它，在炮弹落下前保护好自己
        why: 炮弹会追着你最后瞄准的敌人。
