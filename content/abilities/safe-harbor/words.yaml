en:
  name: Safe Harbor
  about: Holding an anchor heals {{heal, percent}} of max HP.
  preview: Heals
zh:
  name: 避风港
  about: 定锚时回复 {{heal, percent}} 最大生命。
  preview: 回复
  rules:
    abilities.safeHarbor:
      heal: 定锚回复的生命，相对于最大生命
