id: harpoonLesson
view: side
practice: true
setting: quay
music: calm
tempo: { bpm: 120, beatsPerBar: 4 }

terrain: { left: 1487, right: 2607, top: 560, bottom: 560 }
entrance: { x: 1787 }

stages:
  - goal: throw
    refillsAmmo: true
    actions:
      - { do: phase, phase: future }
      - { do: spawnAhead, enemy: melee, distance: 320, replace: true, role: target }
    until: { type: acts, count: 5, act: release }

  - goal: line
    refillsAmmo: true
    actions:
      - { do: phase, phase: future }
      - { do: spawnAhead, enemy: melee, distance: 220, replace: true, role: target }
      - { do: spawnAhead, enemy: melee, distance: 320, role: target }
    until: { type: hits, count: 10, move: shoot, onBeat: true }

  - goal: spar
    actions:
      - { do: phase, phase: future }
      - { do: spawnAhead, enemy: melee, distance: 340, replace: true }
    until: { type: kills, count: 1 }

words:
  en:
    name: "Lesson: Harpoon"
    goals:
      throw:
        title: Draw and throw
        task: Hold [shoot] down on one beat, and let go on the next
        why: Both moments are graded. Let go early, and the throw is weak.
      line:
        title: Through a line
        task: Throw it through both with [shoot]
        why: It passes through {{weapons.harpoon.pierces}} enemies.
      spar:
        title: For real
        task: Defeat it before it comes close
        why: A stun loses the throw, so draw from afar.
  zh:
    name: 课程：鱼叉
    goals:
      throw:
        title: 蓄力投掷
        task: 在一拍按住 [shoot]，下一拍松开
        why: 按下和松开都要踩准。松得太早，威力很弱。
      line:
        title: 贯穿一线
        task: 用 [shoot] 一次穿过两个敌人
        why: 它能穿过 {{weapons.harpoon.pierces}} 个敌人。
      spar:
        title: 实战
        task: 在它靠近之前击败它
        why: 被打断就会失手，所以要在远处蓄力。
