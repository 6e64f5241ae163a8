en:
  name: Expedition
  about: Room after room leads to the Warden, and on up the cliff. Now you can run in every direction.
  goals:
    advance:
      title: The shelter
      task: Look the room over, then step out with [move]
      why: Nothing stirs until you leave the entrance. Cover stops shots.
      label: Leave the shelter
    clear:
      title: Clear the room
      task: On the beat, shoot with [shoot] or strike with [strike]
      why: Every attack leaves an opening. Dodge first, then hit back.
      label: Clear the room
    collect:
      title: Shards
      task: Run over them with [move]
      why: They last {{expedition.shard.ms, seconds}} seconds, and buy upgrades once the room is clear.
      label: Gather the shards
    boon:
      title: Altars
      task: Stand at an altar to take its boon
      why: You may take one in each room. Some cost health.
      label: Take a boon
    door:
      title: Choose a door
      task: Stand at a door to go through
      why: Each shows what lies behind it. A party goes where most of it stands.
      label: Choose a door
    warden:
      title: The Warden
      task: Answer each attack, and hit back in the gaps
      why: You have met all six. It has three stages, and keeps time with the music.
      label: Defeat the Warden
    orrery:
      title: The Orrery
      task: Answer each attack, and hit back in the gaps
      why: You have met all six. Rings pass below a ledge, but there is little room on one.
      label: Stop the Orrery
    upgrade:
      label: Upgrade
  chapters:
    1:
      name: The Drowned Harbour
      line: From the quays to the Warden, and on into the second chapter.
      finished: The Warden has fallen
    2:
      name: The Tide Observatory
      line: Ledges and pits, up to the Orrery. You are dealt a build.
      finished: The tide turns, and a ship comes home
  roomKinds:
    minion: Fight
    elite: Elite
    event: Altars
    scenery: Spring
    boss: Boss
  branch: Detour
  boons:
    mend:
      name: Mend
      effect: Heal {{expedition.boons.mend.heal, percent}} HP
    hoard:
      name: Hoard
      effect: +{{expedition.boons.hoard.gold}} shards
      price: Costs {{expedition.boons.hoard.price, percent}} HP
    relic:
      name: Relic
      effect: Gain an ability
      price: Costs {{expedition.boons.relic.price, percent}} HP
    whet:
      name: Whet
      effect: Damage +{{expedition.boons.whet.levels}} Lv
    brace:
      name: Brace
      effect: Max HP +{{expedition.boons.brace.levels}} Lv
    stride:
      name: Stride
      effect: Speed +{{expedition.boons.stride.levels}} Lv
    quicken:
      name: Quicken
      effect: Fire rate +{{expedition.boons.quicken.levels}} Lv
    pact:
      name: Pact
      effect: Damage +{{expedition.boons.pact.levels}} Lv
      price: Max HP −{{expedition.boons.pact.lost}} Lv
  route: Route
  cleared: "{{room}} cleared"
  ahead: Ahead
  stop: Stop {{number}} of {{of}}
  fellIn: Ended in {{room}}
  daily: Daily
  dailyNote: Today's rooms, the same for everyone
  routeChoice:
    random: New
    daily: Daily
  codex:
    topics:
      rooms: Rooms
      boons: Boons
    about:
      bestiary: Between them they teach every attack of both bosses. These are their figures in their chapter's first room.
      rooms: Nothing stirs until a hero leaves the entrance. Cover stops bodies, blows and shots, and shards soon fade.
      boons: Stand at an altar to take its boon, one in each room. A price is of max HP, and never takes your last.
    rooms:
      minion: Enemies come in small batches. Spend their shards once it is clear.
      elite: One great enemy, with a long entrance. Multipliers can be reallocated after it.
      event: No fight, and a choice of boons.
      scenery: No fight, and a spring that mends.
      boss: The end of a chapter. It has no cover.
    branch: A fight that can be passed by. Its drops are worth ×{{factor}}.
    ledge: Ledge
    ledgeNote: Jump up on to it. Shots cross it, Rings pass below it, and no walker can follow.
    pit: Pit
    pitNote: Its edge holds you as you walk. A jump or a dash that ends over it costs {{damage}} HP.
    grate: Grate
    grateNote: In a fight it erupts once a bar, for {{damage}} damage.
    room: Room
    shards: Shards
    perDrop: Shards a drop
    dropSeconds: Seconds it lasts
    clearHeal: Healed on clearing
    perFight:
      hp: HP/fight
      attack: Damage/fight
    standBeats: Beats to stand
zh:
  name: 远征
  about: 穿过一个个房间，击败典狱长，再登上高崖。这一次，你可以朝任何方向移动。
  goals:
    advance:
      title: 安全区
      task: 先看清房间，再用 [move] 走出去
      why: 离开入口之前，敌人不会行动。掩体能挡住子弹。
      label: 离开安全区
    clear:
      title: 肃清房间
      task: 踩着节拍按 [shoot] 射击，或按 [strike] 攻击
      why: 每次攻击之后都有破绽。先躲，再还手。
      label: 肃清房间
    collect:
      title: 碎片
      task: 用 [move] 跑过去拾取
      why: 碎片只留存 {{expedition.shard.ms, seconds}} 秒，肃清房间后可用来升级。
      label: 拾取碎片
    boon:
      title: 祭坛
      task: 站在祭坛前，领取它的恩赐
      why: 每个房间只能选一个，有的要付出生命。
      label: 领取恩赐
    door:
      title: 选一扇门
      task: 站在门前即可通过
      why: 门上标着门后有什么。队伍走人最多的那一扇。
      label: 选一扇门
    warden:
      title: 典狱长
      task: 逐一化解它的招式，趁间隙还手
      why: 六种招式你都见过了。它有三个阶段，出招紧跟音乐。
      label: 击败典狱长
    orrery:
      title: 浑天仪
      task: 逐一化解它的招式，趁间隙还手
      why: 六种招式你都见过了。地环会从高台下方掠过，但台上地方很小。
      label: 停下浑天仪
    upgrade:
      label: 升级
  chapters:
    1:
      name: 沉没的港湾
      line: 从码头打到典狱长，再接着进入第二章。
      finished: 典狱长已倒下
    2:
      name: 观潮台
      line: 越过高台与深坑，直抵浑天仪。开局会发给你一套构筑。
      finished: 潮水退去，船回家了
  roomKinds:
    minion: 战斗
    elite: 精英
    event: 祭坛
    scenery: 清泉
    boss: 首领
  branch: 支线
  boons:
    mend:
      name: 疗愈
      effect: 回复 {{expedition.boons.mend.heal, percent}} 生命
    hoard:
      name: 秘藏
      effect: 碎片 +{{expedition.boons.hoard.gold}}
      price: 消耗 {{expedition.boons.hoard.price, percent}} 生命
    relic:
      name: 遗物
      effect: 获得一项能力
      price: 消耗 {{expedition.boons.relic.price, percent}} 生命
    whet:
      name: 磨砺
      effect: 伤害 +{{expedition.boons.whet.levels}} 级
    brace:
      name: 固本
      effect: 最大生命 +{{expedition.boons.brace.levels}} 级
    stride:
      name: 健步
      effect: 速度 +{{expedition.boons.stride.levels}} 级
    quicken:
      name: 催动
      effect: 射速 +{{expedition.boons.quicken.levels}} 级
    pact:
      name: 契约
      effect: 伤害 +{{expedition.boons.pact.levels}} 级
      price: 最大生命 −{{expedition.boons.pact.lost}} 级
  route: 路线
  cleared: "{{room}}已肃清"
  ahead: 下一站
  stop: 第 {{number}}/{{of}} 站
  fellIn: 止步于{{room}}
  daily: 每日
  dailyNote: 今天的房间，人人相同
  routeChoice:
    random: 随机
    daily: 每日
  codex:
    topics:
      rooms: 房间
      boons: 恩赐
    about:
      bestiary: 它们会把两位首领的招式逐一教给你。表中是它们在本章第一个房间里的数值。
      rooms: 有人离开入口之前，敌人不会行动。掩体能挡住身体、近战攻击和子弹，碎片很快就会消失。
      boons: 站在祭坛前即可领取恩赐，每个房间限一个。代价按最大生命计算，但不会致死。
    rooms:
      minion: 敌人分小批出现。肃清后可花掉碎片。
      elite: 一名强敌，登场很隆重。战后可重新分配倍率。
      event: 没有战斗，可挑选一项恩赐。
      scenery: 没有战斗，有一眼疗伤的清泉。
      boss: 一章的终点，没有任何掩体。
    branch: 可以绕过的战斗，掉落价值 ×{{factor}}。
    ledge: 高台
    ledgeNote: 跳上去即可。子弹能越过它，地环从它下方掠过，步行的敌人上不来。
    pit: 深坑
    pitNote: 走路时不会掉下去。跳跃或冲刺停在坑上，会损失 {{damage}} 点生命。
    grate: 格栅
    grateNote: 战斗中每小节喷发一次，造成 {{damage}} 点伤害。
    room: 房间
    shards: 碎片
    perDrop: 每份掉落的碎片
    dropSeconds: 留存秒数
    clearHeal: 肃清后回复
    perFight:
      hp: 每战生命
      attack: 每战伤害
    standBeats: 站立拍数
  rules:
    expedition:
      chapter: 从第几章开始
      lastChapter: 对局在第几章结束。为 0 时是最后一章；若跳过了前几步，则是所跳到的那一章
      bossHeal: 首领倒下后为下一章恢复的生命，相对于最大生命
      chapters:
        harbour:
          hp: 本章敌人的生命，在各自的数值之上再乘
          attack: 本章敌人的攻击力，在各自的数值之上再乘
          dealtGold: 从本章开始时，发给每名英雄的构筑值多少金币
      firstStep: 跳过路线的前几步，用来试玩后面的房间
      startGold: 每名英雄的初始金币
      harm: 所有攻击与格栅的伤害，在各自的数值之上再乘
      perFight:
        hp: 小怪比上一场战斗增加的生命
        attack: 小怪比上一场战斗增加的攻击力
      attackPerHero: 每多一名英雄，敌人的攻击增加的伤害
      shelter: 英雄离入口这么远时战斗开始
      warningBeats: 敌人的出生点提前标出多久
      eliteWarningBeats: 精英的出生点提前标出多久
      clearHeal: 清空房间恢复的生命，相对于最大生命
      shard:
        gold: 一枚碎片给每名英雄的金币。小队遇到的敌人更多，总额不变
        ms: 碎片停留的时长
        branch: 支线上碎片的价值
      padRadius: 英雄要站得多近才能选择门或祭坛
      padBeats: 英雄在祭坛前、或全队在门前要站多久
      voteBeats: 有英雄站到门前之后，其他人还有多久可以投票
      boons:
        mend:
          heal: 恢复的生命，相对于最大生命
        hoard:
          gold: 给予的金币
          price: 代价，相对于最大生命。不会夺走最后一点
        relic:
          price: 代价，相对于最大生命。不会夺走最后一点
        whet:
          levels: 给予的升级次数
        brace:
          levels: 给予的升级次数
        stride:
          levels: 给予的升级次数
        pact:
          lost: 从已有的最大生命升级中扣除的次数
