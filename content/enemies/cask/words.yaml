en:
  name: Cask Crab
  about: It tucks into its barrel and rolls, but never uphill. Watch which way the deck will lean.
  moves:
    barrelRoll:
      name: Barrel Roll
      answer: Jump it, or keep uphill of it.
zh:
  name: 木桶蟹
  about: 缩进木桶滚过来，但从不往上坡滚。留意甲板将向哪边倾斜。
  moves:
    barrelRoll:
      name: 滚桶
      answer: 跳过去，或者待在它的上坡一侧。
  rules:
    enemies.cask:
      hp: 生命值（单人时）
      attack: 基础攻击力
      speed: 行走速度
      radius: 身体半宽，用于子弹判定
      height: 身高
      knockback: 强势滚桶的击退距离
      keepAway: 走到离目标这么远为止
      roll:
        reach: 滚动的距离
        height: 高度：低的可以跳过
        windUpBeats: 路线提前标出多久
