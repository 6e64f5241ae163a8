en:
  name: The Broker
  role: Boss
  about: She sells stolen hours from behind a parasol, which opens on the last two beats in the Past and on the backbeat in the Future. In her second stage she takes the bridge and opens only on the last, but a fall leaves her with no guard. Her third is on the roof.
  moves:
    jab:
      name: Jab
      answer: Dash on the second beat, then strike twice.
    twirl:
      name: Twirl
      answer: It sweeps low on both sides. Jump it.
    foreclose:
      name: Foreclosure
      answer: A long thrust with two beats of warning. Dash through it, or get behind her.
    hourglass:
      name: Hourglass
      answer: It falls where you stood two beats ago. Step out of its mark. At the bridge she throws one with each leap.
    coins:
      name: Small Change
      answer: The coins roll low. Jump them, or dash through.
zh:
  name: 掮客
  role: 首领
  about: 她躲在伞后贩卖偷来的时辰。在过去，伞在最后两拍移开；在未来，则在第二、四拍移开。第二阶段她占住桥，只在最后一拍露出破绽，但落水后会毫无防备。第三阶段在屋顶。
  moves:
    jab:
      name: 伞刺
      answer: 第二拍冲刺，然后连击两次。
    twirl:
      name: 旋伞
      answer: 贴地扫过两侧。跳过去。
    foreclose:
      name: 绝当
      answer: 预警两拍的长距离突刺。冲刺穿过，或绕到她身后。
    hourglass:
      name: 沙漏
      answer: 落在你两拍前站的地方。走出标记。在桥边，她每次跃起都会掷出一个。
    coins:
      name: 找零
      answer: 铜钱贴地滚来。跳过去，或冲刺穿过。
  rules:
    enemies.broker:
      hp: 三个阶段的总生命值（单人时）
      attack: 基础攻击力
      speed: 行走速度
      radius: 身体半宽，用于子弹判定
      height: 身高
      bulk: 比爪牙多出的可被击中距离
      knockback: 命中时的击退距离
      nearRange: 在过去，她会走到离英雄这么近
      skipDistance: 在未来，她每隔一小节向后跃开的距离
      soakedBeats: 爬上岸后无法格挡的时长
      jab: &blow { damage: 伤害，相对于她的攻击力, reach: 攻击范围, height: 攻击高度：低的可以跳过 }
      twirl: *blow
      foreclose: *blow
      hourglass: *blow
      coins: { damage: 每枚铜钱的伤害，相对于她的攻击力, shots: 每次掷出的铜钱数, speed: 铜钱的速度 }
