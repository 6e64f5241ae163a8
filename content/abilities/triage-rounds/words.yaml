en:
  name: Triage Rounds
  about: Every {{hits}} shots that hit heal {{heal}} HP.
  preview: HP a burst
zh:
  name: 急救弹
  about: 每命中 {{hits}} 发，回复 {{heal}} 点生命。
  preview: 每轮回复
  rules:
    abilities.triageRounds:
      hits: 每次回复需要的命中数
      heal: 回复的生命
