en:
  name: Chain Spark
  about: A hit sparks on to {{leaps}} more enemies, for {{damage, percent}} damage each.
  preview: Per burst
zh:
  name: 连锁电弧
  about: 命中后电弧跳向另外 {{leaps}} 个敌人，各造成 {{damage, percent}} 伤害。
  preview: 每轮射击
  rules:
    abilities.chainSpark:
      leaps: 电弧跳向的敌人数
      damage: 伤害，相对于英雄的攻击力
      radius: 半径
