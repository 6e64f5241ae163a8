en:
  name: Ember
  about: Enemies you hit burn for {{beats}} beats, taking {{damage, percent}} damage on each.
  preview: Per beat
zh:
  name: 余烬
  about: 命中的敌人燃烧 {{beats}} 拍，每拍承受 {{damage, percent}} 伤害。
  preview: 每拍
  rules:
    abilities.ember:
      beats: 敌人燃烧多久
      damage: 伤害，相对于英雄的攻击力
