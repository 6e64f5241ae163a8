en:
  name: Trophy Hunter
  about: "{{share, percent}} of overkill becomes max HP, up to {{perRound}} a round."
  about_expedition: "{{share, percent}} of overkill becomes max HP, up to {{perRound}} a fight."
  preview: Max HP
zh:
  name: 战利品猎人
  about: 溢出伤害的 {{share, percent}} 化为最大生命，每回合最多 {{perRound}} 点。
  about_expedition: 溢出伤害的 {{share, percent}} 化为最大生命，每场战斗最多 {{perRound}} 点。
  preview: 最大生命
  rules:
    abilities.trophyHunter:
      share: 获得的最大生命，相对于溢出的伤害
      perRound: 每回合最多获得多少
