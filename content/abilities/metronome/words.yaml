en:
  name: Metronome
  about: Groove survives one Miss every {{everyBeats}} beats. Full Groove adds {{bonus, percent}} more damage.
  preview: In Groove
zh:
  name: 节拍器
  about: 每 {{everyBeats}} 拍可失误一次而不丢律动。律动全满时伤害再 +{{bonus, percent}}。
  preview: 律动全满
  rules:
    abilities.metronome:
      everyBeats: 多久之后律动才能再次免于失误
      bonus: 律动全满时再增加的伤害
