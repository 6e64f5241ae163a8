en:
  name: Dancer
  line: Frail, but half-beats count too
  about: A fan dancer from the drowned opera house. Attacks and dashes are graded on half-beats too, and Groove builds twice as fast.
  actions:
    strike: Three cuts of the fans, on beats or half-beats. Each hit in time earns {{energy}} energy.
    dash: Nothing can hit you in it, and a half-beat keeps your Groove. Ready again in {{beats}} beats.
  figures:
    halfBeatMs: Half-beat window
    halfBeatPower: Half-beat damage
    groove: Groove for a press
zh:
  name: 舞者
  line: 身板脆弱，但半拍也算数
  about: 来自沉没戏楼的扇舞者。攻击和冲刺在半拍上也会判定，律动积累快一倍。
  actions:
    strike: 双扇的三段连击，整拍半拍皆可。每次踩准命中可得 {{energy}} 点能量。
    dash: 冲刺时不会受伤，踩在半拍上也能保持律动。冷却 {{beats}} 拍。
  figures:
    halfBeatMs: 半拍判定范围
    halfBeatPower: 半拍伤害
    groove: 每次按键的律动
  rules:
    heroes.dancer:
      hp: 生命值，相对于通常值
      attack: 攻击力，相对于通常值
      swing: 在此之上，打击与重击的伤害
      root: 打击使舞者定身的时长，相对于通常值
      halfBeatMs: 半拍前后的良好判定范围
      halfBeatPower: 半拍攻击的伤害
      groove: 每次踩准节拍获得的律动
