id: dancerLesson
view: side
practice: true
setting: quay
music: calm
tempo: { bpm: 120, beatsPerBar: 4 }

terrain: { left: 1487, right: 2607, top: 560, bottom: 560 }
entrance: { x: 1787 }

stages:
  - goal: beats
    actions:
      - { do: phase, phase: past }
      - { do: spawnAhead, enemy: melee, distance: 260, replace: true, role: target }
    until: { type: hits, count: 4, move: strike, onBeat: true }

  - goal: halves
    actions:
      - { do: phase, phase: past }
      - { do: spawnAhead, enemy: melee, distance: 260, replace: true, role: target }
    until: { type: hits, count: 16, move: strike, onBeat: true }

  - goal: dash
    actions:
      - { do: phase, phase: past }
      - { do: spawnAhead, enemy: melee, distance: 260, replace: true, role: partner }
    until: { type: dodges, count: 2 }

  - goal: spar
    actions:
      - { do: phase, phase: future }
      - { do: spawnAhead, enemy: melee, distance: 340, replace: true }
    until: { type: kills, count: 1 }

words:
  en:
    name: "Lesson: Dancer"
    goals:
      beats:
        title: On the beat
        task: Get close and press [strike] on the beat
        why: Each press gives you {{heroes.dancer.groove}} Groove.
      halves:
        title: And between
        task: "Now press [strike] twice a beat, evenly: one and two and"
        why: A half-beat counts for you alone. It hits lighter, and keeps your Groove.
      dash:
        title: Stay untouched
        task: Press [dash] as its blow falls
        why: You are frail, so every blow is worth a dash.
      spar:
        title: For real
        task: Defeat it at twice the pace
        why: Leave a half-beat free for the dash.
  zh:
    name: 课程：舞者
    goals:
      beats:
        title: 踩准节拍
        task: 靠近它，踩着节拍按 [strike]
        why: 每按一下可得 {{heroes.dancer.groove}} 点律动。
      halves:
        title: 再加半拍
        task: 现在每拍均匀地按两下 [strike]：一哒二哒
        why: 只有你的半拍算数。它的伤害较轻，但能保住律动。
      dash:
        title: 片叶不沾
        task: 它出手时按 [dash]
        why: 你很脆弱，每一击都值得躲开。
      spar:
        title: 实战
        task: 以双倍的节奏击败它
        why: 留出半拍用来冲刺。
