en:
  name: Orbitals
  about: "{{count}} blades circle you, and cut for {{damage, percent}} damage."
  preview: Per hit
zh:
  name: 环刃
  about: "{{count}} 把利刃环绕着你，造成 {{damage, percent}} 伤害。"
  preview: 每次命中
  rules:
    abilities.orbitals:
      count: 环刃的数量
      distance: 环绕的距离
      turnBeats: 转一圈的时间
      damage: 伤害，相对于英雄的攻击力
      radius: 半径
