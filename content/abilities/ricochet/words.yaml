en:
  name: Ricochet
  about: A burst rebounds to another enemy within {{radius}} px, for {{share, percent}} of its damage.
  preview: Per burst
zh:
  name: 跳弹
  about: 每轮射击弹向 {{radius}} 像素内的另一个敌人，造成 {{share, percent}} 伤害。
  preview: 每轮射击
  rules:
    abilities.ricochet:
      share: 跳弹的伤害，相对于整轮射击
      radius: 半径
