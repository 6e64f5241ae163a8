id: burstLesson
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
      - { do: spawnAhead, enemy: melee, distance: 320, replace: true, role: target }
    until: { type: hits, count: 15, move: shoot, onBeat: true }

  - goal: reload
    until: { type: acts, count: 2, act: reload }

  - goal: spar
    actions:
      - { do: phase, phase: future }
      - { do: spawnAhead, enemy: melee, distance: 340, replace: true }
    until: { type: kills, count: 1 }

words:
  en:
    name: "Lesson: Burst gun"
    goals:
      fire:
        title: Burst
        task: Press [shoot] on each beat
        why: Holding it down fires too, but weakly.
      reload:
        title: Perfect reload
        task: Empty the gun, then press [shoot] on the marked beat
        why: "Stop firing when it overheats: a wrong press lengthens the wait."
      spar:
        title: For real
        task: Shoot it as it comes, and finish it with [strike]
        why: The gun is for what you cannot reach.
  zh:
    name: 课程：连发枪
    goals:
      fire:
        title: 连发
        task: 每一拍按一下 [shoot]
        why: 按住也能射击，但威力很弱。
      reload:
        title: 完美装填
        task: 打空弹匣，在标记的那一拍按 [shoot]
        why: 过热后先停手：按错会等得更久。
      spar:
        title: 实战
        task: 趁它靠近时射击，再用 [strike] 了结它
        why: 枪用来对付够不着的敌人。
