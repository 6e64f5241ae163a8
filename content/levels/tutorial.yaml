# The tutorial teaches one thing at a time, and waits until the player has done it. docs/levels.md explains each field.
id: tutorial
order: 1000
view: side
practice: true
setting: quay
music: calm
tempo: { bpm: 120, beatsPerBar: 4 }

terrain: { left: 1487, right: 2607, top: 560, bottom: 560 }
entrance: { x: 1787 }

stages:
  - goal: move
    until: { type: run, count: 3, distance: 200 }

  - goal: jump
    until: { type: acts, count: 2, act: jump }

  - goal: strike
    actions:
      - { do: phase, phase: past }
      - { do: spawnAhead, enemy: melee, distance: 260, replace: true, role: target }
    until: { type: hits, count: 8, move: strike, onBeat: true }

  - goal: dash
    actions:
      - { do: phase, phase: past }
      - { do: spawnAhead, enemy: melee, distance: 260, replace: true, role: partner }
    until: { type: dodges, count: 3 }

  - goal: hitStrong
    actions:
      - { do: phase, phase: past }
      - { do: spawnAhead, enemy: melee, distance: 260, replace: true, role: target }
    until: { type: hits, count: 4, move: strike, onBeat: true }

  - goal: loseAnchor
    anchors: true
    actions:
      - { do: phase, phase: past }
    until: { type: flips, count: 1 }

  - goal: hitWeak
    actions:
      - { do: phase, phase: future }
    until: { type: hits, count: 4, move: strike, onBeat: true }

  - goal: holdAnchor
    anchors: true
    until: { type: holds, count: 2 }

  - goal: slam
    actions:
      - { do: phase, phase: future }
    until: { type: hits, count: 2, move: slam }

  - goal: shoot
    refillsAmmo: true
    until: { type: hits, count: 6, move: shoot }

  - goal: reload
    until: { type: acts, count: 1, act: reload }

  - goal: spar
    anchors: true
    actions:
      - { do: phase, phase: past }
      - { do: spawnAhead, enemy: melee, distance: 260, replace: true }
      - { do: spawnAhead, enemy: ranged, distance: 340 }
    until: { type: kills, count: 2 }

difficulties:
  easy:
    hero: { hp: 700 }
    enemies:
      melee: { attack: 25 }
  hard:
    hero: { hp: 150 }
    enemies:
      melee: { attack: 70 }
      ranged: { attack: 45 }

words:
  en:
    name: Tutorial
    goals:
      move:
        title: Move
        task: Run along the quay with [move]
        why: "Listen: the city keeps a beat."
      jump:
        title: Jump
        task: Jump with [jump]
        why: A jump clears low shots, and needs no timing.
      strike:
        title: Strike
        task: Get close and press [strike] on the beat
        why: Press once as the ring at your feet closes. Mashing is weak.
      dash:
        title: Dash
        task: Press [dash] on the beat as its blow falls
        why: Stand near and watch the warning fill. Nothing can hit you in a dash.
      hitStrong:
        title: Strong
        task: Strike it with [strike] and see how little it hurts
        why: In the Past, melee enemies are plated and strong.
      loseAnchor:
        title: Let time slip
        task: Press nothing, and let the anchor pass
        why: Watch it come along the beat track. A lost anchor flips the era.
      hitWeak:
        title: Weak
        task: Now strike it again with [strike]
        why: In the Future, melee enemies crack open. Ranged ones are the reverse.
      holdAnchor:
        title: Hold time
        task: Press [anchor] on the beat when the anchor arrives
        why: The era stays as it is, and you gain {{anchor.energy}} energy.
      slam:
        title: Slam
        task: Build energy with [strike], then Slam with [slam]
        why: On-beat hits earn energy. A Slam spends {{hero.slam.cost}} and hits all round.
      shoot:
        title: Shoot
        task: Fire at it with [shoot] on the beat
        why: The gun is a side arm, for what you cannot reach.
      reload:
        title: Perfect reload
        task: Empty the gun, then press [shoot] on the marked beat
        why: "Stop firing when it overheats: a wrong press lengthens the wait."
      spar:
        title: All together
        task: Defeat both, each while it is weak
        why: Build energy on the strong, and spend it on the weak.
  zh:
    name: 教学
    goals:
      move:
        title: 移动
        task: 用 [move] 沿码头奔跑
        why: 听，整座城都踩着节拍。
      jump:
        title: 跳跃
        task: 按 [jump] 跳跃
        why: 跳跃能躲过低处的子弹，不必踩节拍。
      strike:
        title: 攻击
        task: 靠近它，踩着节拍按 [strike]
        why: 脚下的圆环收拢时按一下。乱按没有威力。
      dash:
        title: 冲刺
        task: 它出手的那一拍，按 [dash]
        why: 站近些，看着预警填满。冲刺时不会受伤。
      hitStrong:
        title: 强势
        task: 按 [strike] 攻击，看看伤害有多低
        why: 在过去，近战敌人身披重甲，处于强势。
      loseAnchor:
        title: 任时间流转
        task: 什么都别按，让时间锚过去
        why: 看它沿节拍轨道靠近。错过时间锚，时代就会翻转。
      hitWeak:
        title: 弱势
        task: 现在再按 [strike] 攻击它
        why: 在未来，近战敌人会碎裂。远程敌人正好相反。
      holdAnchor:
        title: 定住时间
        task: 时间锚到达的那一拍，按 [anchor]
        why: 时代保持不变，你还会获得 {{anchor.energy}} 点能量。
      slam:
        title: 重击
        task: 用 [strike] 积攒能量，再按 [slam] 重击
        why: 踩准节拍命中可得能量。重击消耗 {{hero.slam.cost}} 点，打击四周。
      shoot:
        title: 射击
        task: 踩着节拍按 [shoot] 射击
        why: 枪是副武器，用来对付够不着的敌人。
      reload:
        title: 完美装填
        task: 打空弹匣，在标记的那一拍按 [shoot]
        why: 过热后先停手：按错会等得更久。
      spar:
        title: 融会贯通
        task: 趁它们各自弱势时，击败两个敌人
        why: 打强势的攒能量，用在弱势的身上。
