en:
  name: Repulsor
  about: Every {{everyBeats}} beats, a pulse throws nearby enemies back {{distance}} px, for {{damage, percent}} damage.
  preview: Throw
zh:
  name: 斥力波
  about: 每 {{everyBeats}} 拍发出冲击，把附近敌人推开 {{distance}} 像素，造成 {{damage, percent}} 伤害。
  preview: 推开
  rules:
    abilities.repulsor:
      everyBeats: 两次脉冲的间隔
      distance: 把敌人推开多远
      damage: 伤害，相对于英雄的攻击力
      radius: 半径
