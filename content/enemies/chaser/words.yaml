en:
  name: Chaser
  about: Walks up to a hero and strikes. Each group is born of the Past or the Future, and is strong in that era.
  variants:
    plain: Plain
    black: Black
    red: Red
    green: Green
    rending: Rending
    warded: Warded
    sowing: Sowing
    champion: Champion
  codex:
    sort: Variant or affix
    champion: A giant of the last round. Jump its stomp.
    fromRound: From round
    perRound:
      hp: HP/round
      attack: Damage/round
      speed: Speed/round
    rending: Its blow takes {{share}} of max HP in round 1.
    warded: Invulnerable for {{ward}} beats, then open for {{open}}. Keep away until then.
    sowing: Fires every {{beats}} beats, and a seed lasts {{seconds}} s.
  moves:
    claw:
      name: Claw
      answer: Keep moving, and dash out when you are ringed.
    crush:
      name: Black crush
      answer: "Black chasers hit hardest but are frail: shoot them first."
    maul:
      name: Red maul
      answer: "Red chasers are slow: outrun them."
    dart:
      name: Green dart
      answer: "Green chasers cannot be outrun, but die quickly: turn and shoot."
    rend:
      name: Rend
      answer: "It takes a share of max HP, so more HP is no help: kill or dodge."
    stomp:
      name: Stomp
      answer: "It runs along the ground: jump it."
    seed:
      name: Seed
      answer: "Seeds linger where they land: jump them, or go round."
zh:
  name: 追猎者
  about: 径直走向主角并发起攻击。每一群都生于过去或未来，在自己的时代处于强势。
  variants:
    plain: 普通
    black: 黑色
    red: 红色
    green: 绿色
    rending: 撕裂
    warded: 结界
    sowing: 播种
    champion: 头目
  codex:
    sort: 变体或词缀
    champion: 最后一回合的巨人。跳过它的践踏。
    fromRound: 出现回合
    perRound:
      hp: 每回合生命
      attack: 每回合伤害
      speed: 每回合速度
    rending: 第 1 回合时一击夺走 {{share}} 最大生命。
    warded: 无敌 {{ward}} 拍，随后露出破绽 {{open}} 拍。在那之前先避开。
    sowing: 每 {{beats}} 拍射出一颗种子，留存 {{seconds}} 秒。
  moves:
    claw:
      name: 爪击
      answer: 保持移动，被包围时冲刺脱身。
    crush:
      name: 黑色重压
      answer: 黑色追猎者攻击最高但很脆弱：优先射杀。
    maul:
      name: 红色猛击
      answer: 红色追猎者很慢：跑开就好。
    dart:
      name: 绿色突袭
      answer: 绿色追猎者甩不掉，但很容易死：回身射击。
    rend:
      name: 撕裂
      answer: 按最大生命的比例造成伤害，堆生命没用：击杀或闪避。
    stomp:
      name: 践踏
      answer: 贴着地面袭来：跳起来。
    seed:
      name: 种子
      answer: 种子会留在落点：跳过去，或者绕开。
  rules:
    enemies.chaser:
      hp: 第 1 回合的生命（单人时）
      attack: 第 1 回合的基础攻击力
      attackPerHero: 每多一名英雄增加的伤害，因为队友可以互相救起
      speed: 第 1 回合的行走速度
      radius: 身体半宽
      height: 身高
      knockback: 强势一击把英雄击退多远
      reach: 攻击向前的范围，不含速度带来的部分
      lungeMs: 追猎者在这段时间内走过的距离，会加到攻击范围上
      halfWidth: 攻击向两侧的范围
      perRound:
        hp: 比上一回合增加的生命
        attack: 比上一回合增加的攻击力
        speed: 比上一回合增加的速度
        maxHpShare: 撕裂一击的比例比上一回合增加多少
      black:
        fromRound: 首次出现的回合
        share: 此后在追猎者中的占比
        hp: 生命，相对于普通追猎者
        attack: 攻击力，相对于普通追猎者
        speed: 速度，相对于普通追猎者
      red:
        fromRound: 首次出现的回合
        share: 此后在追猎者中的占比
        hp: 生命，相对于普通追猎者
        attack: 攻击力，相对于普通追猎者
        speed: 速度，相对于普通追猎者
      green:
        fromRound: 首次出现的回合
        share: 此后在追猎者中的占比
        hp: 生命，相对于普通追猎者
        attack: 攻击力，相对于普通追猎者
        speed: 速度，相对于普通追猎者
        stretchMs: 目标靠额外速度在这段时间内多跑的距离，会加到攻击的各个方向上
      rending:
        fromRound: 首次出现的回合
        share: 此后在追猎者中的占比
        maxHpShare: 第 1 回合一击的伤害，相对于英雄的最大生命
      warded:
        fromRound: 首次出现的回合
        share: 此后在追猎者中的占比
        wardBeats: 无敌的时长，从出现时算起
        openBeats: 两次结界之间可被伤害的时长
      sowing:
        fromRound: 首次出现的回合
        share: 此后在追猎者中的占比
        firstBeats: 从出现到第一颗种子的时间：及时击杀便不会播种
        everyBeats: 两颗种子的间隔
        damage: 种子的伤害，相对于它的攻击力
        speed: 种子的速度
        range: 种子落定前飞行的距离
        lingerMs: 种子在场上留存多久
        radius: 种子的半宽
        height: 种子的高度：可以跳过
      champion:
        hp: 最后一回合头目的生命，相对于同色追猎者
        attack: 头目的攻击力，相对于同色追猎者
        size: 头目的体型
        reach: 践踏的半径：可以跳过
