en:
  name: Overflow
  about: Each HP regenerated past full adds {{damage, percent}} to your next burst, up to {{most, percent}}.
  preview: Per burst
zh:
  name: 满溢
  about: 满血后每再生一点生命，下一轮射击伤害 +{{damage, percent}}，最多 {{most, percent}}。
  preview: 每轮射击
  rules:
    abilities.overflow:
      damage: 每点溢出的再生给下一轮射击增加的伤害
      most: 一轮射击最多增加多少
