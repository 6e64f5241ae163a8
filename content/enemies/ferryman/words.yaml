en:
  name: Ferryman
  about: Neither strong nor weak. Each stage has more calls and more notes, and every clean answer hurts him.
  style:
    past: Oar, and calls on the beat
    future: Storm, and calls off the beat
  moves:
    oarChop: { name: Oar Chop, answer: Dash through him. }
    oarSweep: { name: Oar Sweep, answer: "It is low, and goes both ways: jump it." }
    bowWave: { name: Bow Wave, answer: It runs along the deck. Jump it. }
    sheetLightning: { name: Sheet Lightning, answer: It is too tall to jump. Dash through it. }
zh:
  name: 摆渡人
  about: 不分强弱。每个阶段的鼓点更多、更密，每次完美应答都能伤到他。
  style:
    past: 挥桨，鼓点落在拍上
    future: 风暴，鼓点带切分
  moves:
    oarChop: { name: 劈桨, answer: 冲刺穿过他。 }
    oarSweep: { name: 扫桨, answer: 很低，扫向两侧：跳过去。 }
    bowWave: { name: 船首浪, answer: 贴着甲板涌来，跳过去。 }
    sheetLightning: { name: 电幕, answer: 太高，跳不过去。冲刺穿过。 }
  rules:
    enemies.ferryman:
      hp: 三个阶段的总生命（单人时）
      attack: 基础攻击力
      speed: 撑篙滑过甲板的速度
      radius: 身体半宽，用于子弹判定
      height: 身高
      knockback: 命中时的击退距离
      shotSpeed: 弹体速度
      answer:
        damage: 完美应答对他造成的伤害，相对于英雄的攻击力
        energy: 完美应答获得的能量
      oarChop:
        damage: 伤害，相对于他的攻击力
        reach: 从他的中心算起的距离
        height: 高度：低的可以跳过
      oarSweep:
        damage: 伤害，相对于他的攻击力
        reach: 从他的中心算起的距离
        height: 高度：低的可以跳过
      bowWave:
        damage: 伤害，相对于他的攻击力
        reach: 从他的中心算起的距离
        height: 高度：低的可以跳过
      sheetLightning:
        damage: 伤害，相对于他的攻击力
        reach: 从他的中心算起的距离
        height: 高度：低的可以跳过
