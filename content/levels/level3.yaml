# Level 3: call and response on a deck that tilts by the bar. docs/levels.md explains each field.
id: level3
order: 3
view: side
setting: ferry
music: ferry
bossMusic: ferryman
tempo: { bpm: 132, beatsPerBar: 4 }
idea: [call-deaf]

terrain:
  left: 0
  right: 7500
  top: 560
  bottom: 560
  # The deck leans right for a bar and left for a bar. The Future's storm, and the stern, make it steeper.
  currents:
    - { left: 0, right: 4500, speedX: 95, era: future, look: tilt, pattern: &roll [0.6, 1, 1, 0.6, -0.6, -1, -1, -0.6] }
    - { left: 0, right: 4500, speedX: 70, look: tilt, pattern: *roll }
    - { left: 4500, right: 7500, speedX: 125, era: future, look: tilt, pattern: *roll }
    - { left: 4500, right: 7500, speedX: 95, look: tilt, pattern: *roll }
    - { left: 4120, right: 4900, z: 160, speedX: 95, look: tilt, pattern: *roll }
  # Two open hatches.
  pits:
    - { left: 2180, right: 2300 }
    - { left: 2640, right: 2760 }
  platforms:
    # Two crow's nests, each behind a cargo net.
    - { left: 1100, right: 1240, z: 210 }
    - { left: 3700, right: 3840, z: 210 }
    # The paddle box, with a step at each end.
    - { left: 3960, right: 4120, z: 80, solid: true }
    - { left: 4120, right: 4900, z: 160, solid: true }
    - { left: 4900, right: 5060, z: 80, solid: true }
  barriers:
    - { x: 980, until: call }
    - { x: 1700, until: crew }
    - { x: 3580, until: lookout }
    - { x: 4880, until: paddleBox }
entrance: { x: 160 }
camera: { x: 640, y: 395 }
gate: { x: 6200, drawThroughBeats: 6 }

stages:
  - goal: cask
    anchors: true
    bestPhase: past
    actions:
      - { do: spawn, enemy: cask, x: 720 }
      - do: reinforce
        everyBeats: 14
        enemies:
          - { enemy: cask, side: right, x: 940 }
    until: { type: kills, count: 2 }

  - goal: call
    entrance: { x: 700 }
    actions:
      - { do: phase, phase: past }
      - { do: spawn, enemy: drummer, x: 1170, z: 210, warned: true }
    until: { type: kills, count: 1 }

  - goal: crew
    anchors: true
    entrance: { x: 900 }
    actions:
      - { do: spawn, enemy: drummer, x: 1560, warned: true }
      - do: reinforce
        everyBeats: 12
        enemies:
          - { enemy: cask, side: left, x: 600 }
          - { enemy: melee, side: left, x: 600 }
          - { enemy: cask, side: left, x: 600 }
          - { enemy: drummer, side: right, x: 1620 }
    until: { type: kills, count: 5 }

  - goal: hatches
    checkpoint: true
    anchors: true
    entrance: { x: 1800 }
    actions:
      - { do: spawn, enemy: cask, x: 2500 }
      - { do: spawn, enemy: cask, x: 3000 }
    until: { type: reach, x: 3100 }

  - goal: storm
    entrance: { x: 3200 }
    actions:
      - { do: phase, phase: future }
      - { do: spawn, enemy: drummer, x: 3770, z: 210, warned: true }
    until: { type: beats, count: 36 }

  - goal: lookout
    anchors: true
    entrance: { x: 3200 }
    actions:
      - do: reinforce
        everyBeats: 16
        enemies:
          - { enemy: cask, side: right, x: 3500 }
          - { enemy: ranged, side: right, x: 3500 }
          - { enemy: cask, side: right, x: 3500 }
    until: { type: kills, count: 4 }

  - goal: climb
    anchors: true
    until: { type: reach, x: 4400, z: 160 }

  - goal: paddleBox
    checkpoint: true
    anchors: true
    entrance: { x: 4450, z: 160 }
    actions:
      - { do: spawn, enemy: cask, x: 4780, z: 160, warned: true }
      - { do: spawn, enemy: cask, x: 4160, z: 160, warned: true }
      - do: reinforce
        everyBeats: 12
        enemies:
          - { enemy: drummer, side: right, x: 4800, z: 160 }
          - { enemy: cask, side: left, x: 4180, z: 160 }
          - { enemy: cask, side: right, x: 4800, z: 160 }
    until: { type: kills, count: 5 }

  - goal: aft
    anchors: true
    until: { type: reach, x: 5400 }

  - goal: drumLine
    checkpoint: true
    anchors: true
    entrance: { x: 5400 }
    actions:
      - { do: spawn, enemy: drummer, x: 5900, warned: true }
      - { do: spawn, enemy: drummer, x: 5150, warned: true }
      - do: reinforce
        everyBeats: 14
        enemies:
          - { enemy: cask, side: right, x: 6120 }
          - { enemy: melee, side: right, x: 6120 }
          - { enemy: drummer, side: right, x: 6120 }
          - { enemy: cask, side: right, x: 6120 }
    until: { type: kills, count: 6 }

  - goal: gate
    bestPhase: past
    anchors: true
    actions:
      - { do: spawn, enemy: ferryman, x: 6750, asleep: true }
    until: { type: gate }

  - goal: boss
    bestPhase: past
    anchors: true
    actions:
      - { do: wake }
    until: { type: kills, count: 1 }

rules:
  enemies:
    # A drummer behind a net can be beaten only by answers, so it must be heard from anywhere before that net.
    drummer: { attack: 28, callRange: 3800 }
    ferryman: { attack: 56, hp: 18000 }
  # Allies can revive each other. So a call's notes hurt a party more, and a revival lasts a call and its answer.
  expedition: { attackPerHero: 0.7 }
  coop: { reviveBeats: 8 }

challenge:
  - { count: hitsTaken, moves: [breaker, squall], during: boss, atMost: 0 }

difficulties:
  1: { threat: { damage: 0.2 }, campaign: { checkpointHeal: 0.8 } }
  easy:
    threat: { damage: 0.256, hp: 0.9 }
    beat: { goodMs: 126 }
    hero: { hitGraceMs: 300 }
    anchor: { warningBeats: 5 }
    campaign: { checkpointHeal: 0.7 }
    enemies: { melee: { breatherBeats: 3 }, ranged: { bolt: { speed: 400 } } }
  3: { threat: { damage: 0.283 } }
  4: { threat: { damage: 0.82 } }
  normal: { threat: { damage: 0.97 } }
  6: { threat: { damage: 1.5 } }
  7: { threat: { damage: 2.35 } }
  hard:
    threat: { damage: 3.4, hp: 1.1 }
    beat: { perfectMs: 40 }
    coop: { reviveBeats: 10 }
    campaign: { checkpointHeal: 0.35 }
    enemies: { melee: { breatherBeats: 1 }, ranged: { bolt: { speed: 520 } } }
  9: { threat: { damage: 5 }, campaign: { checkpointHeal: 0.3 } }

words:
  en:
    name: The Ferry
    about: A drummer plays a bar, and the sea plays it back.
    challenge: Answer every one of the Ferryman's notes
    story:
      before: |-
        The Broker's hours came over the water.
        The ferry leaves in the mist, with no passengers and a full hold.
        Its crew take their orders from a drum.
      after: |-
        "One bar a night," says the Ferryman. "I only carry them."
        "The order is rung, not written. Ask the one who rings it."
        Across the water, a bell strikes three.
    mechanisms:
      call:
        name: Call and response
        about: A drummer plays a bar, and the next bar's attacks repeat it wherever you stand. Jump each low note, and dash through each high one.
      answer:
        name: A clean answer
        about: Take no blow in the answering bar, and the drummer is hurt wherever it stands. You also gain energy.
      tilt:
        name: The tilting deck
        about: It leans right for a bar and left for a bar, and slides whoever stands on it. It is steeper in the Future.
    goals:
      cask:
        title: Sea legs
        task: The deck tilts by the bar. Jump the barrels with [jump]
        why: They only roll downhill.
        label: Defeat the crabs
      call:
        title: The call
        task: "Listen, then play it back: [jump] for a low note, [dash] for a high one"
        why: The drummer is out of reach. Only a clean answer hurts it.
        label: Answer the drummer
      crew:
        title: All hands
        task: Fight during the call, and answer in the next bar
        why: A drummer plays more notes in the Future, where it is strong.
        label: Clear the foredeck
      hatches:
        title: Open hatches
        task: Jump the hatches with [jump]
        why: Stand still, and the deck slides you in.
        label: Cross the hatches
      storm:
        title: Ride it out
        task: No anchor can hold this storm. Answer every call until it passes
        why: A low note can fall between two beats. Mind the hatch when you dash.
        label: Ride out the storm
      lookout:
        title: The lookout
        task: Keep answering while you fight
        why: Any blow spoils an answer. Hold the Past with [anchor] to make yours count.
        label: Bring down the lookout
      climb:
        title: Up the steps
        label: Climb the paddle box
      paddleBox:
        title: The paddle box
        task: Keep uphill of the barrels
        why: One of them is always above you.
        label: Clear the paddle box
      aft:
        title: Going aft
        label: Go down to the afterdeck
      drumLine:
        title: Two drummers
        task: Silence one, and the other takes up the call
        why: The stern leans furthest.
        label: Silence the drums
      gate:
        title: The helm
        task: Go right, through the gate
        why: It locks behind you.
        label: Go through the gate
      boss:
        title: The Ferryman
        task: Answer his drum with [jump] and [dash], and strike while he plays
        why: In the Future his low notes fall between the beats.
        label: Defeat the Ferryman
  zh:
    name: 渡船
    about: 鼓手敲出一小节，大海照着奏回来。
    challenge: 接住摆渡人的每一个音符
    story:
      before: |-
        掮客的时辰是从水上运来的。
        渡船在雾中起航，没有乘客，货舱却是满的。
        船员只听一面鼓的号令。
      after: |-
        “每晚一小节，”摆渡人说，“我只管运。”
        “命令不是写的，是敲的。去问敲钟的人。”
        对岸，钟敲了三下。
    mechanisms:
      call:
        name: 一呼一应
        about: 鼓手敲一小节，下一小节的攻击就照着重复，无论你站在哪里。低音跳起，高音冲刺。
      answer:
        name: 完美应答
        about: 应答的那一小节里不挨打，鼓手无论在哪里都会受伤，你还会获得能量。
      tilt:
        name: 倾斜的甲板
        about: 一小节向右倾，一小节向左倾，站在上面就会滑动。在未来倾斜得更厉害。
    goals:
      cask:
        title: 站稳脚跟
        task: 甲板每小节倾斜一次。按 [jump] 跳过木桶
        why: 它只会往下坡滚。
        label: 击败木桶蟹
      call:
        title: 鼓点
        task: 先听，再照着做：低音按 [jump]，高音按 [dash]
        why: 鼓手在够不着的地方，只有完美应答能伤到它。
        label: 应答鼓手
      crew:
        title: 全员出动
        task: 鼓响时进攻，下一小节应答
        why: 未来的鼓手敲的音更多。
        label: 肃清前甲板
      hatches:
        title: 敞开的舱口
        task: 按 [jump] 跳过舱口
        why: 站着不动，甲板会把你滑进去。
        label: 越过舱口
      storm:
        title: 熬过风暴
        task: 这场风暴没有锚能定住。应答每一段鼓点，直到它过去
        why: 低音可能落在两拍之间。冲刺时当心舱口。
        label: 熬过风暴
      lookout:
        title: 瞭望台
        task: 一边战斗，一边应答
        why: 挨任何一击都算应答失败。按 [anchor] 定住过去，应答才有力。
        label: 击落瞭望手
      climb:
        title: 拾级而上
        label: 登上明轮罩
      paddleBox:
        title: 明轮罩
        task: 待在木桶的上坡一侧
        why: 总有一只在你的上坡。
        label: 肃清明轮罩
      aft:
        title: 前往船尾
        label: 下到后甲板
      drumLine:
        title: 两名鼓手
        task: 打倒一个，另一个会接着敲
        why: 船尾倾斜得最厉害。
        label: 让鼓声停下
      gate:
        title: 舵台
        task: 向右穿过大门
        why: 门会在你身后锁上。
        label: 穿过大门
      boss:
        title: 摆渡人
        task: 用 [jump] 和 [dash] 应答他的鼓，趁他敲鼓时进攻
        why: 在未来，他的低音落在两拍之间。
        label: 击败摆渡人
