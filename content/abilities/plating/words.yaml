en:
  name: Plating
  about: Take {{share, percent}} less damage.
  preview: Effective HP
zh:
  name: 护甲片
  about: 所受伤害降低 {{share, percent}}。
  preview: 有效生命
  rules:
    abilities.plating:
      share: 挡下的伤害
