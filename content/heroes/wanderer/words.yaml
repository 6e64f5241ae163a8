en:
  about: Swings a ship's anchor on a chain. Every button but Jump is graded against the beat.
  actions:
    strike: A chain of three. An on-beat hit earns {{energy}} energy.
    slam: Hits all round, for {{cost}} energy.
    dash: Nothing can hit you in it. Ready again in {{beats}} beats.
    jump: Clears low shots and ground blows.
    anchor: Holds a time anchor, and earns {{energy}} energy.
zh:
  about: 挥舞着系在铁链上的船锚。除了跳跃，每个按键都按节拍判定。
  actions:
    strike: 三段连击。踩准节拍命中可得 {{energy}} 点能量。
    slam: 打击四周，消耗 {{cost}} 点能量。
    dash: 冲刺时不会受伤。冷却 {{beats}} 拍。
    jump: 躲过低处的子弹和贴地的攻击。
    anchor: 定住时间锚，获得 {{energy}} 点能量。
  rules:
    hero:
      hp: 英雄的生命值
      attack: 基础攻击力
      speed: 奔跑速度
      radius: 身体半宽，用于子弹判定
      height: 身高
      maxEnergy: 能量上限
      hitstunMs: 被打断后的硬直，总是短于半拍
      hitGraceMs: 受击后多久之内不会再次受击
      strike:
        first: 连击第一段，相对于英雄的攻击力
        second: 连击第二段
        third: 连击第三段
        reach: 攻击向前的范围
        rootMs: 攻击或重击后不能移动的时间，其间的失误不会出招
        chainMs: 停顿超过这么久，连击重新开始
        energy: 踩准节拍命中获得的能量
      slam:
        cost: 重击消耗的能量
        damage: 重击的伤害，相对于英雄的攻击力
        reach: 重击的半径
      dash:
        distance: 冲刺距离
        ms: 冲刺时长，全程无敌
        cooldownBeats: 冲刺的间隔，按最近的一拍计算
        recoveryMs: 冲刺后不能射击的时间
      jump:
        height: 跳跃高度
        ms: 滞空时间
