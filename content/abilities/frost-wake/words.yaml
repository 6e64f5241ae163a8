en:
  name: Frost Wake
  about: Enemies that you run past take {{damage, percent}} damage, and lose {{slow, percent}} speed for {{beats}} beats.
  preview: Enemy speed
zh:
  name: 霜迹
  about: 你跑过的敌人受到 {{damage, percent}} 伤害并减速 {{slow, percent}}，持续 {{beats}} 拍。
  preview: 敌人速度
  rules:
    abilities.frostWake:
      slow: 受寒的敌人损失的速度
      beats: 寒冷持续多久
      damage: 伤害，相对于英雄的攻击力
      radius: 半径
