en:
  name: Quaymaster
  about: "Neither strong nor weak: it cuts in the Past and shoots in the Future. Only a Slam staggers it."
  style:
    past: Heavy blows
    future: Fast barrages
  moves:
    combo1:
      name: First cut
      answer: It opens the combo. Dash through on the beat.
    combo2:
      name: Second cut
      answer: It reaches further than the first. Dash behind the boss.
    combo3:
      name: Ground smash
      answer: "It runs along the ground: jump it."
    thrust:
      name: Thrust
      answer: "An anchor announces it: Anchor, then Dash."
    stream:
      name: Low barrage
      answer: "It flies low: jump it."
    wave:
      name: High barrage
      answer: "It is too tall to jump: dash through."
    twoWay:
      name: Two-way barrage
      answer: "It comes when you crowd the boss: Anchor, then Dash."
zh:
  name: 码头总管
  about: 不分强弱：在过去挥砍，在未来射击。只有重击能让它踉跄。
  style:
    past: 沉重近战
    future: 快速弹幕
  moves:
    combo1:
      name: 一段斩
      answer: 连招的起手。踩着节拍冲刺穿过。
    combo2:
      name: 二段斩
      answer: 比第一段更远。冲刺到首领身后。
    combo3:
      name: 震地
      answer: 贴着地面袭来：跳起来。
    thrust:
      name: 突刺
      answer: 时间锚会预告它：先定锚，再冲刺。
    stream:
      name: 低位弹幕
      answer: 飞得很低：跳过去。
    wave:
      name: 高位弹幕
      answer: 太高，跳不过去：冲刺穿过。
    twoWay:
      name: 双向弹幕
      answer: 贴近首领时才会出现：先定锚，再冲刺。
  rules:
    enemies.boss:
      hp: 生命值（单人时）
      attack: 基础攻击力
      speed: 行走速度
      radius: 身体半宽，用于子弹判定
      height: 身高
      bulk: 比爪牙可以从多远的地方打到它
      knockback: 命中英雄时的击退距离
      leapBeats: 苏醒并跃入房间所需的时间
      pastBeats: 在过去的决策间隔
      futureBeats: 在未来的决策间隔
      nearRange: 英雄在此距离内会引出连招，在未来则算作逼近
      farRange: 英雄超出此距离会引出冲刺。远近之间为中距离
      keepAwayRange: 在未来，它会在弹幕之间避开此距离内的英雄
      blowHalfWidth: 近身攻击向两侧的范围
      shotRadius: 子弹半宽
      shotRange: 子弹射程
      shotGapMs: 弹幕中子弹的间隔
      combo1:
        damage: 伤害，相对于首领的攻击力
        reach: 从首领中心算起的范围
        height: 能打到的高度：低的可以跳过
      combo2:
        damage: 伤害，相对于首领的攻击力
        reach: 从首领中心算起的范围
        height: 能打到的高度：低的可以跳过
      combo3:
        damage: 伤害，相对于首领的攻击力
        reach: 从首领中心算起的范围
        height: 能打到的高度：低的可以跳过
      thrust:
        damage: 伤害，相对于首领的攻击力
        reach: 从首领中心算起的范围
        height: 能打到的高度：低的可以跳过
      stream:
        damage: 单发伤害，相对于首领的攻击力
        shots: 每个方向的子弹数
        speed: 子弹速度
        height: 子弹顶端的高度：低的可以跳过
      wave:
        damage: 单发伤害，相对于首领的攻击力
        shots: 每个方向的子弹数
        speed: 子弹速度
        height: 子弹顶端的高度：低的可以跳过
      twoWay:
        damage: 单发伤害，相对于首领的攻击力
        shots: 每个方向的子弹数
        speed: 子弹速度
        height: 子弹顶端的高度：低的可以跳过
      special:
        minGapBeats: 特殊招式的最短间隔
        maxGapBeats: 特殊招式的最长间隔
      stagger:
        beats: 踉跄当拍之后再损失的整拍数
        immuneBeats: 多久之后才能再次踉跄
      retreat:
        hits: 连续挨打这么多次即后撤
        gapMs: 连续命中的最长间隔
        castBeats: 读条的时长
        distance: 后撤距离
        cooldownBeats: 两次后撤的最短间隔
