en:
  name: Lamplighter
  role: Ranged
  about: Holds its ground and fires low. Crowd it and it backs off.
  escape:
    name: Escape
    note: After {{hits}} hits in a row it blinks and leaps clear.
  moves:
    bolt:
      name: Bolt
      answer: "It flies low: jump it, or dash through."
zh:
  name: 掌灯人
  role: 远程
  about: 守在原地，射出低平的光弹。靠得太近，它就会后退。
  escape:
    name: 脱身
    note: 连续被命中 {{hits}} 次后，闪烁着跳开。
  moves:
    bolt:
      name: 光弹
      answer: 飞得很低：跳过去，或冲刺穿过。
  rules:
    enemies.ranged:
      hp: 生命值（单人时）
      attack: 基础攻击力
      speed: 行走速度
      radius: 身体半宽，用于子弹判定
      height: 身高
      past: 在过去的伤害系数
      future: 在未来的伤害系数
      knockback: 强势子弹的击退距离
      alertRange: 此距离内没有英雄时不行动
      attackRange: 向此距离内的英雄射击，从不在画面外开火
      stopDistance: 英雄进入此距离即停止入场
      bolt:
        speed: 子弹速度
        range: 子弹射程
        radius: 子弹半宽
        height: 子弹顶端的高度：低的可以跳过
      retreat:
        distance: 后撤距离
        speed: 后撤速度，相对于行走速度
        cooldownMs: 两次后撤的间隔
        crowdRange: 英雄在此距离内算作逼近
        crowdMs: 被逼近这么久即后撤
        hits: 被逼近时挨打这么多次即后撤
        hitsWithinMs: 这些命中须发生在多久之内
      escape:
        hits: 连续挨打这么多次即逃脱
        gapMs: 连续命中的最长间隔
        blinkMs: 无敌的时长
        speed: 跳开的速度，相对于行走速度
        distance: 跳开的距离
