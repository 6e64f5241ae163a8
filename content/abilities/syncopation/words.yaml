en:
  name: Syncopation
  about: Half-beats count too, at {{power, percent}} power.
  preview: Attacks a bar
zh:
  name: 切分音
  about: 半拍也算踩准节拍，威力为 {{power, percent}}。
  preview: 每小节攻击
  rules:
    abilities.syncopation:
      power: 半拍上攻击的伤害
