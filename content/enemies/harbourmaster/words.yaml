en:
  name: Harbourmaster
  about: She holds the anchor, and each of her three stages is faster. When she hauls on it, hold it and she falls.
  moves:
    anchorSweep:
      name: Sweep
      answer: The anchor swings high. Dash through her.
    chainDrag:
      name: Drag
      answer: "The chain skims the sea bed both ways: jump it."
    linkDrop:
      name: Falling links
      answer: They fall where you stood. Step out of the mark, or dash.
    timeShards:
      name: Shards
      answer: "They fly low: jump them."
    bore:
      name: Tidal bore
      answer: "It is too tall to jump: dash through."
    flood:
      name: Flood
      answer: It comes only if her anchor slips. Dash as it leaves her.
zh:
  name: 港主
  about: 她握着巨锚，三个阶段一个比一个快。她拉锚时，定住它就能把她拽倒。
  moves:
    anchorSweep:
      name: 横扫
      answer: 巨锚高高挥来。冲刺穿过她。
    chainDrag:
      name: 拖链
      answer: 锚链贴着海床向两侧扫来：跳起来。
    linkDrop:
      name: 落环
      answer: 链环落向你刚才站的地方。走出标记，或者冲刺。
    timeShards:
      name: 时间碎片
      answer: 飞得很低：跳过去。
    bore:
      name: 巨浪
      answer: 太高，跳不过去：冲刺穿过。
    flood:
      name: 洪水
      answer: 只有没定住她的锚时才会出现。在它涌出的那一拍冲刺。
  rules:
    enemies.harbourmaster:
      hp: 三个阶段的总生命值（单人时）
      attack: 基础攻击力
      speed: 碎片与浪的速度
      radius: 身体半宽，用于子弹判定
      height: 身高
      knockback: 命中英雄时的击退距离
      firstBpm: 第一阶段的 BPM（仅限可变速的关卡）
      secondBpm: 第二阶段的 BPM（仅限可变速的关卡）
      thirdBpm: 第三阶段的 BPM（仅限可变速的关卡）
      sweepReach: 巨锚横扫的范围
      dragReach: 锚链沿地面向两侧的范围
      dropRadius: 落环的半宽
