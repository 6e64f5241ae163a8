en:
  name: Lifesteal
  about: Heal {{share, percent}} of the HP that enemies lose to you.
  preview: HP a burst
zh:
  name: 吸血
  about: 敌人因你损失的生命，有 {{share, percent}} 治疗你。
  preview: 每轮回复
  rules:
    abilities.lifesteal:
      share: 回复的生命，相对于敌人实际损失的生命
