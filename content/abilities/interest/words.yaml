en:
  name: Interest
  about: After each round, gain {{gold}} gold and {{share, percent}} of what you hold.
  about_expedition: After each fight, gain {{gold}} shards and {{share, percent}} of what you hold.
  preview: Next payout
zh:
  name: 利息
  about: 每回合结束时获得 {{gold}} 金币，外加持有金币的 {{share, percent}}。
  about_expedition: 每场战斗结束时获得 {{gold}} 碎片，外加持有碎片的 {{share, percent}}。
  preview: 下次收益
  rules:
    abilities.interest:
      gold: 每回合结束时支付的金币
      share: 额外支付的金币，相对于持有的金币
