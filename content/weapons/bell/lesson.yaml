id: bellLesson
view: side
practice: true
setting: quay
music: calm
tempo: { bpm: 120, beatsPerBar: 4 }

terrain: { left: 1487, right: 2607, top: 560, bottom: 560 }
entrance: { x: 1787 }

stages:
  - goal: mark
    refillsAmmo: true
    actions:
      - { do: phase, phase: past }
      - { do: spawnAhead, enemy: melee, distance: 220, replace: true, role: target }
      - { do: spawnAhead, enemy: melee, distance: 320, role: target }
    until: { type: hits, count: 8, move: shoot, onBeat: true }

  - goal: toll
    refillsAmmo: true
    anchors: true
    until: { type: acts, count: 1, act: release }

  - goal: spar
    anchors: true
    actions:
      - { do: phase, phase: past }
      - { do: spawnAhead, enemy: melee, distance: 340, replace: true }
    until: { type: kills, count: 1 }

words:
  en:
    name: "Lesson: Bell"
    goals:
      mark:
        title: Mark them
        task: Press [shoot] on the beat
        why: Its wave does little, but marks each enemy, up to {{weapons.bell.marks}} times.
      toll:
        title: Ring it
        task: Keep marking with [shoot], and let the anchor pass
        why: When the era flips, every mark strikes at once.
      spar:
        title: For real
        task: Mark it while it is strong, and let time slip
        why: The marks strike just as it turns weak.
  zh:
    name: 课程：钟
    goals:
      mark:
        title: 留下标记
        task: 踩着节拍按 [shoot]
        why: 声波伤害很低，但会给每个敌人留下标记，最多 {{weapons.bell.marks}} 个。
      toll:
        title: 敲响它
        task: 继续按 [shoot] 留下标记，任时间锚过去
        why: 时代翻转时，所有标记同时爆发。
      spar:
        title: 实战
        task: 趁它强势时留下标记，再任时间流转
        why: 它一转为弱势，标记就会爆发。
