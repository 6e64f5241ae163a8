en:
  name: Heavy Keel
  about: +{{damage, percent}} damage for every 100 max HP.
  preview: Damage
zh:
  name: 沉重龙骨
  about: 每 100 点最大生命使伤害 +{{damage, percent}}。
  preview: 伤害
  rules:
    abilities.heavyKeel:
      damage: 每 100 最大生命增加的伤害
