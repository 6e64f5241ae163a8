en:
  name: Steadfast
  about: Standing still, you take {{share, percent}} less damage and cannot be interrupted.
  preview: Effective HP
zh:
  name: 岿然不动
  about: 站定时所受伤害降低 {{share, percent}}，且不会被打断。
  preview: 有效生命
  rules:
    abilities.steadfast:
      share: 站立不动时挡下的伤害
