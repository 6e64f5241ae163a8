en:
  name: Second Wind
  about: Once a round, a killing blow leaves you with {{heal, percent}} health.
  about_expedition: Once a fight, a killing blow leaves you with {{heal, percent}} health.
  preview: HP left
zh:
  name: 绝处逢生
  about: 每回合一次，受到致命伤害时保留 {{heal, percent}} 生命。
  about_expedition: 每场战斗一次，受到致命伤害时保留 {{heal, percent}} 生命。
  preview: 保留生命
  rules:
    abilities.secondWind:
      heal: 免于倒下时剩余的生命，相对于最大生命
