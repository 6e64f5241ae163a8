en:
  name: Undertow
  about: A flip takes {{share, percent}} of the health of the newly weak, up to {{most, percent}} damage.
  preview: At most
zh:
  name: 暗流
  about: 时代翻转时，转为弱势的敌人损失 {{share, percent}} 生命，最多 {{most, percent}} 伤害。
  preview: 最多
  rules:
    abilities.undertow:
      share: 时代翻转时，刚转为弱势的敌人损失的生命
      most: 伤害，相对于英雄的攻击力
