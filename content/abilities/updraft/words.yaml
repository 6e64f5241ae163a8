en:
  name: Updraft
  about: Jumps last {{airTime}}× as long. Landing shoves enemies, for {{damage, percent}} damage.
  preview: Per hit
zh:
  name: 上升气流
  about: 滞空时间变为 {{airTime}} 倍，落地时推开敌人并造成 {{damage, percent}} 伤害。
  preview: 每次命中
  rules:
    abilities.updraft:
      airTime: 滞空时间，相对于平常
      distance: 落地把敌人推开多远
      damage: 伤害，相对于英雄的攻击力
      radius: 半径
