en:
  name: Bounty
  about: Weak enemies pay {{share, percent}} more gold.
  about_expedition: Weak enemies pay {{share, percent}} more shards.
  preview: Per weak kill
zh:
  name: 悬赏
  about: 击杀弱势敌人多得 {{share, percent}} 金币。
  about_expedition: 击杀弱势敌人多得 {{share, percent}} 碎片。
  preview: 每次弱势击杀
  rules:
    abilities.bounty:
      share: 击杀弱势敌人的额外金币
