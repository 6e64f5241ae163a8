id: wandererLesson
view: side
practice: true
setting: quay
music: calm
tempo: { bpm: 120, beatsPerBar: 4 }

terrain: { left: 1487, right: 2607, top: 560, bottom: 560 }
entrance: { x: 1787 }

stages:
  - goal: chain
    actions:
      - { do: phase, phase: past }
      - { do: spawnAhead, enemy: melee, distance: 260, replace: true, role: target }
    until: { type: hits, count: 6, move: strike, onBeat: true }

  - goal: slam
    actions:
      - { do: phase, phase: future }
    until: { type: hits, count: 1, move: slam }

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
    name: "Lesson: Wanderer"
    goals:
      chain:
        title: Chain
        task: Get close and press [strike] on three beats in a row
        why: The third swing is the heaviest, and each earns energy.
      slam:
        title: Slam
        task: Spend that energy with [slam]
        why: Build on the strong, and spend on the weak.
      dash:
        title: Dash
        task: Press [dash] on the beat as its blow falls
        why: Nothing can hit you in a dash.
      spar:
        title: For real
        task: Defeat it
        why: Dash through its blow, and strike from behind.
  zh:
    name: 课程：漂泊者
    goals:
      chain:
        title: 连击
        task: 靠近它，连续三拍按 [strike]
        why: 第三下最重，每一下都能积攒能量。
      slam:
        title: 重击
        task: 按 [slam] 用掉能量
        why: 打强势的攒能量，用在弱势的身上。
      dash:
        title: 冲刺
        task: 它出手的那一拍，按 [dash]
        why: 冲刺时不会受伤。
      spar:
        title: 实战
        task: 击败它
        why: 冲刺穿过它的攻击，再从背后出手。
