# Level 1: six minions in three stages, the gate, and the boss. docs/levels.md explains each field.
id: level1
order: 1
view: side
setting: quay
music: level1
bossMusic: boss
tempo: { bpm: 120, beatsPerBar: 4 }
idea: [phase-blind]

# Any number below can be given by one of these names. A tuning file changes them under the level's id.
numbers:
  groundY:
    value: 560
    unit: px
    description: The lane's y
  cameraStartX:
    value: 2047
    unit: px
    description: Where the camera starts, before it pans to the hero
  cameraStartY:
    value: 395
    unit: px
    description: The camera's y
  arenaLeft:
    value: 1120
    unit: px
    description: Left bound of the arena
  arenaRight:
    value: 2890
    unit: px
    description: Right bound of the arena, for minions
  heroSpawn:
    value: 1180
    unit: px
    description: Where heroes start
  leftPoint:
    value: 1420
    unit: px
    description: Left reinforcement point
  rightPoint:
    value: 2670
    unit: px
    description: Right reinforcement point
  centre:
    value: 2047
    unit: px
    description: Centre of the fight, on which entry targets are based
  firstMinion:
    value: 2235
    unit: px
    description: Where the first melee minion stands
  dormantBoss:
    value: 2520
    unit: px
    description: Where the boss sleeps
  gate:
    value: 2960
    unit: px
    description: The gate, and the left end of the boss room
  bossRoomRight:
    value: 4200
    unit: px
    description: Right end of the boss room
  rangedSpawnDistance:
    value: 340
    unit: px
    description: How far from the party the second minion appears
  warningBeats:
    value: 2
    unit: beats
    description: How long a warning marks a spawn that is in view
    min: 1
  reinforcementBeats:
    value: 4
    unit: beats
    description: Time between reinforcements
    min: 1
  drawThroughBeats:
    value: 6
    unit: beats
    description: Countdown before heroes outside the locked gate are drawn through

terrain: { left: arenaLeft, right: bossRoomRight, top: groundY, bottom: groundY }
arena: { left: arenaLeft, right: arenaRight, centre: centre }
entrance: { x: heroSpawn }
camera: { x: cameraStartX, y: cameraStartY }
gate: { x: gate, drawThroughBeats: drawThroughBeats }
warningBeats: warningBeats

stages:
  - goal: firstMinion
    bestPhase: past
    anchors: true
    actions:
      - { do: spawn, enemy: melee, x: firstMinion }
      - { do: spawn, enemy: boss, x: dormantBoss, asleep: true }
    until: { type: kills, count: 1 }

  - goal: rangedMinion
    bestPhase: past
    anchors: true
    actions:
      - { do: ambush, enemy: ranged, distance: rangedSpawnDistance }
    until: { type: kills, count: 1 }

  - goal: reinforcements
    bestPhase: future
    anchors: true
    actions:
      - do: reinforce
        everyBeats: reinforcementBeats
        enemies:
          - { enemy: melee, side: left, x: leftPoint }
          - { enemy: ranged, side: right, x: rightPoint }
          - { enemy: melee, side: right, x: rightPoint }
          - { enemy: ranged, side: left, x: leftPoint }
    until: { type: kills, count: 4 }

  - goal: gate
    bestPhase: past
    anchors: true
    until: { type: gate }

  - goal: boss
    bestPhase: past
    actions:
      - { do: wake }
    until: { type: kills, count: 1 }

challenge:
  - { count: hitsTaken, strength: strong, atMost: 0 }

difficulties:
  easy:
    hero: { hp: 700 }
    enemies:
      melee: { attack: 25 }
      boss: { attack: 16, hp: 4500, stream: { shots: 3 } }
  3:
    hero: { hp: 660 }
    enemies:
      boss: { attack: 20, hp: 5100 }
  4:
    hero: { hp: 600 }
    enemies:
      boss: { attack: 21, hp: 5600 }
  6:
    hero: { hp: 279 }
  7:
    hero: { hp: 236 }
  hard:
    hero: { hp: 150 }
    enemies:
      melee: { attack: 70 }
      ranged: { attack: 45 }
      boss: { attack: 70, hp: 12000 }

words:
  en:
    name: Level 1
    goals:
      firstMinion:
        title: Head right
        task: Move with [move]. On the beat, strike with [strike] and dash with [dash]
        why: Melee enemies are weak in the Future. Let an anchor slip to get there.
        label: Defeat the guard
      rangedMinion:
        title: A shooter
        task: Jump its bolts with [jump] and close in
        why: Ranged enemies are weak in the Past.
        label: Defeat the shooter
      reinforcements:
        title: Both sides
        task: Hold the era with [anchor], Slam the weak with [slam]
        why: Clear one kind, then let time flip for the other.
        label: Hold the quay
      gate:
        title: The gate is open
        task: Go right, through the gate
        why: It locks behind you.
        label: Go through the gate
      boss:
        title: The boss
        task: "An anchor warns of a special: [anchor], then [dash]"
        why: It cuts in the Past and shoots in the Future. Only a Slam staggers it.
        label: Defeat the boss
    about: Six minions hold the quay, and their master sleeps behind them.
    place: The Quay
    challenge: Win without a hit from a strong enemy
    mechanisms:
      strength:
        name: Strong and weak
        about: Each minion is strong in one era and weak in the other. Earn energy on a strong one, let the anchor slip, and Slam it.
      gate:
        name: The gate
        about: It opens when the quay is clear, and locks behind you.
    story:
      before: |-
        The harbour's time hangs on one great anchor, and the anchor is slipping.
        The same evening keeps coming round, and years fall open between the beats.
        A wanderer steps onto the quay to follow the chain, and to learn who let it go.
      after: |-
        The master of the quay only guarded the way. He never asked for whom.
        His purse spills across the stones, and every coin was minted next year.
        Only one place in the harbour takes money like that: the night market.
  zh:
    name: 第一关
    goals:
      firstMinion:
        title: 向右前进
        task: 用 [move] 移动，踩着节拍按 [strike] 攻击、按 [dash] 冲刺
        why: 近战敌人在未来处于弱势。放过一个时间锚就能到达未来。
        label: 击败守卫
      rangedMinion:
        title: 远程敌人
        task: 按 [jump] 跳过光弹，逼近它
        why: 远程敌人在过去处于弱势。
        label: 击败射手
      reinforcements:
        title: 两面受敌
        task: 按 [anchor] 定住时代，按 [slam] 重击弱势敌人
        why: 先清掉一种，再翻转时间对付另一种。
        label: 守住码头
      gate:
        title: 大门已开
        task: 向右穿过大门
        why: 门会在你身后锁上。
        label: 穿过大门
      boss:
        title: 首领
        task: 时间锚预示着绝招：先 [anchor]，再 [dash]
        why: 它在过去挥砍，在未来射击。只有重击能让它踉跄。
        label: 击败首领
    about: 六名爪牙守着码头，它们的主人在后方沉睡。
    place: 码头
    challenge: 获胜，且不被强势敌人击中
    mechanisms:
      strength:
        name: 强势与弱势
        about: 每种爪牙在一个时代强势，在另一个时代弱势。先在强势敌人身上攒能量，再放过时间锚，对它重击。
      gate:
        name: 大门
        about: 清空码头后大门打开，并在你身后锁上。
    story:
      before: |-
        港城的时间系在一只巨锚上，而这只锚正在滑脱。
        同一个黄昏去了又来，岁月在节拍之间裂开。
        一位浪人踏上码头，要循着锚链，查出是谁松了手。
      after: |-
        码头的主人只管守路，从不问是替谁守的。
        他的钱袋散落在石板上，每一枚铜钱都铸于明年。
        港城里肯收这种钱的地方只有一个：夜市。
    numbers:
      groundY: 地面的 y 坐标
      cameraStartX: 镜头移向英雄之前的起点
      cameraStartY: 镜头的 y 坐标
      arenaLeft: 场地的左边界
      arenaRight: 爪牙的场地右边界
      heroSpawn: 英雄的起点
      leftPoint: 左侧增援点
      rightPoint: 右侧增援点
      centre: 战斗的中心，入场目标以此为准
      firstMinion: 第一个近战爪牙的位置
      dormantBoss: 首领沉睡的位置
      gate: 大门，也是首领房间的左端
      bossRoomRight: 首领房间的右端
      rangedSpawnDistance: 第二个爪牙出现在离队伍多远的地方
      warningBeats: 视野内的出生点提前预警多久
      reinforcementBeats: 增援的间隔
      drawThroughBeats: 门外的英雄被拉入之前的倒计时
