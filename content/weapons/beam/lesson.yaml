id: beamLesson
view: side
practice: true
setting: quay
music: calm
tempo: { bpm: 120, beatsPerBar: 4 }

terrain: { left: 1487, right: 2607, top: 560, bottom: 560 }
entrance: { x: 1787 }

stages:
  - goal: light
    refillsAmmo: true
    actions:
      - { do: phase, phase: future }
      - { do: spawnAhead, enemy: melee, distance: 240, replace: true, role: target }
    until: { type: hits, count: 3, move: shoot, onBeat: true }

  - goal: grow
    refillsAmmo: true
    actions:
      - { do: phase, phase: future }
      - { do: spawnAhead, enemy: melee, distance: 220, replace: true, role: target }
      - { do: spawnAhead, enemy: melee, distance: 320, role: target }
    until: { type: hits, count: 12, move: shoot, onBeat: true }

  - goal: reload
    until: { type: acts, count: 1, act: reload }

  - goal: spar
    actions:
      - { do: phase, phase: future }
      - { do: spawnAhead, enemy: melee, distance: 340, replace: true }
    until: { type: kills, count: 1 }

words:
  en:
    name: "Lesson: Beam"
    goals:
      light:
        title: Light it
        task: Press [shoot] on the beat
        why: It begins short, thin and weak.
      grow:
        title: Keep it lit
        task: Press [shoot] on every beat, with no gap
        why: It grows for {{weapons.beam.levels}} beats, and hits the whole line.
      reload:
        title: Through a reload
        task: When it overheats, press [shoot] on the marked beat
        why: A gap or a Miss puts it out. The marked reload and a dash do not.
      spar:
        title: For real
        task: Defeat it with an unbroken beam
        why: Dash through its blow, and go on.
  zh:
    name: 课程：光束
    goals:
      light:
        title: 点亮
        task: 踩着节拍按 [shoot]
        why: 起初它又短、又细、又弱。
      grow:
        title: 保持不灭
        task: 每一拍都按 [shoot]，不要间断
        why: 它会连续增强 {{weapons.beam.levels}} 拍，并击中整条线上的敌人。
      reload:
        title: 装填不断
        task: 过热后，在标记的那一拍按 [shoot]
        why: 间断或失误会让它熄灭，完美装填和冲刺不会。
      spar:
        title: 实战
        task: 用不间断的光束击败它
        why: 冲刺躲过它的攻击，然后继续。
