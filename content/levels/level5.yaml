# Level 5: the foundry. Presses and belts keep time, and what is broken in the Past is missing in the Future.
id: level5
order: 5
view: top
setting: foundry
music: foundry
bossMusic: founder
tempo: { bpm: 144, beatsPerBar: 4 }
idea: [break-blind]

numbers:
  reinforcementBeats: { value: 8, unit: beats, description: Time between reinforcements, min: 1 }

terrain:
  left: 0
  right: 11760
  top: 0
  bottom: 720
  cover:
    - { left: 2000, right: 2080, top: 140, bottom: 300 }
    - { left: 2620, right: 2700, top: 440, bottom: 600 }
    - { left: 4560, right: 4640, top: 120, bottom: 200 }
    - { left: 4560, right: 4640, top: 520, bottom: 600 }
    - { left: 5760, right: 5920, top: 320, bottom: 400 }
    - { left: 9440, right: 9520, top: 320, bottom: 400 }
  currents:
    # The belts: the middle one runs against the heroes, and the outer ones hurry them under the presses.
    - { left: 3040, right: 4000, top: 0, bottom: 200, speedX: 150, pattern: [1, 1, 0, 0] }
    - { left: 3040, right: 4000, top: 260, bottom: 460, speedX: 150, pattern: [-1] }
    - { left: 3040, right: 4000, top: 520, bottom: 720, speedX: 150, pattern: [0, 0, 1, 1] }
    # The welding shop's belts turn round every two bars.
    - { left: 5440, right: 6240, top: 60, bottom: 220, speedX: 150, pattern: [1, 1, 1, 1, -1, -1, -1, -1] }
    - { left: 5440, right: 6240, top: 500, bottom: 660, speedX: 150, pattern: [-1, -1, -1, -1, 1, 1, 1, 1] }
    # The casting floor.
    - { left: 6740, right: 6900, top: 0, bottom: 720, speedY: 150 }
    - { left: 7180, right: 7340, top: 0, bottom: 720, speedY: 150, pattern: [-1] }
    # The line, and the Founder's hall.
    - { left: 7920, right: 8880, top: 280, bottom: 440, speedX: 150, pattern: [-1, -1, 0, 0] }
    - { left: 10640, right: 11600, top: 0, bottom: 120, speedX: 150, pattern: [1, 1, 0, 0] }
    - { left: 10640, right: 11600, top: 600, bottom: 720, speedX: 150, pattern: [0, 0, -1, -1] }
  barriers:
    - { x: 2900, until: stokers }
    - { x: 6400, until: welders }
    - { x: 9100, until: line }
entrance: { x: 160 }
camera: { x: 900, y: 120 }
gate: { x: 10460, drawThroughBeats: 8 }

breakables:
  - {
      id: door,
      enemy: engine,
      x: 4900,
      y: 360,
      from: engine,
      walls: [{ left: 5100, right: 5180, top: 0, bottom: 720 }],
    }
  - { id: north, enemy: engine, x: 8920, y: 130, from: line }
  - { id: south, enemy: engine, x: 8920, y: 590, from: line }
  - { id: guard, enemy: engine, x: 9900, y: 110, from: sluice }
  - {
      id: sluice,
      enemy: engine,
      x: 9900,
      y: 610,
      from: sluice,
      walls: [{ left: 10080, right: 10160, top: 0, bottom: 720 }],
    }
  - { id: first, enemy: engine, x: 11660, y: 360, from: boss, bossStage: 1 }
  - { id: second, enemy: engine, x: 10580, y: 200, from: boss, bossStage: 2 }
  - { id: third, enemy: engine, x: 11660, y: 540, from: boss, bossStage: 3 }
  - { id: fourth, enemy: engine, x: 10580, y: 520, from: boss, bossStage: 3 }

hazards:
  # A hero runs 250 px in two beats, so one who follows the first press through meets each of the others as it lifts.
  - { attack: press, left: 560, right: 720, cycleBeats: 4, toward: left }
  - { attack: press, left: 1000, right: 1160, cycleBeats: 4, toward: left }
  - { attack: press, left: 1250, right: 1410, cycleBeats: 4, strikes: [2], toward: left }
  - { attack: press, left: 2240, right: 2440, top: 80, bottom: 280, cycleBeats: 4, hurtsEnemies: true }
  - { attack: press, left: 2240, right: 2440, top: 440, bottom: 640, cycleBeats: 4, strikes: [2], hurtsEnemies: true }
  # The belts.
  - { attack: press, left: 3240, right: 3400, top: 0, bottom: 200, cycleBeats: 4, strikes: [2], hurtsEnemies: true }
  - { attack: press, left: 3240, right: 3400, top: 520, bottom: 720, cycleBeats: 4, hurtsEnemies: true }
  - { attack: press, left: 3460, right: 3620, top: 220, bottom: 500, cycleBeats: 4, toward: left, hurtsEnemies: true }
  - { attack: press, left: 3720, right: 3880, top: 0, bottom: 240, cycleBeats: 4, strikes: [2], hurtsEnemies: true }
  - { attack: press, left: 3720, right: 3880, top: 480, bottom: 720, cycleBeats: 4, hurtsEnemies: true }
  # The first engine powers one cutter, to show what breaking it does.
  - { attack: cutter, left: 4720, right: 4780, cycleBeats: 4, era: future, needs: door }
  # The welding shop.
  - { attack: spill, left: 5520, right: 5620, top: 240, bottom: 480, cycleBeats: 4, era: past }
  - { attack: spill, left: 6060, right: 6160, top: 240, bottom: 480, cycleBeats: 4, strikes: [2], era: past }
  # The casting floor has spills in the Past, and cutters in the Future.
  - { attack: spill, left: 6560, right: 6700, cycleBeats: 4, era: past }
  - { attack: spill, left: 6970, right: 7110, cycleBeats: 4, strikes: [2], era: past }
  - { attack: spill, left: 7400, right: 7540, cycleBeats: 4, era: past }
  - { attack: cutter, left: 6600, right: 6660, cycleBeats: 2, era: future }
  - { attack: cutter, left: 7010, right: 7070, cycleBeats: 2, strikes: [1], era: future }
  - { attack: cutter, left: 7440, right: 7500, cycleBeats: 2, era: future }
  # The line: each engine has built half of it by the Future.
  - { attack: press, left: 7780, right: 8220, top: 0, bottom: 260, cycleBeats: 4, era: future, needs: north }
  - {
      attack: press,
      left: 8340,
      right: 8780,
      top: 0,
      bottom: 260,
      cycleBeats: 4,
      strikes: [2],
      era: future,
      needs: north,
    }
  - {
      attack: cutter,
      left: 7700,
      right: 9080,
      top: 285,
      bottom: 355,
      cycleBeats: 4,
      strikes: [1],
      era: future,
      needs: north,
    }
  - {
      attack: cutter,
      left: 7700,
      right: 9080,
      top: 365,
      bottom: 435,
      cycleBeats: 4,
      strikes: [3],
      era: future,
      needs: south,
    }
  - {
      attack: press,
      left: 7780,
      right: 8220,
      top: 460,
      bottom: 720,
      cycleBeats: 4,
      strikes: [2],
      era: future,
      needs: south,
    }
  - { attack: press, left: 8340, right: 8780, top: 460, bottom: 720, cycleBeats: 4, era: future, needs: south }
  # The sluice: one engine holds the wall, and the other guards the way through it.
  - { attack: spill, left: 9600, right: 9720, cycleBeats: 4, era: past, hurtsEnemies: true }
  - { attack: cutter, left: 9970, right: 10040, cycleBeats: 2, era: future, needs: guard }
  - { attack: press, left: 10200, right: 10360, cycleBeats: 2, strikes: [1], toward: left, era: future, needs: guard }
  # The Founder's hall.
  - { attack: press, left: 10680, right: 10920, top: 140, bottom: 580, cycleBeats: 4, era: future, needs: first }
  - {
      attack: press,
      left: 11320,
      right: 11560,
      top: 140,
      bottom: 580,
      cycleBeats: 4,
      strikes: [2],
      era: future,
      needs: first,
    }
  - {
      attack: cutter,
      left: 10480,
      right: 11760,
      top: 30,
      bottom: 110,
      cycleBeats: 4,
      strikes: [1],
      era: future,
      needs: second,
    }
  - {
      attack: cutter,
      left: 10480,
      right: 11760,
      top: 610,
      bottom: 690,
      cycleBeats: 4,
      strikes: [3],
      era: future,
      needs: second,
    }
  - { attack: cutter, left: 10960, right: 11040, cycleBeats: 4, strikes: [1], era: future, needs: third }
  - { attack: cutter, left: 11200, right: 11280, cycleBeats: 4, strikes: [3], era: future, needs: fourth }

stages:
  - goal: presses
    anchors: true
    until: { type: reach, x: 1800 }

  - goal: stokers
    anchors: true
    actions:
      - { do: spawn, enemy: stoker, x: 2400, y: 180, warned: true }
      - do: reinforce
        everyBeats: reinforcementBeats
        enemies:
          - { enemy: stoker, side: right, x: 2820, y: 540 }
          - { enemy: stoker, side: right, x: 2820, y: 180 }
    until: { type: kills, count: 3 }

  - goal: belts
    anchors: true
    entrance: { x: 2820 }
    until: { type: reach, x: 4240 }

  - goal: engine
    checkpoint: true
    anchors: true
    until: { type: broken, ids: [door] }

  - goal: breach
    anchors: true
    entrance: { x: 4960 }
    until: { type: reach, x: 5380 }

  - goal: welders
    anchors: true
    actions:
      - { do: spawn, enemy: welder, x: 5980, y: 140, warned: true }
      - do: reinforce
        everyBeats: reinforcementBeats
        enemies:
          - { enemy: welder, side: right, x: 6320, y: 580 }
          - { enemy: stoker, side: right, x: 6320, y: 360 }
          - { enemy: welder, side: right, x: 6320, y: 140 }
    until: { type: kills, count: 4 }

  - goal: casting
    anchors: true
    entrance: { x: 6320 }
    actions:
      - { do: spawn, enemy: welder, x: 7600, y: 200, warned: true }
    until: { type: reach, x: 7900 }

  - goal: line
    checkpoint: true
    anchors: true
    actions:
      - do: reinforce
        everyBeats: reinforcementBeats
        enemies:
          - { enemy: stoker, side: right, x: 9020, y: 360 }
          - { enemy: stoker, side: right, x: 9020, y: 240 }
          - { enemy: stoker, side: right, x: 9020, y: 480 }
          - { enemy: stoker, side: right, x: 9020, y: 360 }
    until: { type: kills, count: 4 }

  - goal: sluice
    anchors: true
    entrance: { x: 9020 }
    actions:
      - { do: spawn, enemy: welder, x: 9800, y: 360, warned: true }
      - { do: spawn, enemy: stoker, x: 9980, y: 360, warned: true }
    until: { type: broken, ids: [sluice] }

  - goal: gate
    anchors: true
    entrance: { x: 9800 }
    until: { type: gate }

  - goal: boss
    checkpoint: true
    anchors: true
    actions:
      - { do: spawn, enemy: founder, x: 11120, y: 360 }
    until: { type: kills, count: 1 }

rules:
  anchor: { everyBeats: 12 }
  strength: { strong: { taken: 0.4 } }
  attacks: { press: { damage: 56 } }
  coop: { hpPerHero: 1, bossBlowPerHero: 1.3 }

challenge:
  - { count: seconds, atMost: 210 }

difficulties:
  1: { threat: { damage: 0.23 }, campaign: { checkpointHeal: 0.8 } }
  easy:
    threat: { damage: 0.273, hp: 0.9 }
    beat: { goodMs: 126 }
    hero: { hitGraceMs: 700 }
    anchor: { warningBeats: 5 }
    campaign: { checkpointHeal: 0.7 }
    enemies: { stoker: { restBeats: 6 }, welder: { restBeats: 7 } }
    level5: { reinforcementBeats: 11 }
  3: { threat: { damage: 0.315 } }
  4: { threat: { damage: 0.835 } }
  6: { threat: { damage: 1.49 } }
  7: { threat: { damage: 2.15 } }
  hard:
    threat: { damage: 3.05, hp: 1.1 }
    beat: { perfectMs: 40 }
    coop: { reviveBeats: 6 }
    campaign: { checkpointHeal: 0.35 }
    enemies: { welder: { restBeats: 4 } }
    attacks: { volley: { speed: 540 } }
    level5: { reinforcementBeats: 6 }
  9: { threat: { damage: 3.9 }, campaign: { checkpointHeal: 0.3 } }

words:
  en:
    name: The Foundry
    about: Presses and belts keep time, and what you break in the Past is missing in the Future.
    challenge: Beat the works whistle, and win within 3:30
    story:
      before: |-
        The carts from the tower all stop at one door, and leave it empty.
        Inside, the hammers have not missed a beat in forty years. They have plenty to spare.
        Something is being made here, by the mile.
      after: |-
        The Founder sets down his ladle. In it, a last beat is cooling into a ring.
        "Links," he says. "One a night. She said that the chain was too short."
        It runs out of the back door, down the slip, and under the sea.
    mechanisms:
      hazards:
        name: Machinery
        about: Presses, cutters and spills strike on the same beats of every bar, and mark their ground two beats ahead. Some presses crush enemies too.
      belts:
        name: Belts
        about: A belt carries you and any enemy on foot. Some stop or turn round on the beat. A jump or a dash is not carried.
      breakables:
        name: Engines
        about: An engine can be hurt only in the Past. Break it there, and the Future lacks its gun, its wall and every machine that it drove.
    goals:
      presses:
        title: The hammers
        task: Head right, and cross each row just after it lands
        why: They keep to the beat. An on-beat [dash] goes through.
        label: Pass the presses
      stokers:
        title: Stokers
        task: Shoot on the beat with [shoot], and lead them under the presses
        why: They are weak in the Future, and never look up.
        label: Defeat the stokers
      belts:
        title: The belts
        task: Ride the outer belts, and mind where they take you
        why: They stop and start with the bar.
        label: Cross the belts
      engine:
        title: The engine
        task: Break it in the Past, and hold that with [anchor]
        why: By the Future it is a gun that nothing can hurt.
        label: Break the engine
      breach:
        title: No engine, no wall
        task: Let the anchor slip, and walk through
        why: What is broken in the Past is missing in the Future.
        label: Pass the wall in the Future
      welders:
        title: Welders
        task: Step off each seam on the diagonal
        why: They are weak in the Past, when the channels run over.
        label: Clear the welding shop
      casting:
        title: The casting floor
        task: Jump the spills with [jump], or time the cutters
        why: Each era has its own danger here.
        label: Cross the casting floor
      line:
        title: The line
        task: Break both engines in the Past, then fight in the Future
        why: The outlines show what each will have built.
        label: Clear the line
      sluice:
        title: The sluice
        task: Break the near engine for its wall, and the far one for its machines
        why: Follow the cables to see what each one drives.
        label: Break the sluice's engine
      gate:
        title: The Founder's door
        task: Go right in the Future, through the gate
        why: It locks behind you.
        label: Go through the gate
      boss:
        title: The Founder
        task: Break his engines in the Past, and strike him in the Future
        why: He builds more at each stage.
        label: Defeat the Founder
  zh:
    name: 铸造厂
    about: 锻压机和传送带严守节拍；在过去砸毁的东西，到未来就不存在。
    challenge: 赶在收工汽笛之前，于 3 分 30 秒内获胜
    story:
      before: |-
        钟楼来的货车都停在同一扇门前，再空着车离开。
        门里的锻锤四十年不曾漏过一拍。它们的拍子多得用不完。
        这里在造一样东西，论里计长。
      after: |-
        铸师放下铁勺。勺里，最后一拍正冷却成一个圆环。
        “链环，”他说，“每晚一个。她说锚链太短了。”
        铁链伸出后门，滑下船台，没入海中。
    mechanisms:
      hazards:
        name: 机械
        about: 锻压机、切割光束和铁水在每小节固定的拍子上发动，并提前两拍标出范围。有些锻压机也会砸扁敌人。
      belts:
        name: 传送带
        about: 传送带会带动你和步行的敌人。有的会随节拍停下或反转。跳跃和冲刺时不受影响。
      breakables:
        name: 机炉
        about: 机炉只在过去会受伤。在过去砸毁它，未来就没有它的炮、它的墙，也没有它驱动的机械。
    goals:
      presses:
        title: 锻锤
        task: 向右前进，等每一排落下后立刻通过
        why: 它们严守节拍。踩着节拍按 [dash] 也能穿过。
        label: 通过锻压机
      stokers:
        title: 司炉
        task: 踩着节拍按 [shoot] 射击，把它们引到锻压机下
        why: 它们在未来处于弱势，而且从不抬头。
        label: 击败司炉
      belts:
        title: 传送带
        task: 搭上两侧的传送带，留意它把你送到哪里
        why: 它们随着小节走走停停。
        label: 穿过传送带
      engine:
        title: 机炉
        task: 在过去砸毁它，按 [anchor] 定住时代
        why: 到了未来，它就是一门打不坏的炮。
        label: 砸毁机炉
      breach:
        title: 没有机炉就没有墙
        task: 放过时间锚，走过去
        why: 在过去砸毁的东西，到未来就不存在。
        label: 在未来穿过墙
      welders:
        title: 焊工
        task: 斜着走出每一道焊缝
        why: 它们在过去处于弱势，可那时沟槽会漫出铁水。
        label: 清空焊接车间
      casting:
        title: 浇铸场
        task: 按 [jump] 跳过铁水，或掐准切割光束的间隙
        why: 在这里，两个时代各有各的危险。
        label: 穿过浇铸场
      line:
        title: 流水线
        task: 在过去砸毁两台机炉，再到未来作战
        why: 地上的轮廓线就是它们将要造出的东西。
        label: 清空流水线
      sluice:
        title: 闸口
        task: 砸毁近处的机炉以除去墙，砸毁远处的以除去机械
        why: 顺着缆线，就能看出每台机炉驱动什么。
        label: 砸毁闸口的机炉
      gate:
        title: 铸师的门
        task: 在未来向右穿过大门
        why: 门会在你身后锁上。
        label: 穿过大门
      boss:
        title: 铸师
        task: 在过去砸毁他的机炉，在未来攻击他
        why: 每个阶段他都会再造几台。
        label: 击败铸师
    numbers:
      reinforcementBeats: 增援的间隔
