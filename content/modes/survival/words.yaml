en:
  name: Survival
  about: A horde is on its way. Now you can run in every direction.
  arenas:
    plaza: { name: The Plaza, line: "Open ground. There is room to run, and nowhere to hide." }
    cloister: { name: The Cloister, line: "Walls stop shots and hide the horde, so the fight comes close." }
    shoals:
      { name: The Shoals, line: "A tide runs round the sandbank, one way in the Past and the other in the Future." }
  endless: { name: Endless, line: The rounds go on until you fall. }
  goals:
    survive:
      title: Outlast the horde
      task: Keep moving with [move], and shoot on the beat with [shoot]
      why: Kills pay gold. Flip the era to crack the plated ones.
zh:
  name: 生存
  about: 敌潮将至。这一次，你可以朝任何方向移动。
  arenas:
    plaza: { name: 广场, line: 一片开阔地：有处可跑，无处可藏。 }
    cloister: { name: 回廊, line: 墙壁挡住子弹，也藏住敌群，战斗就在眼前。 }
    shoals: { name: 浅滩, line: 潮水绕着沙洲奔流，过去与未来方向相反。 }
  endless: { name: 无尽, line: 回合不断继续，直到你倒下。 }
  goals:
    survive:
      title: 撑过敌潮
      task: 用 [move] 不停移动，踩着节拍按 [shoot] 射击
      why: 击杀可得金币。翻转时代，让重甲敌人碎裂。
  rules:
    survival:
      arena: 场地：0 为广场，1 为回廊，2 为浅滩
      endless: 设为 1 时，最后一回合之后继续进行，直到落败
      width: 场地的宽度。回廊为其四分之三
      depth: 场地的纵深。回廊为其五分之四
      rounds: 需要撑过的回合数
      firstRoundBars: 第一回合的长度，以 2 秒的小节计
      lastRoundBars: 最后一回合的长度，以 2 秒的小节计
      reallocateEvery: 每隔这么多回合可以重新分配倍率
      chasersPerBar: 第 1 回合每小节出现的追猎者
      chasersPerBarRise: 每回合在此之上增加的数量
      climax: 最后一回合的追猎者数量，相对于照常增长的数量
      groupBeats: 两群之间的间隔
      groupSize: 一群追猎者的最大数量
      warningBeats: 出生点提前标记多久
      waveShare: 一波敌潮中，出生于该时代的敌群所占的比例
      waveWarningBeats: 一波敌潮在其时间锚之前多久预告。0 表示不分波次
      tideSpeed: 浅滩中潮水的速度
      spawnDistance: 有空间时，一群追猎者出现在离每名英雄多远的地方
      edgeBeats: 英雄沿着场地边缘跑了这么久后，敌群会出现在其去路上。0 表示从不
      mostAlive: 存活数达到此值时不再出怪（单人时）
      attackers: 一拍之内最多有几个追猎者向同一名英雄出手
      killGold: 每次击杀给每名英雄的金币。小队的敌人更多，但总额不变
      roundGold: 撑过第 1 回合的金币
      roundGoldRise: 每回合在此之上增加的金币
      cloister:
        hp: 此场地中追猎者的生命，相对于广场
        attack: 其攻击力，相对于广场
        speed: 其速度，相对于广场
      shoals:
        hp: 此场地中追猎者的生命，相对于广场
        attack: 其攻击力，相对于广场
        speed: 其速度，相对于广场
      beyond:
        roundBars: 无尽模式后续回合的长度，以四拍的小节计
        growth: 追猎者在每个后续回合的成长，相对于普通回合。速度不再增长
        championsEvery: 每隔这么多个后续回合，强敌再次来袭
        longestStepBars: 后续回合之后的升级阶段最多持续多少小节
