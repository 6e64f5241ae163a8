# Level 2: the night market. The ground differs by era, and shield-bearers open on the bar's last beat.
id: level2
order: 2
view: side
setting: market
music: market
bossMusic: broker
tempo: { bpm: 104, beatsPerBar: 4 }
idea: [era-blind, guard-blind]

numbers:
  roofs:
    value: 280
    unit: px
    description: Height of the roofs
  reinforcementBeats:
    value: 8
    unit: beats
    description: Time between reinforcements
    min: 1

terrain:
  left: 0
  right: 11700
  top: 560
  bottom: 560
  pits:
    - { left: 1650, right: 2100 }
    - { left: 3300, right: 4000 }
    - { left: 6350, right: 6750 }
    - { left: 7050, right: 7400 }
    - { left: 8450, right: 8850 }
    - { left: 10150, right: 10600 }
  platforms:
    # The first canal, and the galleries beyond it.
    - { left: 1650, right: 2100, z: 0, era: past }
    - { left: 2480, right: 2660, z: 80 }
    - { left: 2700, right: 2960, z: 160 }
    # The toll bridge, and the lift to the roofs.
    - { left: 3300, right: 4000, z: 0, era: past }
    - { left: 4940, right: 5100, z: 0, rise: roofs, cycleBeats: 8, offsetBeats: 5, era: future }
    - { left: 5100, right: 6350, z: roofs, solid: true }
    # From roof to roof: over a sign that the Future has, and then over a plank walk that the Past has.
    - { left: 6350, right: 6750, z: roofs, era: future }
    - { left: 6750, right: 7050, z: roofs, solid: true }
    - { left: 7050, right: 7400, z: roofs, era: past }
    - { left: 7400, right: 7700, z: roofs, solid: true }
    # A way back up, to any enemy that was left on the roofs.
    - { left: 7700, right: 7800, z: 70 }
    - { left: 7700, right: 7800, z: 140 }
    - { left: 7700, right: 7800, z: 210 }
    # The billboard, which is out of a jump's reach, and the square.
    - { left: 8050, right: 8380, z: 190, era: future }
    - { left: 8450, right: 8850, z: 0, era: past }
    # The Broker's bridge, lift and roof.
    - { left: 10150, right: 10600, z: 0, era: past }
    - { left: 10840, right: 11000, z: 0, rise: 240, cycleBeats: 8, offsetBeats: 5, era: future }
    - { left: 11000, right: 11700, z: 240, solid: true }
  barriers:
    - { x: 1500, until: patrol }
    - { x: 3100, until: hawker }
    - { x: 4800, until: toll }
    - { x: 6250, until: roofs }
    - { x: 8430, until: billboard }
entrance: { x: 200 }
gate: { x: 9400, drawThroughBeats: 6 }

stages:
  - goal: bearer
    anchors: true
    actions:
      - { do: spawn, enemy: bearer, x: 900 }
      - { do: spawn, enemy: broker, x: 9950, asleep: true }
    until: { type: kills, count: 1 }

  - goal: patrol
    anchors: true
    actions:
      - do: reinforce
        everyBeats: reinforcementBeats
        enemies:
          - { enemy: melee, side: left, x: 300 }
          - { enemy: bearer, side: right, x: 1400 }
          - { enemy: bearer, side: left, x: 300 }
    until: { type: kills, count: 3 }

  - goal: bridge
    anchors: true
    entrance: { x: 1400 }
    until: { type: reach, x: 2200 }

  - goal: hawker
    anchors: true
    entrance: { x: 2200 }
    actions:
      - { do: spawn, enemy: hawker, x: 2840, z: 160, warned: true }
    until: { type: kills, count: 1 }

  - goal: toll
    checkpoint: true
    anchors: true
    entrance: { x: 3000 }
    actions:
      - { do: phase, phase: past }
      - { do: spawn, enemy: bearer, x: 3480, warned: true }
      - { do: spawn, enemy: bearer, x: 3600, warned: true }
      - { do: spawn, enemy: bearer, x: 3720, warned: true }
      - { do: spawn, enemy: hawker, x: 4250, warned: true }
      - { do: spawn, enemy: ranged, x: 4600, warned: true }
    until: { type: kills, count: 5 }

  - goal: lift
    anchors: true
    entrance: { x: 4700 }
    until: { type: reach, x: 5200, z: roofs }

  - goal: roofs
    checkpoint: true
    anchors: true
    entrance: { x: 5250, z: roofs }
    actions:
      - { do: spawn, enemy: bearer, x: 5650, z: roofs, warned: true }
      - { do: spawn, enemy: hawker, x: 5950, z: roofs, warned: true }
      - do: reinforce
        everyBeats: reinforcementBeats
        enemies:
          - { enemy: bearer, side: right, x: 6200, z: roofs }
          - { enemy: melee, side: left, x: 5200, z: roofs }
    until: { type: kills, count: 4 }

  - goal: signs
    anchors: true
    entrance: { x: 6200, z: roofs }
    actions:
      - { do: spawn, enemy: bearer, x: 6950, z: roofs, warned: true }
      - { do: spawn, enemy: hawker, x: 7480, z: roofs, warned: true }
    until: { type: reach, x: 7900 }

  - goal: billboard
    checkpoint: true
    anchors: true
    entrance: { x: 7900 }
    actions:
      - { do: phase, phase: future }
      - { do: spawn, enemy: hawker, x: 8130, z: 190, warned: true }
      - { do: spawn, enemy: hawker, x: 8300, z: 190, warned: true }
      - do: reinforce
        everyBeats: reinforcementBeats
        enemies:
          - { enemy: bearer, side: right, x: 8380 }
    until: { type: kills, count: 3 }

  - goal: square
    anchors: true
    entrance: { x: 7950 }
    actions:
      - { do: phase, phase: past }
      - { do: spawn, enemy: bearer, x: 8620, warned: true }
      - { do: spawn, enemy: bearer, x: 8700, warned: true }
      - { do: spawn, enemy: hawker, x: 8950, warned: true }
      - do: reinforce
        everyBeats: reinforcementBeats
        enemies:
          - { enemy: melee, side: left, x: 7780 }
          - { enemy: bearer, side: right, x: 9330 }
          - { enemy: ranged, side: right, x: 9330 }
    until: { type: kills, count: 6 }

  - goal: gate
    anchors: true
    entrance: { x: 9200 }
    until: { type: gate }

  - goal: boss
    anchors: true
    bestPhase: past
    actions:
      - { do: wake }
    until: { type: kills, count: 1 }

challenge:
  - { count: blocks, moves: [strike, slam], atMost: 3 }
  - { count: hitsTaken, moves: [fall], atMost: 0 }

rules:
  coop: { bossBlowPerHero: 1.5 }

difficulties:
  1: { threat: { damage: 0.37 }, campaign: { checkpointHeal: 0.8 } }
  easy:
    threat: { damage: 0.45, hp: 0.9 }
    beat: { goodMs: 126 }
    hero: { hitGraceMs: 300 }
    anchor: { warningBeats: 5 }
    campaign: { checkpointHeal: 0.7 }
    enemies: { melee: { breatherBeats: 3 }, broker: { coins: { shots: 2 } } }
    level2: { reinforcementBeats: 11 }
  3: { threat: { damage: 0.47 } }
  4: { threat: { damage: 0.79 } }
  normal: { threat: { damage: 1.08 } }
  6: { threat: { damage: 1.63 } }
  7: { threat: { damage: 2.53 } }
  hard:
    threat: { damage: 4.6, hp: 1.1 }
    beat: { perfectMs: 40 }
    coop: { reviveBeats: 6 }
    campaign: { checkpointHeal: 0.35 }
    enemies: { broker: { coins: { shots: 4 } } }
    level2: { reinforcementBeats: 6 }
  9: { threat: { damage: 8.5 }, campaign: { checkpointHeal: 0.3 } }

words:
  en:
    name: The Night Market
    about: Bridges stand only in the Past, lifts run only in the Future, and shields drop on the fourth beat.
    challenge: Win without a fall, and with at most three swings blocked
    story:
      before: |-
        The coins lead inland, to a market that has not closed in forty years.
        Here they sell an hour by the spoonful, and nobody asks whose it was.
        Every stall pays its rent to one woman, under one parasol.
      after: |-
        The Broker wrings out her sleeve, and for once gives something away.
        "I only sell the hours. They come over the water, one bar a night."
        Behind her the glasses crack, and sleepers all over the city sigh. A ferry sounds its horn.
    mechanisms:
      guard:
        name: Guards
        about: A guard blocks swings and shots, except on the beats that its row of signs marks with a star. A blocked swing throws you back and empties your Groove.
      bridge:
        name: Bridges
        about: A wooden bridge stands only in the Past, and a lit sign bears weight only in the Future. Each goes a beat after the flip, and drops whoever is on it.
      lift:
        name: Lifts
        about: A lift sets off only in the Future. Once it has left, it finishes its journey.
    goals:
      bearer:
        title: A shield
        task: "Count to four: [dash] on three, [strike] on four"
        why: Its shield drops on the bar's last beat. It is weak in the Future.
        label: Defeat the shield-bearer
      patrol:
        title: The night watch
        task: Keep the fourth beat for the shields
        why: A blocked swing throws you back, and costs your Groove.
        label: Defeat the watch
      bridge:
        title: The old bridge
        task: Cross in the Past, and hold it with [anchor]
        why: In the Future there is only water.
        label: Cross the canal
      hawker:
        title: Fireworks
        task: Step out of the mark, and climb the galleries with [jump]
        why: Its firecrackers burst on the downbeat. It is weak in the Past.
        label: Defeat the hawker
      toll:
        title: The toll bridge
        task: Stay on the bank, and let the anchor slip
        why: No bridge, no toll. Then bring the Past back, and cross.
        label: Clear the toll bridge
      lift:
        title: Going up
        task: Stand on the lift in the Future
        why: Nobody has built its motor yet in the Past.
        label: Ride to the roofs
      roofs:
        title: The roofs
        task: Choose your era with [anchor]
        why: Shields are weak in the Future, and hawkers in the Past.
        label: Clear the roofs
      signs:
        title: Roof to roof
        task: Cross the sign in the Future, and the planks in the Past
        why: Wait on the roof between them for time to turn.
        label: Cross the roofs
      billboard:
        title: The billboard
        task: Bring back the Past, and the hawkers come down
        why: They stand on a sign that only the Future has.
        label: Bring down the hawkers
      square:
        title: Lantern Square
        task: Drop those on the bridge, then take the far bank
        why: Do not be on the bridge yourself when it goes.
        label: Clear the square
      gate:
        title: The Broker's door
        task: Go right, through the gate
        why: It locks behind you.
        label: Go through the gate
      boss:
        title: The Broker
        task: Strike on the stars. When she takes the bridge, let the anchor slip
        why: Her parasol opens on other beats in each era.
        label: Defeat the Broker
  zh:
    name: 夜市
    about: 桥只立在过去，升降台只在未来运行，盾牌在第四拍放下。
    challenge: 获胜，不落水，且挥击被格挡不超过三次
    story:
      before: |-
        铜钱把人引向城里，引到一座四十年不曾收摊的夜市。
        这里的时辰论勺卖，没有人问它原本是谁的。
        每个摊位都向同一把伞下的同一个女人交租。
      after: |-
        掮客拧着袖子里的水，头一回白送了一样东西。
        “我只管卖。时辰是从水上运来的，每晚一小节。”
        她身后的沙漏纷纷裂开，满城的梦中人舒了一口气。渡船鸣笛了。
    mechanisms:
      guard:
        name: 格挡
        about: 格挡会挡下挥击和子弹，只在那排标记里标着星星的拍子上露出破绽。挥击被格挡会把你弹开，并清空律动。
      bridge:
        name: 桥
        about: 木桥只立在过去，霓虹招牌只在未来能站人。它们在时间翻转一拍之后消失，上面的人都会掉下去。
      lift:
        name: 升降台
        about: 升降台只在未来启动。一旦出发，就会走完全程。
    goals:
      bearer:
        title: 一面盾牌
        task: 数到四：第三拍按 [dash]，第四拍按 [strike]
        why: 它的盾在每小节最后一拍放下。它在未来处于弱势。
        label: 击败盾卫
      patrol:
        title: 巡夜队
        task: 把第四拍留给盾卫
        why: 挥击被格挡会把你弹开，还会失去律动。
        label: 击败巡夜队
      bridge:
        title: 老桥
        task: 在过去过桥，按 [anchor] 定住时代
        why: 到了未来，这里只剩下水。
        label: 渡过运河
      hawker:
        title: 爆竹
        task: 走出标记，按 [jump] 跳上廊台
        why: 爆竹在每小节第一拍炸开。它在过去处于弱势。
        label: 击败爆竹贩
      toll:
        title: 收费桥
        task: 留在岸上，放过时间锚
        why: 桥没了，就不用交钱。再回到过去，过桥。
        label: 清空收费桥
      lift:
        title: 上楼
        task: 在未来站上升降台
        why: 在过去，还没有人给它装上马达。
        label: 升上屋顶
      roofs:
        title: 屋顶
        task: 按 [anchor] 选择你的时代
        why: 盾卫在未来处于弱势，爆竹贩在过去处于弱势。
        label: 清空屋顶
      signs:
        title: 飞檐走壁
        task: 在未来走过招牌，在过去走过木板
        why: 在中间的屋顶上等时间翻转。
        label: 穿过屋顶
      billboard:
        title: 广告牌
        task: 回到过去，爆竹贩就会掉下来
        why: 他们脚下的招牌只存在于未来。
        label: 击落爆竹贩
      square:
        title: 灯笼广场
        task: 让桥上的敌人落水，再拿下对岸
        why: 桥消失时，你自己可别站在上面。
        label: 清空广场
      gate:
        title: 掮客的门
        task: 向右穿过大门
        why: 门会在你身后锁上。
        label: 穿过大门
      boss:
        title: 掮客
        task: 在星星的拍子上攻击。她上桥时，放过时间锚
        why: 在不同的时代，她的伞在不同的拍子上移开。
        label: 击败掮客
    numbers:
      roofs: 屋顶的高度
      reinforcementBeats: 增援的间隔
