en:
  name: Wanderer
  line: Dashes through anything
  about: Swings a ship's anchor on a chain. Every button but Jump is graded against the beat.
  actions:
    strike: A chain of three. An on-beat hit earns {{energy}} energy.
    slam: Hits all round, for {{cost}} energy.
    dash: Nothing can hit you in it. Ready again in {{beats}} beats.
    jump: Clears low shots and ground blows.
    anchor: Holds a time anchor, and earns {{energy}} energy.
zh:
  name: 漂泊者
  line: 以冲刺穿过一切
  about: 挥舞着系在铁链上的船锚。除了跳跃，每个按键都按节拍判定。
  actions:
    strike: 三段连击。踩准节拍命中可得 {{energy}} 点能量。
    slam: 打击四周，消耗 {{cost}} 点能量。
    dash: 冲刺时不会受伤。冷却 {{beats}} 拍。
    jump: 躲过低处的子弹和贴地的攻击。
    anchor: 定住时间锚，获得 {{energy}} 点能量。
