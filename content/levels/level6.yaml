# Level 6: down the anchor's chain, through the drowned city, to the Harbourmaster. docs/levels.md explains each field.
id: level6
order: 6
view: side
setting: chain
music: fathoms
bossMusic: lastEvening
# Above 150 BPM a beat is under 400 ms, so all that fights in the boss room winds up for two.
tempo: { bpm: 110, maxBpm: 160, beatsPerBar: 4 }
idea: [tempo-blind]

numbers:
  gate:
    value: 11000
    unit: px
    description: The gate, and the left end of the Harbourmaster's room
  bossRoomRight:
    value: 12200
    unit: px
    description: Right end of her room

terrain:
  left: 0
  right: bossRoomRight
  top: 560
  bottom: 560
  pits:
    - { left: 500, right: 2300 }
    - { left: 3300, right: 4300 }
    - { left: 7600, right: 8900 }
  platforms:
    # The mooring, and the first links.
    - { left: 0, right: 500, z: 1080, solid: true }
    - { left: 500, right: 1400, z: 1020 }
    - { left: 1400, right: 2300, z: 950 }
    # A temple's roof, and two links that each hang in one era.
    - { left: 2300, right: 3300, z: 870, solid: true }
    - { left: 3300, right: 3680, z: 810, era: past }
    - { left: 3680, right: 3920, z: 750 }
    - { left: 3920, right: 4300, z: 690, era: future }
    # The market's roofs, the ferry's wreck, and the lift to the bell tower's top.
    - { left: 4300, right: 5300, z: 620, solid: true }
    - { left: 5300, right: 6600, z: 400, solid: true }
    - { left: 6430, right: 6600, z: 400, rise: 220, cycleBeats: 8 }
    - { left: 6600, right: 7600, z: 620, solid: true }
    # The last links run down to the sea bed.
    - { left: 7600, right: 8040, z: 460 }
    - { left: 8040, right: 8480, z: 300 }
    - { left: 8480, right: 8900, z: 140 }
  currents:
    - { left: 5300, right: 6400, z: 400, speedX: 80, pattern: [1, 1, 1, 1, -1, -1, -1, -1], look: tilt }
    - { left: 9100, right: 9760, speedX: 110, pattern: [-1, -1, 0, 0] }
  barriers:
    - { x: 1380, until: angler }
    - { x: 2280, until: nautilus }
    - { x: 3280, until: temple }
    - { x: 5280, until: market }
    - { x: 6400, until: wreck }
    - { x: 7580, until: twins }
    - { x: 9980, until: winch }
breakables:
  - { id: winch, enemy: engine, x: 9880, from: winch }
  - { id: key, enemy: nautilus, x: 12100, from: boss, bossStage: 3 }
hazards:
  - { attack: swingingBell, left: 7000, right: 7220, z: 620, cycleBeats: 8, from: twins, until: descent }
  - { attack: press, left: 7780, right: 7920, z: 460, cycleBeats: 4, strikes: [0], from: descent, until: descent }
  - { attack: press, left: 8220, right: 8360, z: 300, cycleBeats: 4, strikes: [2], from: descent, until: descent }
  - { attack: press, left: 8640, right: 8780, z: 140, cycleBeats: 4, strikes: [0], from: descent, until: descent }
  - { attack: press, left: 9260, right: 9400, cycleBeats: 4, toward: left, needs: winch }
  - { attack: press, left: 9540, right: 9680, cycleBeats: 4, strikes: [2], toward: left, needs: winch }
  - { attack: press, left: 11230, right: 11410, cycleBeats: 8, needs: key }
  - { attack: press, left: 11790, right: 11970, cycleBeats: 8, strikes: [4], toward: left, needs: key }
entrance: { x: 200, z: 1080 }
gate: { x: gate, drawThroughBeats: 6 }

stages:
  - goal: angler
    anchors: true
    actions:
      - { do: spawn, enemy: angler, x: 1150, z: 1020 }
      - { do: spawn, enemy: harbourmaster, x: 11650, asleep: true }
    until: { type: kills, count: 1 }

  - goal: nautilus
    anchors: true
    actions:
      - { do: spawn, enemy: nautilus, x: 2050, z: 950 }
    until: { type: kills, count: 1 }

  - goal: temple
    anchors: true
    entrance: { x: 2360, z: 870 }
    actions:
      - { do: tempo, bpm: 118 }
      - { do: spawn, enemy: angler, x: 2900, z: 870, warned: true }
      - { do: spawn, enemy: nautilus, x: 3150, z: 870, warned: true }
      - do: reinforce
        everyBeats: 16
        enemies:
          - { enemy: angler, side: left, x: 2380, z: 870 }
          - { enemy: nautilus, side: right, x: 3200, z: 870 }
    until: { type: kills, count: 4 }

  - goal: links
    anchors: true
    entrance: { x: 3100, z: 870 }
    actions:
      - { do: tempo, bpm: 122 }
    until: { type: reach, x: 4380, z: 620 }

  - goal: market
    checkpoint: true
    anchors: true
    actions:
      - { do: spawn, enemy: bearer, x: 4850, z: 620, warned: true }
      - { do: spawn, enemy: nautilus, x: 5150, z: 620, warned: true }
      - do: reinforce
        everyBeats: 12
        enemies:
          - { enemy: hawker, side: right, x: 5200, z: 620 }
          - { enemy: bearer, side: left, x: 4400, z: 620 }
          - { enemy: angler, side: right, x: 5200, z: 620 }
    until: { type: kills, count: 5 }

  - goal: wreck
    anchors: true
    entrance: { x: 5380, z: 400 }
    actions:
      - { do: tempo, bpm: 128 }
      - { do: spawn, enemy: cask, x: 5950, z: 400, warned: true }
      - { do: spawn, enemy: drummer, x: 6200, z: 400, warned: true }
      - do: reinforce
        everyBeats: 16
        enemies:
          - { enemy: angler, side: right, x: 6320, z: 400 }
          - { enemy: drummer, side: left, x: 5400, z: 400 }
    until: { type: kills, count: 4 }

  - goal: twins
    anchors: true
    entrance: { x: 6680, z: 620 }
    actions:
      - { do: spawn, enemy: bronzeJack, x: 7300, z: 620, link: twins, warned: true }
      - { do: spawn, enemy: glassJack, x: 7480, z: 620, link: twins, warned: true }
    until: { type: kills, count: 2 }

  - goal: descent
    entrance: { x: 7400, z: 620 }
    actions:
      - { do: tempo, bpm: 132 }
    until: { type: reach, x: 8980 }

  - goal: winch
    checkpoint: true
    anchors: true
    until: { type: broken, ids: [winch] }

  - goal: seaBed
    anchors: true
    entrance: { x: 9900 }
    actions:
      - { do: spawn, enemy: angler, x: 10400, warned: true }
      - { do: spawn, enemy: nautilus, x: 10650, warned: true }
      - do: reinforce
        everyBeats: 12
        enemies:
          - { enemy: bearer, side: right, x: 10900 }
          - { enemy: angler, side: right, x: 10900 }
          - { enemy: drummer, side: right, x: 10900 }
          - { enemy: nautilus, side: right, x: 10900 }
    until: { type: kills, count: 6 }

  - goal: gate
    anchors: true
    bestPhase: past
    until: { type: gate }

  - goal: boss
    checkpoint: true
    actions:
      - { do: wake }
      - { do: tempo, bpm: 140 }
    until: { type: kills, count: 1 }

rules:
  enemies:
    # In a lane a hero cannot walk round its shots.
    engine: { attack: 12 }

challenge:
  - { count: hitsTaken, moves: [flood], atMost: 0 }
  - { count: hitsTaken, during: boss, atMost: 2 }

difficulties:
  1: { threat: { damage: 0.28 }, campaign: { checkpointHeal: 0.8 } }
  easy:
    threat: { damage: 0.375, hp: 0.9 }
    beat: { goodMs: 126 }
    hero: { hitGraceMs: 300 }
    anchor: { warningBeats: 5 }
    campaign: { checkpointHeal: 0.7 }
    enemies: { melee: { breatherBeats: 3 } }
  3: { threat: { damage: 0.375 } }
  4: { threat: { damage: 0.82 } }
  normal: { threat: { damage: 0.98 } }
  6: { threat: { damage: 1.38 } }
  7: { threat: { damage: 1.96 } }
  hard:
    threat: { damage: 3.15, hp: 1.1 }
    beat: { perfectMs: 40 }
    coop: { reviveBeats: 6 }
    campaign: { checkpointHeal: 0.35 }
    enemies: { melee: { breatherBeats: 1 } }
  9: { threat: { damage: 5.4 }, campaign: { checkpointHeal: 0.3 } }

words:
  en:
    name: The Anchor's Chain
    about: Down through the drowned city, faster with every fathom, to the one who holds the anchor.
    challenge: Beat the Harbourmaster with two hits taken at most, and none from her flood
    story:
      before: |-
        The new links run off the end of the harbour, and down.
        The wanderer follows them under the water.
        Far below, somebody is counting, and the count is getting faster.
      after: |-
        "A link a night," says the Harbourmaster. "I only wanted one more evening before the flood."
        The wanderer takes the anchor from her hands, and lifts it.
        The water rises, and falls, and leaves the city standing in the mud.
        It is morning. She had forgotten what it looked like.
    mechanisms:
      tempo:
        name: A rising tempo
        about: Each new tempo is named two bars ahead, and the beat track marks its first beat. Count along, and go with it.
      tug:
        name: The tug of war
        about: When the Harbourmaster hauls on the anchor, hold it and she falls for a bar. Let it slip and the flood comes.
    goals:
      angler:
        title: The first links
        task: Dash through its bite with [dash], then turn round
        why: An angler swims on past you. It is weak in the Future.
        label: Defeat the angler
      nautilus:
        title: The key turns
        task: Watch the beat track, and go with the new tempo
        why: A nautilus winds the song faster for as long as it lives.
        label: Defeat the nautilus
      temple:
        title: The temple roof
        task: Break the nautilus first, in the Past
        why: The longer it lives, the faster the angler bites.
        label: Clear the roof
      links:
        title: Missing links
        task: Cross one link in the Past and the next in the Future
        why: Wait on the middle link, and let an anchor slip.
        label: Cross the links
      market:
        title: The drowned market
        task: Strike the shield on the bar's last beat
        why: That beat comes sooner each time the key turns.
        label: Clear the market
      wreck:
        title: The wreck
        task: Listen to the drum, and answer it
        why: The ferry's deck still rolls with the bar.
        label: Clear the wreck
      twins:
        title: The sunken tower
        task: Fell both twins in one bar
        why: A bar is shorter than it was in the tower.
        label: Fell the twins
      descent:
        title: The last links
        task: Ride up, pass the bell, and go down between the hammers
        why: They sank with the chain, and they still keep the bar.
        label: Reach the sea bed
      winch:
        title: The winch
        task: Hold the Past with [anchor], and break the engine
        why: It drives the hammers, and nothing can hurt it in the Future.
        label: Break the engine
      seaBed:
        title: The sea bed
        task: Choose your era with [anchor], and Slam the weak with [slam]
        why: They are the last of her watch.
        label: Clear the sea bed
      gate:
        title: The anchor
        task: Go right, through the gate
        why: She has been waiting since the evening began.
        label: Go through the gate
      boss:
        title: The Harbourmaster
        task: When she hauls, hold the anchor with [anchor]
        why: In her second stage, strike on two and four. In her third, break her nautilus in the Past.
        label: Take the anchor
  zh:
    name: 锚链
    about: 穿过沉没的城市，越深越快，直到握着巨锚的那个人面前。
    challenge: 击败港主时受击不超过两次，且从未被她的洪水击中
    story:
      before: |-
        新铸的链环越过港口的尽头，一路向下。
        浪人跟着它们潜入水中。
        深处有人在数拍子，越数越快。
      after: |-
        “每夜一环，”港主说，“我只想在洪水之前，再多留一个黄昏。”
        浪人从她手中接过巨锚，把它提了起来。
        水涨了，又退了，城市仍然立在泥泞之中。
        天亮了。她早已忘了清晨的模样。
    mechanisms:
      tempo:
        name: 不断加快的速度
        about: 新的速度会提前两小节报出，节拍轨会标出它的第一拍。跟着数，顺着它走。
      tug:
        name: 夺锚
        about: 港主拉锚时，定住它，她就会倒下一小节。放过它，洪水就会涌来。
    goals:
      angler:
        title: 最初的链环
        task: 按 [dash] 冲刺穿过噬咬，然后转身
        why: 鮟鱇会游到你身后。它在未来处于弱势。
        label: 击败鮟鱇
      nautilus:
        title: 发条转动
        task: 留意节拍轨，跟上新的速度
        why: 鹦鹉螺只要活着，就会不断加快乐曲。
        label: 击败鹦鹉螺
      temple:
        title: 庙顶
        task: 先在过去打碎鹦鹉螺
        why: 它活得越久，鮟鱇咬得越快。
        label: 清空庙顶
      links:
        title: 缺失的链环
        task: 在过去走过一环，在未来走过下一环
        why: 在中间的链环上等着，放过一个时间锚。
        label: 走过链环
      market:
        title: 沉没的夜市
        task: 在每小节的最后一拍攻击盾牌
        why: 发条每转一次，那一拍就来得更早。
        label: 清空夜市
      wreck:
        title: 沉船
        task: 听清鼓点，再作回应
        why: 渡船的甲板仍随着小节摇晃。
        label: 清空沉船
      twins:
        title: 沉没的钟楼
        task: 在同一小节内击倒双子
        why: 这里的一小节比钟楼上的更短。
        label: 击倒双子
      descent:
        title: 最后的链环
        task: 乘升降台上去，绕过大钟，趁重锤的间隙下行
        why: 它们随锚链沉了下来，却仍踩着小节。
        label: 抵达海床
      winch:
        title: 绞盘
        task: 按 [anchor] 留在过去，打坏机炉
        why: 它驱动着重锤，而在未来什么也伤不了它。
        label: 打坏机炉
      seaBed:
        title: 海床
        task: 按 [anchor] 选择时代，按 [slam] 重击弱势敌人
        why: 它们是她最后的守卫。
        label: 清空海床
      gate:
        title: 巨锚
        task: 向右穿过大门
        why: 从那个黄昏起，她就一直在等。
        label: 穿过大门
      boss:
        title: 港主
        task: 她拉锚时，按 [anchor] 定住它
        why: 第二阶段要在第二、四拍攻击。第三阶段要在过去打碎她的鹦鹉螺。
        label: 夺下巨锚
    numbers:
      gate: 大门，也是港主房间的左端
      bossRoomRight: 她的房间的右端
