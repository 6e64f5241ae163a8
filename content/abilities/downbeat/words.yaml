en:
  name: Downbeat
  about: +{{damage, percent}} damage on the first beat of each bar.
  preview: Per burst
zh:
  name: 强拍
  about: 每小节第一拍的伤害 +{{damage, percent}}。
  preview: 每轮射击
  rules:
    abilities.downbeat:
      damage: 每小节第一拍增加的伤害
