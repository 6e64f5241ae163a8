id: clockmakerLesson
view: side
practice: true
setting: quay
music: calm
tempo: { bpm: 120, beatsPerBar: 4 }

terrain: { left: 1487, right: 2607, top: 560, bottom: 560 }
entrance: { x: 1787 }

stages:
  - goal: wind
    actions:
      - { do: phase, phase: past }
      - { do: spawnAhead, enemy: melee, distance: 260, replace: true, role: target }
    until: { type: hits, count: 4, move: strike, onBeat: true }

  - goal: field
    actions:
      - { do: phase, phase: past }
    until: { type: acts, count: 1, act: field }

  - goal: inside
    until: { type: hits, count: 4, move: strike, onBeat: true }

  - goal: spar
    actions:
      - { do: phase, phase: past }
      - { do: spawnAhead, enemy: melee, distance: 340, replace: true }
    until: { type: kills, count: 1 }

words:
  en:
    name: "Lesson: Clockmaker"
    goals:
      wind:
        title: Wind up
        task: Get close and press [strike] on the beat
        why: It is strong in the Past, so you do little harm. But you earn energy.
      field:
        title: Drop a field
        task: Beside it, press [anchor] on a beat
        why: For {{heroes.clockmaker.cost}} energy, a little of the other era stands round you.
      inside:
        title: Inside it
        task: Strike it with [strike] while the field lasts
        why: In there it is weak, although the world is in the Past.
      spar:
        title: For real
        task: Defeat it, with a field from [anchor]
        why: You need not wait for the era to flip.
  zh:
    name: 课程：钟表匠
    goals:
      wind:
        title: 上发条
        task: 靠近它，踩着节拍按 [strike]
        why: 在过去它处于强势，你伤不了它多少，但能积攒能量。
      field:
        title: 放下领域
        task: 在它身旁，踩着节拍按 [anchor]
        why: 消耗 {{heroes.clockmaker.cost}} 点能量，身边便出现一小片另一个时代。
      inside:
        title: 领域之中
        task: 趁领域还在，按 [strike] 攻击它
        why: 世界仍在过去，领域里的它却处于弱势。
      spar:
        title: 实战
        task: 按 [anchor] 放下领域，击败它
        why: 你不必等待时代翻转。
