id: chainLesson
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
      - { do: spawnAhead, enemy: melee, distance: 220, replace: true, role: target }
    until: { type: hits, count: 8, move: shoot, onBeat: true }

  - goal: pull
    refillsAmmo: true
    actions:
      - { do: phase, phase: future }
      - { do: spawnAhead, enemy: melee, distance: 220, replace: true, role: target }
      - { do: spawnAhead, enemy: melee, distance: 320, role: target }
    until: { type: hits, count: 24, move: shoot, onBeat: true }

  - goal: spar
    actions:
      - { do: phase, phase: future }
      - { do: spawnAhead, enemy: melee, distance: 340, replace: true }
    until: { type: kills, count: 1 }

words:
  en:
    name: "Lesson: Chain"
    goals:
      throw:
        title: Out and back
        task: Throw it with [shoot] on a beat, and watch
        why: It comes back on the next beat, and hits again.
      pull:
        title: Pull
        task: Press [shoot] on the next beat too, as it returns
        why: A pull hits harder, through everything between you and the hook.
      spar:
        title: For real
        task: Defeat it on the move
        why: The hook returns to where you stand, so a step sweeps new ground.
  zh:
    name: 课程：锁链
    goals:
      throw:
        title: 一去一回
        task: 踩着节拍按 [shoot] 掷出，然后看着
        why: 下一拍它会飞回来，再打一次。
      pull:
        title: 回拉
        task: 它飞回的那一拍，再按一下 [shoot]
        why: 回拉更有力，你与钩子之间的敌人都会被击中。
      spar:
        title: 实战
        task: 边移动边击败它
        why: 钩子会飞回你所在之处，挪一步就能扫过新的地方。
