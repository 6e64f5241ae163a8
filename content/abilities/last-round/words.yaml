en:
  name: Last Round
  about: The magazine's last burst explodes for {{damage, percent}} damage within {{radius}} px.
  preview: Per burst
zh:
  name: 最后一发
  about: 弹匣的最后一轮会爆炸，对 {{radius}} 像素内造成 {{damage, percent}} 伤害。
  preview: 每轮射击
  rules:
    abilities.lastRound:
      damage: 伤害，相对于英雄的攻击力
      radius: 半径
