id: scattergunLesson
view: side
practice: true
setting: quay
music: calm
tempo: { bpm: 120, beatsPerBar: 4 }

terrain: { left: 1487, right: 2607, top: 560, bottom: 560 }
entrance: { x: 1787 }

stages:
  - goal: fire
    refillsAmmo: true
    actions:
      - { do: phase, phase: future }
      - { do: spawnAhead, enemy: melee, distance: 180, replace: true, role: target }
    until: { type: acts, count: 5, act: shoot }

  - goal: pump
    refillsAmmo: true
    until: { type: acts, count: 7, act: release }

  - goal: spar
    actions:
      - { do: phase, phase: future }
      - { do: spawnAhead, enemy: melee, distance: 340, replace: true }
    until: { type: kills, count: 1 }

words:
  en:
    name: "Lesson: Scattergun"
    goals:
      fire:
        title: One and three
        task: Press [shoot] on the first and third beats of the bar
        why: It fires on no other. Up close, every pellet hits.
      pump:
        title: Pump
        task: "Now press [shoot] on every beat: fire, pump, fire, pump"
        why: A press on two or four makes the next fan harder.
      spar:
        title: For real
        task: Let it come close, and defeat it
        why: Dash or strike on the beats between, if you must.
  zh:
    name: 课程：霰弹枪
    goals:
      fire:
        title: 一拍与三拍
        task: 在每小节的第一、三拍按 [shoot]
        why: 其他拍打不响。靠得近，每颗弹丸都能命中。
      pump:
        title: 上膛
        task: 现在每一拍都按 [shoot]：开火、上膛、开火、上膛
        why: 在第二、四拍按下，下一枪更有力。
      spar:
        title: 实战
        task: 放它靠近，再击败它
        why: 必要时，用中间的拍子冲刺或攻击。
