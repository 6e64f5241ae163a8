id: keeperLesson
view: side
practice: true
setting: quay
music: calm
tempo: { bpm: 120, beatsPerBar: 4 }

terrain: { left: 1487, right: 2607, top: 560, bottom: 560 }
entrance: { x: 1787 }

stages:
  - goal: parryBlow
    actions:
      - { do: phase, phase: past }
      - { do: spawnAhead, enemy: melee, distance: 260, replace: true, role: partner }
    until: { type: acts, count: 2, act: parry }

  - goal: parryShot
    actions:
      - { do: phase, phase: past }
      - { do: spawnAhead, enemy: ranged, distance: 340, replace: true, role: partner }
    until: { type: acts, count: 2, act: parry }

  - goal: spar
    actions:
      - { do: phase, phase: future }
      - { do: spawnAhead, enemy: melee, distance: 340, replace: true }
    until: { type: kills, count: 1 }

words:
  en:
    name: "Lesson: Keeper"
    goals:
      parryBlow:
        title: Parry a blow
        task: Stand near, and press [dash] on the beat as its blow falls
        why: Your dash is a parry. It hurts the attacker and staggers it.
      parryShot:
        title: Return a shot
        task: Press [dash] on the beat as its shot reaches you
        why: The shot goes back. Allies behind your shield take less damage.
      spar:
        title: For real
        task: Defeat it with [strike] and [dash]
        why: You are too slow to run, so stand and parry.
  zh:
    name: 课程：守灯人
    goals:
      parryBlow:
        title: 招架近战
        task: 站近些，在它出手的那一拍按 [dash]
        why: 你的冲刺就是招架：它会伤到对手，并使其踉跄。
      parryShot:
        title: 反弹子弹
        task: 子弹飞到面前时，踩着节拍按 [dash]
        why: 子弹会原路弹回。盾后的队友受到的伤害更低。
      spar:
        title: 实战
        task: 用 [strike] 和 [dash] 击败它
        why: 你跑不快，不如站定招架。
