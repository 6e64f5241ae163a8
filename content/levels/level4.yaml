# Level 4: a climb in three-time, past swinging bells and linked twins, to the ringer. docs/levels.md explains each field.
id: level4
order: 4
view: side
setting: tower
music: belfry
bossMusic: ringer
tempo: { bpm: 96, beatsPerBar: 3 }
idea: [link-blind]

terrain:
  left: 0
  right: 3100
  top: 560
  bottom: 560
  platforms:
    # The tower's two walls. The belfry stands on the second.
    - { left: 0, right: 400, z: 2900, solid: true }
    - { left: 1900, right: 3100, z: 2340, solid: true }
    # A stair to the first landing, by way of a gallery with a bell.
    - { left: 1700, right: 1900, z: 90 }
    - { left: 1100, right: 1680, z: 180 }
    - { left: 900, right: 1060, z: 270 }
    - { left: 1100, right: 1280, z: 360 }
    - { left: 400, right: 1900, z: 450 }
    # A hoist to the second. It spends a bar on each quarter of its cycle, and passes a bell's ledge on a downbeat.
    - { left: 400, right: 840, z: 450, rise: 450, cycleBeats: 12, offsetBeats: 1 }
    - { left: 620, right: 840, z: 695 }
    - { left: 400, right: 1900, z: 900 }
    # Beams that cross the tower and back, under bells, to the third.
    - { left: 1720, right: 1900, z: 990 }
    - { left: 1130, right: 1680, z: 1080 }
    - { left: 480, right: 1060, z: 1170 }
    - { left: 400, right: 540, z: 1260 }
    - { left: 600, right: 780, z: 1350 }
    - { left: 400, right: 1900, z: 1440 }
    # Two weights take turns to the bats' roost. Each leaves on the beat after a bell has swept it.
    - { left: 1620, right: 1760, z: 1440, rise: 270, cycleBeats: 12, offsetBeats: 1 }
    - { left: 1760, right: 1900, z: 1440, rise: 270, cycleBeats: 12, offsetBeats: 7 }
    - { left: 1200, right: 1760, z: 1710 }
    # Two more meet for a bar, across from a sentry's ledge, on the way to the fourth.
    - { left: 1020, right: 1200, z: 1710, rise: 135, cycleBeats: 12 }
    - { left: 840, right: 1020, z: 1845, rise: 135, cycleBeats: 12, offsetBeats: 6 }
    - { left: 660, right: 840, z: 1845 }
    - { left: 520, right: 660, z: 1912 }
    - { left: 400, right: 1900, z: 1980 }
    # The last stair.
    - { left: 1720, right: 1900, z: 2070 }
    - { left: 1480, right: 1660, z: 2160 }
    - { left: 1720, right: 1900, z: 2250 }
entrance: { x: 500 }
camera: { x: 1100, y: 395 }
gate: { x: 2020, z: 2340, drawThroughBeats: 6 }

hazards:
  - { attack: swingingBell, left: 760, right: 980, cycleBeats: 6, toward: left, until: bells }
  - { attack: swingingBell, left: 1160, right: 1380, cycleBeats: 3, toward: left, until: bells }
  - {
      attack: swingingBell,
      left: 1340,
      right: 1560,
      z: 180,
      cycleBeats: 3,
      from: stair,
      until: stair,
      hurtsEnemies: true,
    }
  - { attack: swingingBell, left: 900, right: 1120, z: 450, cycleBeats: 3, from: hoist, until: hoist }
  - { attack: swingingBell, left: 620, right: 840, z: 695, cycleBeats: 6, toward: left, from: hoist, until: hoist }
  - { attack: swingingBell, left: 400, right: 620, z: 900, cycleBeats: 6, strikes: [3], from: hoist, until: hoist }
  - { attack: swingingBell, left: 1130, right: 1350, z: 900, cycleBeats: 6, strikes: [3], from: hoist, until: landing }
  - { attack: swingingBell, left: 1290, right: 1510, z: 1080, cycleBeats: 3, from: beams, until: beams }
  - { attack: swingingBell, left: 680, right: 900, z: 1170, cycleBeats: 3, from: beams, until: beams }
  - { attack: swingingBell, left: 1040, right: 1260, z: 1440, cycleBeats: 6, strikes: [3], from: beams, until: weights }
  - {
      attack: swingingBell,
      left: 1620,
      right: 1900,
      z: 1440,
      cycleBeats: 6,
      strikes: [3],
      from: weights,
      until: weights,
    }
  - {
      attack: swingingBell,
      left: 1350,
      right: 1570,
      z: 1710,
      cycleBeats: 6,
      strikes: [3],
      from: weights,
      until: clock,
      hurtsEnemies: true,
    }
  - { attack: swingingBell, left: 1240, right: 1460, z: 1980, cycleBeats: 3, toward: left, from: gate, until: gate }

stages:
  - goal: bells
    actions:
      - { do: spawn, enemy: ringer, x: 2700, z: 2340, asleep: true }
    until: { type: reach, x: 1450 }

  - goal: bats
    anchors: true
    actions:
      - { do: spawn, enemy: belfryBat, x: 1100, warned: true }
      - { do: spawn, enemy: belfryBat, x: 1800, warned: true }
    until: { type: kills, count: 2 }

  - goal: stair
    actions:
      - { do: spawn, enemy: glassJack, x: 1200, z: 180, warned: true }
    until: { type: reach, x: 1180, z: 450 }

  - goal: twins
    checkpoint: true
    anchors: true
    actions:
      - { do: spawn, enemy: bronzeJack, x: 900, z: 450, link: twins, warned: true }
      - { do: spawn, enemy: glassJack, x: 1560, z: 450, link: twins, warned: true }
    until: { type: kills, count: 2 }

  - goal: hoist
    until: { type: reach, x: 640, z: 900 }

  - goal: landing
    anchors: true
    actions:
      - { do: spawn, enemy: melee, x: 1000, z: 900, warned: true }
      - { do: spawn, enemy: ranged, x: 1450, z: 900, warned: true }
      - { do: spawn, enemy: belfryBat, x: 1300, z: 900, warned: true }
      - do: reinforce
        everyBeats: 12
        enemies:
          - { enemy: belfryBat, side: right, x: 1700, z: 900 }
          - { enemy: melee, side: right, x: 1700, z: 900 }
    until: { type: kills, count: 5 }

  - goal: beams
    until: { type: reach, x: 620, z: 1440 }

  - goal: underTheBell
    checkpoint: true
    anchors: true
    actions:
      - { do: spawn, enemy: bronzeJack, x: 950, z: 1440, link: twins, warned: true }
      - { do: spawn, enemy: glassJack, x: 1150, z: 1440, link: twins, warned: true }
      - { do: spawn, enemy: belfryBat, x: 1500, z: 1440, warned: true }
    until: { type: kills, count: 3 }

  - goal: weights
    until: { type: reach, x: 1640, z: 1710 }

  - goal: roost
    anchors: true
    actions:
      - do: reinforce
        everyBeats: 3
        enemies:
          - { enemy: belfryBat, side: left, x: 1260, z: 1710 }
          - { enemy: belfryBat, side: right, x: 1660, z: 1710 }
          - { enemy: belfryBat, side: left, x: 1260, z: 1710 }
          - { enemy: belfryBat, side: right, x: 1660, z: 1710 }
    until: { type: kills, count: 4 }

  - goal: clock
    actions:
      # A strong shot would throw a hero off the weights.
      - { do: phase, phase: past }
      - { do: spawn, enemy: belfryBat, x: 1300, z: 1710, warned: true }
      - { do: spawn, enemy: ranged, x: 760, z: 1845, warned: true }
    until: { type: reach, x: 860, z: 1980 }

  - goal: quartet
    checkpoint: true
    anchors: true
    actions:
      - { do: spawn, enemy: bronzeJack, x: 760, z: 1980, link: twins, warned: true }
      - { do: spawn, enemy: glassJack, x: 1400, z: 1980, link: twins, warned: true }
      - { do: spawn, enemy: melee, x: 480, z: 1980, link: guards, warned: true }
      - { do: spawn, enemy: ranged, x: 640, z: 1980, link: guards, warned: true }
    until: { type: kills, count: 4 }

  - goal: gate
    until: { type: gate }

  - goal: boss
    checkpoint: true
    anchors: true
    actions:
      - { do: wake }
    until: { type: kills, count: 1 }

challenge:
  - { count: hitsTaken, moves: [swingingBell], atMost: 0 }
  - { count: rises, during: boss, atMost: 0 }

# The rules that are counted in bars of four elsewhere are counted in bars of three here.
rules:
  anchor: { everyBeats: 6, warningBeats: 3 }
  groove: { idleBeats: 6 }
  coop: { reviveBeats: 3, hpPerHero: 1.1, bossBlowPerHero: 1.6 }
  hero: { gun: { overheatBeats: 3 }, strike: { chainMs: 1560 } }
  enemies: { ringer: { attack: 28 } }
warningBeats: 3

difficulties:
  1: { threat: { damage: 0.4 }, campaign: { checkpointHeal: 0.8 } }
  easy:
    threat: { damage: 0.465, hp: 0.94 }
    beat: { goodMs: 126 }
    hero: { hitGraceMs: 300 }
    anchor: { warningBeats: 4 }
    campaign: { checkpointHeal: 0.7, linkSlackBeats: 2 }
    enemies: { belfryBat: { dazedBeats: 4 } }
  3:
    {
      threat: { damage: 0.48 },
      beat: { goodMs: 124 },
      hero: { hitGraceMs: 280 },
      enemies: { belfryBat: { dazedBeats: 4 } },
      campaign: { checkpointHeal: 0.7 },
    }
  4: { threat: { damage: 0.94 } }
  normal: { threat: { damage: 0.985 } }
  6: { threat: { damage: 1.285 } }
  7: { threat: { damage: 1.675 } }
  hard:
    threat: { damage: 2.8, hp: 1.1 }
    beat: { perfectMs: 40 }
    coop: { reviveBeats: 5 }
    campaign: { checkpointHeal: 0.35 }
    enemies: { belfryBat: { dazedBeats: 2 } }
  9: { threat: { damage: 3.95 }, campaign: { checkpointHeal: 0.3 } }

words:
  en:
    name: The Bell Tower
    about: A climb in three-time, past swinging bells and twins that only fall together.
    challenge: Take no hit from a swinging bell, and let no twin rise in the belfry
    story:
      before: |-
        The Ferryman's orders came down a bell rope, from the top of the tower.
        Nobody in the harbour remembers when its bells began to count to three.
        The wanderer counts with them, and starts to climb.
      after: |-
        The ringer dropped one beat from every bar, so that nobody would miss the hours.
        "They danced to it," he says. "Not one of them ever asked."
        The beats went down a chute, by the sackful, to be melted at the foundry.
    mechanisms:
      bells:
        name: Swinging bells
        about: A bell sweeps its floor on the first beat of a bar. Cross behind it, or dash through on that beat.
      twins:
        name: Twins
        about: Enemies on one tether must fall within a bar of each other, or the first rises again. Wear down the weak one, let time flip, wear down the other, and fell it as time is about to flip back.
    goals:
      bells:
        title: One, two, three
        task: Go right. Cross under each bell just after it swings
        why: There are three beats to a bar here, and bells swing on the first.
        label: Pass the bells
      bats:
        title: Bats
        task: Dash with [dash] as one drops, then strike it on the floor
        why: They drop on the first beat, and are weak in the Past.
        label: Defeat the bats
      stair:
        title: The stair
        task: Climb with [jump], and draw the Glass Jack under the bell
        why: It strikes on three. The bell strikes on one, and hits enemies too.
        label: Climb to the first landing
      twins:
        title: The twins
        task: Wear both down. Fell the weak one just as an anchor slips, then the other
        why: One that falls alone rises again after a bar.
        label: Fell both twins in one bar
      hoist:
        title: The hoist
        task: Ride it up on its left half, and step right at the top
        why: It passes two bells, which swing in turn.
        label: Ride the hoist
      landing:
        title: The ringing floor
        task: Keep out from under the bell
        why: It swings in every second bar.
        label: Clear the landing
      beams:
        title: The beams
        task: Climb at the right, then cross to the left
        why: These bells swing in every bar.
        label: Cross the beams
      underTheBell:
        title: Under the bell
        task: Draw the twins away from the bell
        why: Jump the glass twin on three. Dash through the bronze one on one.
        label: Fell the twins and the bat
      weights:
        title: The clock's weights
        task: Go right. Let the bell swing on one, and jump on a weight on two
        why: A weight leaves just after each swing.
        label: Ride the weight
      roost:
        title: The roost
        task: Lure a bat down under the bell, and step away
        why: This bell hits enemies too.
        label: Clear the roost
      clock:
        title: Behind the dial
        task: Ride the weight at the left, and cross to the next as they meet
        why: They meet for one bar. Jump the sentry's shots.
        label: Reach the clock room
      quartet:
        title: Two couples
        task: Take one pair at a time
        why: Each tether shows who must fall with whom.
        label: Fell both pairs
      gate:
        title: The belfry
        task: Climb the last stair, and go right through the gate
        why: It locks behind you.
        label: Go through the gate
      boss:
        title: The Bell-Ringer
        task: When he climbs his rope, fell his twins to bring him down
        why: His longest blow drops a beat. It lands on two.
        label: Defeat the Bell-Ringer
  zh:
    name: 钟楼
    about: 踩着三拍子向上攀登，躲过摆动的大钟，击倒只能同时倒下的双子。
    challenge: 不被摆钟撞到，也不让钟室里的双子重新站起
    story:
      before: |-
        摆渡人接到的命令，是顺着钟绳从塔顶传下来的。
        港城里没人记得，钟声是从哪天起只数到三的。
        浪人跟着数起拍子，开始向上爬。
      after: |-
        敲钟人从每一小节里抽走一拍，好让谁也察觉不到少了的时辰。
        “他们还跟着跳舞呢，”他说，“从来没有一个人问过。”
        那些节拍一袋袋顺着滑槽送下去，运到铸造厂熔掉了。
    mechanisms:
      bells:
        name: 摆动的大钟
        about: 大钟在小节的第一拍扫过地面。等它摆过再走，或在那一拍冲刺穿过。
      twins:
        name: 双子
        about: 被同一根线连着的敌人必须在一小节内先后倒下，否则先倒的会重新站起。先削弱处于弱势的一个，让时间翻转，再削弱另一个，等时间快要翻回来时击倒它。
    goals:
      bells:
        title: 一、二、三
        task: 向右走。每口钟刚摆过就从下面穿过去
        why: 这里每小节三拍，大钟在第一拍摆下。
        label: 穿过大钟
      bats:
        title: 蝙蝠
        task: 它坠下时按 [dash] 冲刺，再趁它落地时攻击
        why: 它们在第一拍坠下，在过去处于弱势。
        label: 击败蝙蝠
      stair:
        title: 楼梯
        task: 按 [jump] 跳上去，把琉璃偶引到钟下
        why: 它在第三拍出手。大钟在第一拍摆下，也会撞到敌人。
        label: 爬上第一层平台
      twins:
        title: 双子
        task: 先把两个都削弱。时间锚滑脱时击倒弱势的一个，再打另一个
        why: 单独倒下的那个，一小节后会重新站起。
        label: 在一小节内击倒双子
      hoist:
        title: 吊台
        task: 站在吊台左半边上去，到顶后向右走
        why: 它会经过两口轮流摆动的钟。
        label: 乘上吊台
      landing:
        title: 敲钟层
        task: 别站在大钟下面
        why: 它每两小节摆一次。
        label: 清空平台
      beams:
        title: 横梁
        task: 从右边爬上去，再向左穿过
        why: 这些钟每小节都摆。
        label: 穿过横梁
      underTheBell:
        title: 大钟之下
        task: 把双子从钟下引开
        why: 第三拍跳过琉璃偶，第一拍冲刺穿过青铜偶。
        label: 击倒双子和蝙蝠
      weights:
        title: 钟锤
        task: 向右走。第一拍等钟摆过，第二拍跳上钟锤
        why: 钟每摆一次，就有一个钟锤紧接着升起。
        label: 乘钟锤上行
      roost:
        title: 蝠巢
        task: 把蝙蝠引到钟下落地，再躲开
        why: 这口钟也会撞到敌人。
        label: 清空蝠巢
      clock:
        title: 钟面之后
        task: 乘左边的钟锤，两个钟锤相遇时换到另一个
        why: 它们只相遇一小节。跳过哨兵的子弹。
        label: 到达机房
      quartet:
        title: 两对舞伴
        task: 一次对付一对
        why: 看连线，就知道谁得和谁一起倒下。
        label: 击倒两对敌人
      gate:
        title: 钟室
        task: 爬上最后一段楼梯，向右穿过大门
        why: 门会在你身后锁上。
        label: 穿过大门
      boss:
        title: 敲钟人
        task: 他爬上钟绳时，击倒他的双子，让他摔下来
        why: 他最远的一击会漏掉一拍，落在第二拍上。
        label: 击败敲钟人
