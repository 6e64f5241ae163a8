en:
  name: Stasis
  about: Holding an anchor freezes enemies within {{radius}} px for {{beats}} beats.
  preview: Beats frozen
zh:
  name: 凝滞
  about: 定锚时冻结 {{radius}} 像素内的敌人 {{beats}} 拍。
  preview: 冻结拍数
  rules:
    abilities.stasis:
      beats: 敌人冻结多久
      radius: 半径
