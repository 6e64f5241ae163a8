# Short runs. Level 1 on Easy and Survival on Hard are left as they are, so that they can be ranked.
modes:
  level1:
    difficulties:
      normal: { hero.attack: 1000 }
      hard: { hero.hp: 1, level1.firstMinion: 1250 }
  survival:
    difficulties:
      easy:
        survival: { rounds: 3, firstRoundBars: 2, lastRoundBars: 2, roundGold: 150 }
  expedition:
    difficulties:
      easy: { hero.attack: 400, expedition.firstStep: 11, enemies.warden.hp: 600 }
