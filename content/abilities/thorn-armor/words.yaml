en:
  name: Thorn Armor
  about: When you are hurt, enemies within {{radius}} px take {{share, percent}} of that damage.
  preview: Per 100 taken
zh:
  name: 荆棘甲
  about: 受伤时，{{radius}} 像素内的敌人承受该伤害的 {{share, percent}}。
  preview: 每承受 100
  rules:
    abilities.thornArmor:
      share: 辐射的伤害，相对于承受的伤害
      radius: 半径
