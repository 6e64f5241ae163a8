language:
  name: 中文
  tag: zh-Hans

names:
  difficulty:
    "1": 第 1 档
    "3": 第 3 档
    "4": 第 4 档
    "6": 第 6 档
    "7": 第 7 档
    "9": 第 9 档
    easy: 简单
    normal: 普通
    hard: 困难
  persona:
    novice: 新手
    average: 一般
    skilled: 熟练
    expert: 高手
    custom: 自制
  phase:
    past: 过去
    future: 未来
  grade:
    perfect: 完美
    good: 良好
    miss: 失误
  strength:
    strong: 强势
    weak: 弱势
  player: 玩家 {{number}}
  bot: "{{persona}}机器人"
  list: "{{items, list(style: narrow)}}"

steps:
  unchanged: 原汁原味的战斗
  figure:
    heroHp: 你的生命 {{percent}}
    damage: 敌人伤害 {{percent}}
    enemyHp: 敌人生命 {{percent}}
  numbers: { more: 敌人更多, less: 敌人更少 }
  timing: { more: 判定更宽, less: 判定更严 }
  grace: { more: 受击后保护更久, less: 受击后保护更短 }
  healing: { more: 治疗更多, less: 治疗更少 }
  warnings: { more: 预警更长, less: 预警更短 }
  shots: { more: 弹速更快, less: 弹速更慢 }
  openings: { more: 破绽更长, less: 破绽更短 }
  reinforcements: { more: 增援更慢, less: 增援更快 }

menus:
  documentTitle: Anchor：踩准节拍，掌控时间
  tagline: "踩准节拍，\n掌控时间。"
  play: 开始游戏
  coop: 合作
  watch: 观战
  leaderboard: 排行榜
  tutorial: 教学
  codex: 图鉴
  settings: 设置
  credits: 致谢
  fullScreen: 全屏
  back: 返回
  toTitle: 主菜单
  mode: 模式
  difficulty: 难度
  liveDemo: 演示：机器人正在战斗
  offer:
    title: 第一次来码头？
    body: 边玩边学，一次一招。大约三分钟，不会失败。
    steps:
      beat: 踩着节拍攻击
      dash: 冲刺穿过攻击
      anchor: 定住时间，或任它流转
    accept: 开始教学
  skipTo: 直接进入{{mode}}
  confirm:
    asking: 再按一次确认
    sending: 正在发送
    done: 已完成
    failed: 失败，请重试
  run:
    pause: 暂停
    paused: 已暂停
    menu: 菜单
    goesOn: 菜单打开时，战斗仍在继续。
    resume: 继续
    restart: 重新开始
    skipLesson: 跳过本课
    leave: 离开
    controls: 操作

settings:
  tabs:
    game: 游戏
    sound: 声音与延迟
    picture: 画面
    controls: 操作
  language: 语言
  automatic: 自动
  hints: 提示
  hintsNote: 游玩时给出建议。关闭再打开可全部重看
  publicRuns: 公开我的单人对局
  publicRunsNote: 任何人都可以观战，并参与排名。关闭立即生效，开启从下一局起生效
  allOpen: 全部解锁
  allOpenNote: 开放所有关卡、角色、武器、场地和练习阶段，奖章仍需自己赢得
  difficultyInRun: 重新开始或下一局时生效
  difficultyInParty: 用于单人对局。本队的难度由房主在大厅设置
  volumes:
    master: 总音量
    music: 音乐
    effects: 音效
  timing: 延迟
  calibrate: 校准
  quality: 画质
  qualities:
    auto: 自动
    low: 低
    medium: 中
    high: 高
  reducedShake: 减少震动
  reducedShakeNote: 命中时镜头不再晃动
  reducedFlash: 减少闪光
  reducedFlashNote: 命中与时空翻转的效果更柔和
  colourBlind: 色盲配色
  colourBlindNote: 不单靠红绿区分任何信息
  credits:
    gameNote: 画面、图标和音乐全部由代码生成。以 MIT 许可证发布。
    fonts: 字体
    builtWith: 使用的开源库

party:
  name: 你的名字
  namePlaceholder: 可不填
  quick: 快速匹配
  quickNote: 加入任意一个有空位的公开房间。
  find: 寻找队伍
  host: 开房间
  hostNote: 开一个房间，把链接发给朋友。
  open: 创建房间
  join: 加入
  joinNote: 输入朋友给你的房间号。
  code: 房间号
  codePlaceholder: 房间号
  lobby: 大厅
  invite: 邀请朋友
  inviteToWatch: 一起观战
  watchQr: 观战链接的二维码
  privateRoom: 私密房间
  copyInvite: 复制邀请链接
  copyWatch: 复制观战链接
  copied: 已复制
  copyByHand: 请复制此链接：
  qr: 邀请链接的二维码
  loopback: 朋友打不开这个链接：服务器只监听本机。要让他们加入，请在重启时加上
  loopbackThen: ，再用本机的局域网地址打开游戏。
  localLink: 这个链接只在本机有效。用本机的局域网地址打开游戏，才能得到朋友可用的链接。
  hostRole: 房主
  seats: 座位
  freeSeat: 空位
  addBot: 添加机器人
  botSkill: 机器人水平
  remove: 移出{{name}}
  you: 你
  ready: 准备
  notReady: 未准备
  away: 暂离
  cancelReady: 取消准备
  readyCount: 已准备 {{ready}} / {{all}}
  waitingFor: 等待：
  room: 房间
  visibility:
    public: 公开
    private: 私密
  liveRuns: 正在进行
  loadingRuns: 正在查找对局
  noRuns: 码头静悄悄，现在没有公开的对局。
  watchBot: 观看机器人战斗
  watchBotNote: 机器人和你用同样的按键，也会像人一样按早按晚。
  startBot: 开始观看
  watching: "{{count}} 人观战"
  follow: 跟随
  wholeParty: 全队
  unmute: 点击开启声音
  waitingForParty: 等待队伍开始

saves:
  saveAndQuit: 保存并退出
  saving: 正在保存
  slow: 服务器尚未确认存档。现在离开的话，对局仍会等你，但可能只保留一天。
  stopWaiting: 返回主菜单
  continue: 继续
  kind:
    saved: 你的对局已存档
    left: 你的对局还在等你
    coop: 你的队伍仍在战斗
  open: 存档（{{total}}）
  title: 存档
  giveUp: 结束本局
  none: 没有等你继续的对局。
  note: 每个存档只能使用一次，保留 90 天。未保存就离开的对局保留一天。用恢复密钥可以在其他设备上继续。

notices:
  loadingLevel: 正在加载关卡
  loadFailed: 画面和音乐还没有加载成功，正在重试。
  error:
    unreachable:
      title: 无法连接服务器
      body: 请检查网络，并确认游戏服务器正在运行。
    wrongCode:
      title: 没有这个房间号
      body: 看看是否输错了，或向朋友要邀请链接。私密房间的房间号只在大厅开放时有效。
    expired:
      title: 房间号已过期
      body: 房间已经关闭。请索取新的链接，或自己开一间。
    full:
      title: 房间已满
      body: 座位都坐满了。可以先观战，等待空位。
    badName:
      title: 无法使用这个名字
      body: 请换一个更短的名字，只用可见字符。
    removed:
      title: 你已被移出房间
      body: 房主将你移出了房间。
    replaced:
      title: 已在另一个标签页游玩
      body: 你的角色已由另一个标签页或窗口接管。
    roomFailed:
      title: 房间出了故障
      body: 服务器出错，本局已结束。请重新开始一局。
    serverStopped:
      title: 服务器已停止
      body: 你进入时服务器恰好关闭了。请稍后再试。
    serverStopping:
      title: 服务器即将关闭
      body: 暂不开设新房间。请稍后再试。
    serverFull:
      title: 服务器已满
      body: 暂时无法再开房间。请稍后再试，或加入朋友的房间。
    tooManyWatching:
      title: 观战人数已满
      body: 这个房间的观众已达上限。请稍后再试。
    addressLimit:
      title: 你所在的网络开了太多游戏
      body: 已达到服务器的上限。请关闭游戏的其他标签页，或稍后再试。
    tooFast:
      title: 请求过于频繁
      body: 你所在的网络请求次数过多。请等一分钟再试。
    tooManyGuesses:
      title: 输错房间号的次数过多
      body: 你所在的网络尝试次数过多。请向朋友要邀请链接，或等十分钟再试。
    overloaded:
      title: 这个关卡太拥挤了
      body: 同时出现的敌人和弹幕超过了服务器的上限，房间已关闭。
    badEntry:
      title: 服务器无法开始这局游戏
      body: 服务器不接受所请求的关卡、节奏或英雄。
    madePrivate:
      title: 房间已设为私密
      body: 房主已不再对没有链接的观众开放。
    outdated:
      title: 游戏已更新
      body: 此页面是旧版本。请刷新后继续。
    idle:
      title: 房间已关闭
      body: 房间闲置太久了。请重新开一间。
    interrupted:
      title: 对局已中断
      body: 服务器无法继续这一局。可在排行榜的“我的战绩”中查看；生存模式的对局仍按已完成的回合数排名。
    saved:
      title: 这一局已存档
      body: 玩家已保存并退出，以后再继续。
    cannotDraw:
      title: 此浏览器无法绘制游戏画面
      body: Anchor 需要 WebGL。请开启硬件加速，或改用新版 Chrome、Firefox 或 Safari。
    notFound:
      title: 这里没有船停靠
      body: 这个地址不是游戏的页面。
  spectators:
    wrongCode:
      title: 没有这个房间
      body: 请检查链接。房间可能已经关闭，或是私密房间。
    expired:
      title: 房间已关闭
      body: 玩家都已离开。“观战”里还有其他对局和回放。
    idle:
      title: 房间已关闭
      body: 房间闲置太久了。
    roomFailed:
      title: 房间出了故障
      body: 服务器出错，你正在观看的对局已结束。
    interrupted:
      title: 对局已中断
      body: 服务器无法继续你正在观看的对局。
  solo:
    expired:
      title: 那一局已经结束
      body: 房间已关闭。可在排行榜的“我的战绩”中查看，或重新开始一局。
    wrongCode:
      title: 那一局已经结束
      body: 房间已关闭。可在排行榜的“我的战绩”中查看，或重新开始一局。
    idle:
      title: 那一局已经结束
      body: 房间已关闭。可在排行榜的“我的战绩”中查看，或重新开始一局。
    full:
      title: 那一局正在别处进行
      body: 它已在另一个标签页或设备上打开。请先在那里关闭或保存，然后重试。
  connecting: 正在连接
  reconnecting: 正在重新连接
  awaiting: 正在等待玩家
  away:
    solo: 暂时连不上服务器。你的对局不会丢失，会等你回来。
    coop: 暂时连不上服务器。你的对局不会丢失；队友若继续战斗，机器人会替你上场。
    room: 暂时连不上服务器。恢复后，此页面会自动继续。
  offline: 无法连接服务器，正在重试。
  tryAgain: 重试
  takeBack: 在这里继续
  watchInstead: 观战
  withoutName: 不用名字继续
  cancel: 取消
  updated: 游戏已更新。
  reload: 刷新

goals:
  lesson: 第 {{number}}/{{of}} 课
  move: 移动
  progress: 进度
  done: 漂亮
  down: 你倒下了。队友站在身旁就能救起你。

hud:
  bossCast: 即将后撤
  bossStagger: 失衡
  slam: 重击
  dash: 冲刺
  ammo: 弹药
  overheated: 过热
  groove: 律动
  early: 偏早
  faster: 即将加速：{{bpm}} BPM
  slower: 即将减速：{{bpm}} BPM
  late: 偏晚
  down: 倒地
  reviving: 救援中
  away: 离开
  go: 开始
  drawThrough: 队伍即将集合
  roundTrip: "{{ms}} 毫秒"
  linkLost: 已断线
  born:
    past: 生于过去
    future: 生于未来
  round: 第 {{number}}/{{of}} 回合
  roundBegins: 第 {{number}} 回合
  lastRound: 最终回合
  holdOut: 坚持 {{seconds}} 秒
  newcomers: "新敌人：{{names, list(style: narrow)}}"
  champions: 强敌即将来袭
  wave:
    past: 过去的敌潮 ×{{size}}
    future: 未来的敌潮 ×{{size}}
    hold: 定住时间锚，敌潮即为弱势
    flip: 放过时间锚，敌潮即为弱势
  roundSurvived: 第 {{number}} 回合完成
  roundsLeft: 还剩 {{count}} 回合
  enemiesLeft: 剩 {{count}} 个
  stage: 第 {{number}}/{{of}} 阶段
  untouchable: 无法命中
  boonTaken: 已领取恩赐

moves:
  fall:
    name: 坠落
    answer: 站在只属于一个时代的地面上时，定住时间锚。
fight:
  resisted: 抵抗
  weakPoint: 弱点
  unison: 合击
  listen: 听
  respond: 应答！
  answer: 完美应答
  blocked: 被格挡
  dodged: 闪避
  parried: 招架
  sheltered: 掩护
  overheated: 过热
  reloaded: 装填完毕
  jammed: 卡壳
  restToSwap: 站定即可换武器
  checkpoint: 检查点
  staggered: 失衡
  retreating: 后撤

growth:
  attribute:
    damage: 伤害
    fireRate: 射速
    maxHp: 最大生命
    regeneration: 再生
    speed: 速度
  attributeNote:
    damage: 提高你造成的一切伤害，包括能力。
    fireRate: 每轮射击的发数，弹匣随之增大。
    maxHp: 每回合开始时生命全满。
    maxHp_expedition: 伤势会带到下一个房间。
    regeneration: 每秒回复的生命。
    speed: 每秒奔跑的像素。
  dimension:
    attack: 攻击
    survival: 生存
    speed: 速度
  group:
    dimensionLinks: 维度联动
    attributeLinks: 属性联动
    attack: 攻击
    survival: 生存
    speed: 速度
    rhythm: 节奏
    economy: 经济
  title: 升级
  cleared: 第 {{round}}/{{of}} 回合完成
  gold: 金币
  gold_expedition: 碎片
  becomes: 变为
  attributes: 属性
  abilities: 能力
  build: 构筑
  noAbilities: 还没有能力。
  noLinks: 无
  linkDiagram: 三个维度。联动：{{links}}
  level: "{{level}} 级"
  buy: 购买
  sold: 已取走
  lock: 锁定{{name}}
  reroll: 刷新
  multipliers: 倍率
  reallocate: 重新分配
  reallocateNote: 倍率作用于该属性过去和将来的全部升级。先降低一项，才能提高另一项。
  lower: 降低{{name}}
  raise: 提高{{name}}
  spare: 还有 {{share}} 待分配
  apply: 确定
  cancel: 取消
  next: 下一回合
  next_expedition: 去选门
  starting: 即将开始
  starting_expedition: 即将开门
  startsIn: "{{seconds}} 秒后开始"
  startsIn_expedition: "{{seconds}} 秒后开门"
  watching: "{{name}}正在选择"
  isReady: "{{name}}已准备"
  applyAndGoOn: 确定并继续
  atCap: 已满
  refusal:
    notNow: 现在不能这样做。
    notEnoughGold: 金币不足。
    notEnoughGold_expedition: 碎片不足。
    notOffered: 该能力已不在货架上。
    alreadyMade: 已经做过了。
    allLocked: 所有能力都已锁定，先解锁一个才能刷新。
    doesNotAddUp: 倍率之和必须为 5。
    noEffect: 这样不会有任何效果：该属性已达上限，或其倍率为 ×0。
  tour:
    open: 玩法说明
    next: 下一步
    done: 明白了
    skip: 跳过
    attributes: 击杀可得金币。用它升级属性：同一属性每升一级都会更贵。
    attributes_expedition: 击杀会掉落碎片。用它升级属性：同一属性每升一级都会更贵。
    offers: 能力会改变你的打法。可以刷新换一批，也可以锁定留到以后。
    links: 想要获胜，攻击、生存、速度缺一不可。联动把一项转化为另一项，并画在这里。
    ready: 没花完的金币会保留。准备好就继续吧。
    ready_expedition: 没花完的碎片会保留。准备好就去选一扇门吧。

campaign:
  title: 战役
  map: 地图
  level: 第 {{number}} 关
  next: 下一关
  isLocked: 未解锁
  locked: 通过“{{level}}”即可解锁，也可以在设置中全部解锁。
  medals:
    win: 通关
    rank: 以 A 级或更高评级通关
    challenge: 挑战
  medalCount_other: "{{count}} 枚奖章"
  allMedals: 奖章
  earned: 已获得：
  notEarned: 未获得：
  new: 新获得
  thisRun: （本局：{{figure}}）
  bpm: 拍/分
  meter: 拍号
  best: 最佳用时
  bestOn: 最佳 · {{difficulty}}
  start: 起点
  wholeLevel: 完整关卡
  goOn: 从检查点继续
  from: 起点：{{stage}}
  practice: 练习
  practiceNote: 可放慢速度练习已到达的任一阶段，不计成绩
  practising: 练习：{{stage}}，速度 {{percent}}%
  stage: 阶段
  earlierStage: 上一阶段
  laterStage: 下一阶段
  tempo: 速度
  checkpoints: 检查点
  features: 本关要点

choices:
  title: 角色与武器
  done: 完成
  standard: 标准
  types:
    hero: 角色
    weapon: 武器
    arena: 场地
    endless: 长度
    chapter: 起始章节
  conditions:
    win: 通过{{mode}}
    medals: 获得 {{goal}} 枚奖章（{{done}}/{{goal}}）
    rounds: 在{{mode}}中撑过 {{goal}} 回合（{{done}}/{{goal}}）
    rooms: 在{{mode}}中到达第 {{goal}} 个房间（{{done}}/{{goal}}）
  opened: 已解锁：
  named: "{{name}}（{{type}}）"
  choose: 去选择
  take: 选用{{name}}
  lesson: 课程
  lessonOf: 课程：{{name}}
  codexOf: 图鉴：{{name}}
  lessonComplete: 课程完成

results:
  outcome:
    won: 胜利
    lost: 战败
    timeout: 时间到
  tutorialComplete: 你准备好了
  start: 进入{{mode}}
  rank: 评级
  time: 用时
  accuracy: 准确率
  dodges: 闪避
  anchorsHeld: 定锚
  hero: 角色
  timing: 节奏
  histogram: 每次按键偏早或偏晚的分布图
  early: 偏早
  onBeat: 正中节拍
  late: 偏晚
  damage: 所受伤害
  dealt: 造成伤害
  harmless: 没有命中任何敌人。
  rounds: 回合
  kills: 击杀
  killsOfParty: 击杀 / 全队
  fightingTime: 战斗用时
  left: 已离开
  stoodIn: 机器人代打了 {{seconds}} 秒，这段战斗未计入以上数据。
  untouched: 毫发无伤。
  tip: 建议
  tips:
    idle: 你几乎没有出手。每拍攻击或射击一次。
    misses: 你有 {{share}} 的按键失误。每拍只按一次，在脚下圆环收拢时按。
    strongHits: 你对爪牙的攻击有 {{share}} 打在了重甲上。近战敌人在未来弱势，远程敌人在过去弱势。
    slam: 你从未使用重击。踩准节拍攻击可攒能量：用来打弱势敌人，或让首领踉跄。
    move: "{{move}}让你损失了 {{damage}} 点生命。{{answer}}"
    neglected: 你的构筑只有 {{share}} 投入了{{dimension}}。三个维度缺了任何一个，敌潮都有办法对付你。
    noLinks: 你没有选择任何联动。联动能把你富余的一项转化为欠缺的一项。
    anchors: "{{count}} 个时间锚你全都放过了。定锚能留住当前时代，还能获得能量。"
    perfects: 你有 {{share}} 的按键是完美。跟着底鼓，才能打出全部威力。
    flawless: 你有 {{share}} 的按键是完美。保持下去，挑战更快的用时吧。
  bias:
    early: 你的按键稳定地偏早 {{ms}} 毫秒。
    late: 你的按键稳定地偏晚 {{ms}} 毫秒。
  correct: 修正
  corrected: 已修正，可在设置中更改。
  retry: 重试
  again: 再玩一次
  rematch: 再来一局
  tryDifficulty: 试试{{difficulty}}

records:
  view: 显示
  views:
    board: 最佳战绩
    history: 我的战绩
  any:
    hero: 全部角色
    weapon: 全部武器
  step:
    back: 上一个{{type}}
    forward: 下一个{{type}}
  partySize: 队伍人数
  solo: 单人
  currentRules: 当前规则
  otherRules: 规则 {{version}}
  daily: 每日 {{date}}
  earlier: 更早
  later: 更近
  rankStatus:
    ranked: 参与排名
    place: 榜上第 {{rank}} 名
    short:
      private: 不排名：私密
      tuned: 不排名：自定义规则
      bot: 不排名：机器人
      standIn: 不排名：代打
      practice: 不排名：练习
      continued: 不排名：从检查点继续
    why:
      private: 不参与排名：本局为私密对局。
      tuned: 不参与排名：本局使用自定义规则。
      bot: 不参与排名：有机器人入座。
      standIn: 不参与排名：机器人独自代打太久。
      practice: 不参与排名：练习不计成绩。
      continued: 不参与排名：本局从检查点继续。
      notWon: 不参与排名：只有胜局才排名。
  progress: 第 {{reached}}/{{of}} 个房间
  emptyBoard: 这里还没有战绩，来当第一名吧。
  ranking:
    time: 公开的胜局按用时排名，有机器人或自定义规则的除外。
    rounds: 公开的对局按回合数排名，有机器人或自定义规则的除外。
  emptyHistory: 你在此浏览器中的对局会保存在这里。
  recent: 最近的回放
  noneRecent: 还没有人玩过。
  loading: 正在加载
  previous: 上一页
  next: 下一页
  rounds_other: "{{count}} 回合"
  kills_other: "{{count}} 击杀"
  ending:
    won: 胜利
    lost: 战败
    timeout: 超时
    interrupted: 已中断
    abandoned: 已放弃
  tags:
    bot: 有机器人
    tuned: 自定义规则
    private: 私密
    gone: 回放已不再保留
  save:
    saving: 正在保存
    retrying: 尚未保存，正在重试
    saved: 已保存
  savedWithoutReplay: 已保存，但没有回放
  replay: 回放
  copyReplay: 复制回放链接
  play: 播放
  pause: 暂停
  again: 重新播放
  timeline: 时间轴
  speed: 速度
  previousMark: 上一个时刻
  nextMark: 下一个时刻
  marks:
    flip: 翻转
    down: 倒下
    boss: 首领
    round: 回合
    room: 房间
  copyMoment: 复制此刻的链接
  download: 下载
  openFile: 打开文件
  cannotPlay: 无法播放此回放
  noFile: 请选择从回放中下载的录像文件。文件不会离开此设备。
  replayError:
    unknownRun: 没有与此链接对应的对局。可能是链接有误，或对局已被删除。
    notKept: 本局的结果仍然保留，但回放已不再保留。
    unreachable: 暂时无法连接服务器或其数据库。
    foreign: 此文件不是 Anchor 的录像。
    truncated: 此录像不完整，请重新下载。
    damaged: 此录像已损坏。
    newer: 此录像来自更新版本的 Anchor。
    oversized: 此录像过大，无法打开。
    missingContent: "此录像需要本版本没有的内容：{{ids, list(style: narrow)}}"
  bpm: 每分钟 {{bpm}} 拍
  song: 自选歌曲
  customLevel: 自制关卡

myData:
  title: 我的数据
  note: 迁移到其他浏览器，或退出公开列表
  open: 恢复密钥
  reminder: 浏览器可能会清除你的战绩，请保存好密钥。
  ownKey: 你的恢复密钥
  ownKeyNote: 浏览器可能会清除你的数据，例如 Safari 在一周未访问后就会清除。凭密钥可在任何浏览器中找回战绩、进度和设置。查看密钥后，此服务器会保存一份你的设置。
  show: 显示我的密钥
  qr: 恢复链接的二维码
  keepSecret: 请妥善保管。任何持有它的人都能看到你的私密对局。
  copyLink: 复制恢复链接
  otherKey: 用密钥恢复
  otherKeyNote: 粘贴另一个浏览器给你的密钥或链接。
  keyOrLink: 密钥或链接
  lookUp: 查找
  runs_other: "{{count}} 局。"
  onlyYourOwn: 请确认这是你自己的密钥：它也将能查看在此浏览器中进行的对局。
  restore: 恢复
  steps:
    checking: 正在询问服务器
    unknown: 此服务器上没有这个密钥。看看是否输错了。
    own: 此浏览器已在使用这个密钥。
    unreachable: 暂时无法连接服务器。没有做任何更改。
    done: 已恢复。你的战绩、进度和设置都在这里了。
  stored: 服务器保存的数据
  storedNote: 你的对局、奖章、最佳用时和设置。清除进度会重新锁定关卡，且无法撤销。
  download: 全部下载
  eraseProgress: 清除进度
  lists: 公开列表
  listsNote: 两项操作均无法撤销。与他人同玩的对局仍会为他们保留在列表中，但不显示你的名字。
  withdrawName: 移除我的名字
  withdrawAll: 撤下我的全部对局
  withdrawRun: 撤下

controls:
  button:
    left: 向左
    right: 向右
    up: 向上
    down: 向下
    jump: 跳跃
    strike: 攻击
    shoot: 射击
    slam: 重击
    dash: 冲刺
    anchor: 定锚
    pause: 暂停
  scheme:
    keyboard: 键盘和鼠标
    gamepad: 手柄
  keys:
    Space: 空格
    Enter: 回车
    ShiftLeft: 左 Shift
    ShiftRight: 右 Shift
    CapsLock: 大写锁定
    NumLock: 数字锁定
    ScrollLock: 滚动锁定
    Insert: 插入键
    Home: 行首键
    End: 行尾键
    PageUp: 上翻页
    PageDown: 下翻页
    PrintScreen: 截屏键
    Pause: 暂停键
    ContextMenu: 菜单键
    Convert: 变换键
    NonConvert: 无变换键
    KanaMode: 假名键
    Lang1: 语言键 1
    Lang2: 语言键 2
    AudioVolumeUp: 音量 +
    AudioVolumeDown: 音量 −
    AudioVolumeMute: 静音键
    MediaPlayPause: 播放键
    MediaStop: 停止键
    MediaTrackNext: 下一曲
    MediaTrackPrevious: 上一曲
    View: 视图键
    Menu: 菜单键
    Share: 分享键
    Options: 选项键
    Mouse0: 鼠标左键
    Mouse1: 鼠标中键
    Mouse2: 鼠标右键
  otherKey: 按键 {{code}}
  numpad: 小键盘 {{key}}
  otherMouse: 鼠标键 {{number}}
  otherPad: 按钮 {{number}}
  stick: 摇杆
  shiftClash:
    warning: 在 Firefox 中，按住 Shift 再点鼠标右键总会打开浏览器菜单，而你的按键设置同时用到了这两个键。
    move: 将“{{button}}”改到 {{key}}
    keep: 保持不变
  bindings:
    action: 动作
    empty: 无
    waiting: 请按键…
    slot: "{{button}}，{{scheme}}：{{key}}"
    idle: 选择一格即可更改。左摇杆移动，鼠标或右摇杆瞄准。Esc 始终用于暂停。
    ask:
      keyboard: 请按下用于“{{button}}”的按键，或用鼠标点击此格。Delete 清空，Esc 取消。
      gamepad: 请按下用于“{{button}}”的手柄按钮。Delete 清空，Esc 取消。
    bound: “{{button}}”已设为 {{key}}。
    swapped: "{{key}} 已被占用，“{{button}}”改用此格原来的按键。"
    taken: "{{key}} 已从“{{button}}”移除。"
    needed: "{{key}} 是“{{button}}”唯一的按键，请先更改它。"
    reserved: 无法使用该按键，请换一个。
    last: “{{button}}”至少需要一个按键。
    reset: 恢复默认
    wasReset: 按键已恢复默认。
  calibration:
    intro: 明明按准了，却总是偏早或偏晚？无线耳机和电视都会带来延迟，可以在这里测量。
    start:
      audio: 测试声音
      visual: 测试画面
    offset:
      audio: 声音偏移
      visual: 画面偏移
    lead:
      audio: 先听节拍声…
      visual: 先看标记相遇…
    tap:
      audio: 跟着每一声按下
      visual: 在标记相遇时按下
    how: 任意按键、按钮或点击均可。
    cancel: 取消
    ms: "{{ms, signed}} 毫秒"
    measured:
      audio: 声音偏移已设为 {{offset}}。
      visual: 画面偏移已设为 {{offset}}。
    rejected:
      unsteady: 节奏不够稳定，设置未更改。放松一下，再试一次。
      tooFew: 按下的次数太少，设置未更改。
      tooFar: 按键都落在两拍之间，设置未更改。请重试，或改用有线音频。
    early: 偏早
    late: 偏晚

codex:
  loading: 正在读取规则
  topics:
    hero: 角色
    weapon: 武器
    beat: 节拍
    time: 时间
    together: 并肩作战
    attributes: 属性
    abilities: 能力
    bestiary: 敌人
    attacks: 招式
  about:
    beat: 每次按键都按最近的一拍判定。同一拍再按一次就是失误，所以乱按必败。
    time: 港口不是处在过去，就是处在未来。在时间锚到达的那一拍定锚，时代不变；放过它，时代就会翻转。连按定锚会清空律动。
    together: 最多四人共用一个节拍。任何一人都能替全队定锚。
    attributes: 回合之间可用金币升级。倍率决定一项属性的升级能带来多少提升。
    attributes_expedition: 每场战斗后可用碎片升级。倍率决定一项属性的升级能带来多少提升。
    abilities: 每回合结束后随机出售几种。联动把一项转化为另一项。百分比伤害以你的攻击力为准。
    abilities_expedition: 每场战斗后随机出售几种。联动把一项转化为另一项。百分比伤害以你的攻击力为准。
    attacks: 同一招式无论由谁使出，外观和解法都不变。百分比伤害以使用者的攻击力为准。
    bestiary: 它们各自按固定的顺序使出通用招式。
  health: 生命
  speed: 速度
  energy: 能量
  damage: 伤害
  reach: 范围
  move: 招式
  minion: 爪牙
  traits:
    takes:
      name: 承伤
      note: 你的伤害实际生效的比例。
    tempo:
      name: 节奏
      note: 两次攻击之间的拍数。
  grade: 判定
  window: 区间
  power: 威力
  within: ±{{ms}} 毫秒
  otherwise: 其余
  tempo: 每分钟拍数
  groove: 律动上限
  grooveBonus: 律动增伤
  grooveNotes:
    perfect: 律动加一。
    good: 律动加一。
    miss: 律动清零，连击重新开始。
  anchorEvery: 时间锚间隔拍数
  anchorWarning: 预告拍数
  deals: 造成伤害
  takes: 承受伤害
  attacksEvery: 攻击间隔拍数
  strengthNotes:
    strong: 身披重甲，燃着火焰。会打断你的动作。
    weak: 外壳碎裂。不会打断你的动作。
  revive: 救援
  reviveNote: 在倒下的队友身旁站 {{beats}} 拍，队友会带着 {{hp}} 的生命起身。
  unison: 合击
  tiredDash: 疲惫冲刺
  tiredDashNote: 冷却一结束就冲刺、又没有闪过任何攻击，这次冷却会延长到 {{beats}} 拍。
  unisonNote: 同一拍内两次完美命中同一敌人，额外造成 {{damage}} 点伤害。
  growth:
    base: 基础
    perUpgrade: 每次升级
    price: 价格
    kind: 类别
    firstPrice: 首次升级
    priceRise: 此后每次
    highest: 倍率上限
    offers: 出售数量
    rerollPrice: 刷新价格
  magazine: 弹匣
  unitDamage: 1× 的伤害
  milliseconds: "{{ms}} 毫秒"
  hpPerHero: 每名队友增加的敌人生命
  lookAndAnswer: "{{look}}{{answer}}"
  attack: 攻击力
  attackInterval: 攻击间隔拍数（强 / 弱）
  addedRest: 每次歇息额外拍数
  stages: 阶段
  warning: 预警
  beats_other: "{{count}} 拍"

lab:
  title: 平衡实验室
  language: 语言
  token: 管理员令牌
  tokenNote: 若未设置 ADMIN_TOKEN，服务器会在启动时打印它。
  enter: 进入
  error:
    unreachable: 服务器没有响应。
    wrongToken: 这不是本服务器的管理员令牌。
    queueFull: 队列已满。请等待某个任务结束，或取消一个。
    refused: 服务器拒绝了请求：
  experiment: 由谁来玩
  mode: 模式
  difficulty: 难度
  bots: 机器人
  restriction: 限制
  restrictions:
    none: 无
    masher: 乱按
    offbeat: 不踩节拍
    phase-blind: 无视时代
    no-anchor: 从不定锚
    call-deaf: 不听鼓点
    tempo-blind: 不跟随变速
    gun-only: 只用枪
    no-dash: 从不冲刺
    no-links: 不买联动
    attack-only: 只买攻击
    survival-only: 只买生存
    speed-only: 只买速度
    guard-blind: 无视格挡
    link-blind: 无视敌人的连结
    break-blind: 只破坏挡路的东西
    era-blind: 无视地形的时代
  party: 英雄人数
  latency: 延迟（毫秒）
  runs: 每组局数
  seed: 起始种子
  abilities: 同时强制与禁用能力
  rules: 规则
  rulesNote: 显示{{difficulty}}难度的数值。填入的数值适用于所选的每个难度；*0.8、+=10 这样的相对改动则作用于各难度自己的数值。
  badRule: 请输入 {{min}} 到 {{max}} 之间的数，或结果在此范围内的相对改动（如 *0.8）。
  badWholeRule: 请输入 {{min}} 到 {{max}} 之间的整数，或结果在此范围内的相对改动（如 *0.8）。
  search: 查找规则
  noMatch: 没有匹配的规则。
  units:
    px: 像素
    px/s: 像素/秒
    ms: 毫秒
    beats: 拍
    HP: 生命
    attack: 攻击力
    ×: 倍
    share: 比例
    count: 数量
    gold: 金币
    rate: 速率
  range: "{{min}} 至 {{max}}"
  sweep: 扫描
  low: 从
  high: 到
  steps: 取值个数
  changes: 改动内容
  noChanges: 还没有改动。修改一条规则，即可在相同种子下与现行规则比较；也可以扫描一条规则。
  undo: 撤销
  saveTuning: 保存为调参文件
  start: 开始
  total: "{{runs}} 局"
  totalAndRetests: "{{runs}} 局，另有至多 {{retests}} 局用于复测能力"
  limits:
    runs: 一个任务最多 {{most}} 局。
    setups: 一个任务的组数乘以规则套数，最多为 {{most}}。
    sweeps: 一个网格最多扫描 {{most}} 条规则。
    comparisons: 一个任务最多 {{most}} 组对比。
    oneKind: 一个任务不能同时包含扫描和对比，请撤销其中一种。
  gridHint: 再扫描一条规则，即可组成网格。
  keep: 再加一组对比
  comparison: 对比 {{number}}
  edit: 编辑
  jobs: 任务
  unchanged: 现行规则
  workerVersion: 已拒绝：工作进程的版本不同。请升级后重新运行
  status:
    queued: 排队中
    running: 进行中
    done: 已完成
    cancelled: 已取消
    failed: 失败
  cancel: 取消
  report: 报告
  reportNote: 点击种子，即可观看那一局。
  saveReport: 保存报告
  players:
    title: 本服务器的玩家
    start: 拟合玩家
    status:
      none: 根据这里的真人对局拟合出一个玩家模型，并将他们的胜率与机器人对比。
      running: 正在拟合，并让机器人对局，可能需要几分钟。
      done: 依据截至 {{time}} 保存的对局。所有区间均为 95% 置信区间。
      failed: "{{time}} 开始的拟合没有完成。若服务器未曾停止，原因见其日志。请重试。"
    noRuns: 还没有人在这台服务器上完成过对局。
    noFit: 已保存的录像中没有真人的按键，无法拟合玩家模型。
    persona: 拟合出的玩家模型
    save: 保存玩家模型文件
    fitted: 录像 {{recordings}} 份，共 {{minutes}} 分钟，延迟 {{latency}} 毫秒。最接近的模型：{{persona}}。
    fewRecordings: 录像太少，结果可能只代表一位玩家或一天的状态。
    unknown: 未知
    unknownNote: 录像无法判断的特征沿用该模型的数值。
    samples: 样本数：{{samples}}
    traits:
      biasMs: 时机偏差（毫秒）
      deviationMs: 时机标准差（毫秒）
      reactionMs: 反应时间（毫秒）
      aimError: 瞄准误差（像素）
      lapses: 走神（比例）
      judgement: 判断力（比例）
    winRates: 胜率
    counted: 最近 {{runs}} 局中计入 {{counted}} 局。
    unlike: 其余对局规则不同、有机器人参与、被中断，或属于很少有人玩的榜单。
    party: "{{party}} 人小队"
    people: 玩家
    fittedBot: 拟合模型
    abandoned: 中途退出 {{runs}} 局，按未获胜计。
    fewRuns: 局数太少，不足以下结论。
  saveRows: 将各局保存为 {{format}}
  noRows: 这个任务没有逐局数据。重新运行即可得到每局一行的数据。

report:
  title: 平衡报告
  facts: 机器人共进行 {{runs}} 局，种子从 {{seed}} 起，{{party}}，延迟 {{latencyMs}} 毫秒。所有区间均为 95% 置信区间。
  solo: 单人
  party: "{{size}} 人小队"
  interrupted: 已提前停止：以下是目前的结果。
  faults: 有 {{runs}} 局因机器人自身出错而结束，计为失败。第一局的种子是 {{seed}}：
  own: 当前规则
  noChanges: 两份调参得到的规则相同。
  tuned: 已有的调整：
  winRate: 胜率
  winRateNote: 获胜局数的占比及其区间。
  difference: 改动的效果
  differenceNote: 相同种子下胜率变化的百分点。灰色表示没有明确的效果。
  sweep: 胜率随 {{path}} 的变化
  sweepNote: 色带为区间，圆环标出当前数值。
  gridNote: 每格标出胜率；若与当前规则相比有明确的变化，下方再标出变化的百分点。
  gridOwn: 方框标出当前数值。
  figures: 数据
  figureHeadings:
    cell: 组合
    runs: 局数
    won: 胜率
    timeouts: 超时
    seconds: 秒数
    hpLost: 损失生命
    change: 变化（百分点）
  endings: 对局在何处结束
  endingsNote: 在各个目标处结束的对局占比。
  won: 获胜
  round: 第 {{round}} 回合
  deaths: 各回合的阵亡
  deathsNote: 在各回合结束的对局占全部对局的比例，以及局数。
  attributes: 属性随时间的变化
  attributesNote: 到达该回合的对局在回合开始时的平均值，不含能力加成。
  attribute:
    damage: 伤害（倍）
    fireRate: 射速（每轮发数）
    maxHp: 最大生命
    regeneration: 再生（生命/秒）
    speed: 速度（像素/秒）
  abilities: 能力
  abilitiesNote: 只有活得久的英雄才有后期的选取，所以选取后的胜率会偏高。
  effectsNote: 效果则没有这种偏差：另外进行 {{runs}} 局（胜率 {{rate}}），每局随机强制几项能力、禁用若干项，效果即胜率变化的百分点。灰色表示没有明确的效果。区间已计入每列全部 {{abilities}} 项比较。最大的几个数字多半来自运气，请以上方的排名为准。
  noEffects: 未测量强制选取与禁用的效果。
  ranking:
    title: 哪项能力过强，哪项是陷阱？
    note: 强制英雄购买后胜率变化的百分点，从强到弱排列。估计值已向零收缩，以排除运气的影响。只有用全新种子进行的复测才会给出结论。
    answer:
      tooStrong: 过强：
      trap: 陷阱：
      undecided: 尚无定论：
    none: 未确认任何一项
    notRetested: 没有进行复测，因此这里的数字都未经确认。
    screenLimit: "{{runs}} 局的初筛可能漏掉小于约 {{points}} 个百分点的效果。"
    noRoom: 这些机器人的胜率为 {{rate}}，效果几乎没有显现的余地。请换一种机器人或难度。
    method: 复测从种子 {{seed}} 起，每个种子各进行两局：一局在第 1 回合后购买该能力，一局不强制，直到得出结论或用完 {{most}} 个种子。过强指确定提高 {{extreme}} 个百分点以上，陷阱指确定降低 {{extreme}} 个百分点以上，合理指确定在 {{fair}} 个百分点以内。有任何结论出错的概率不超过 5%。
    headings:
      ability: 能力
      estimate: 估计值
      verdict: 结论
      retest: 复测
    verdict:
      tooStrong: 过强
      trap: 陷阱
      fair: 合理
      undecided: 尚无定论
      untested: 仅初筛
    seeds: "{{runs}} 个种子"
    others: 其余 {{abilities}} 项，仅经初筛
  kills:
    title: 玩家死于什么？
    note: 击倒最后一名英雄的一击，占以阵亡告终的对局的比例。
    none: 没有对局以阵亡告终。
    hazard: 机关
    enemy: "{{kind}}（{{traits}}）"
    separator: 、
    headings:
      blow: 致命一击
      share: 占比
      runs: 局数
      place: 最常发生于
      seed: 种子
    rarer: 其余 {{blows}} 种较少见的致命一击
    places: 生命损失在哪里
    placesNote: 到达该处的对局中每名英雄损失的生命，以及在该处落败的局数。展开可以看到是哪些敌人、哪些招式造成的。
    round: 第 {{round}} 回合
    stage: "{{room}}，阶段 {{stage}}"
    hp: "{{hp}} 生命"
    lost: "{{reached}} 局中落败 {{losses}} 局"
    byEnemy: 按敌人
    byMove: 按招式
  pickHeadings:
    group: 类别
    ability: 能力
    picked: 选取率
    afterRound: 平均回合
    wonWhenPicked: 选取后的胜率
  effectHeadings:
    forced: 强制选取的效果
    banned: 禁用的效果
  groups:
    dimensionLinks: 维度联动
    attributeLinks: 属性联动
    attack: 攻击
    survival: 生存
    speed: 速度
    rhythm: 节奏与时间
    economy: 经济
  route:
    curve: 沿途的难度
    curveNote: 英雄在每场战斗中损失的生命占最大生命的比例及其区间。小点是单个房间，支线不在连线上。只有活下来的英雄才会遇到后面的战斗，落败的战斗会提前结束。
    endings: 对局在何处结束
    endingsNote: 在各场战斗中结束的对局占全部对局的比例。
    kind:
      minion: 房间
      elite: 精英
      event: 事件
      scenery: 风景
      boss: 首领
    branch: 支线
    hitRates: 各攻击的命中率
    hitRatesNote: 每一波弹幕、每枚追踪弹或每次有预警的攻击命中英雄的次数。
    hitHeadings:
      attack: 攻击
      made: 发动
      hits: 命中
      hitRate: 命中率
    shots: 每秒需要躲避的攻击
    shotsNote: 若英雄停在攻击发动时的位置，就会被命中的子弹与攻击。
    openings: 一次躲避后可进攻的次数
    openingsNote: 从这样的攻击到达的一拍到下一次之间，有敌人可打的拍数。
    maps: 英雄在哪里被击中
    mapsNote: 圆点越大，每次到访被击中的次数越多，所有房间比例相同。灰色是掩体，方框是格栅，圆环是入口。
    mapFacts: "{{visits}} 次到访 · 最大生命的 {{toll}} · 每秒 {{shots}} 发 · 进攻 {{attacks}} 次"
  hp: 生命随时间的变化
  hpNote: 中位数及中间 80% 的对局。已结束的对局保持最后的数值。
  damage: 伤害来源
  damageNote: 每名英雄每局损失的生命，按敌人的招式划分。
  noDamage: 没有受到伤害。
  timing: 时机误差
  timingNote: 左侧偏早，右侧偏晚。
  grades: 完美 {{perfect}}，良好 {{good}}，失误 {{miss}}。
  seeds: 值得观看的种子
  sweepSeeds: 各扫描值的种子
  seedHeadings:
    run: 对局
    seed: 种子
    result: 结果
    command: 重现命令
  worst: 最差
  median: 居中
  best: 最佳
  before: 胜负逆转：改动前
  after: 胜负逆转：改动后
  outcome:
    won: "{{seconds}} 秒获胜"
    lost: "{{seconds}} 秒后败于 {{goal}}"
    timeout: 在 {{goal}} 超时
  watch: 观看种子 {{seed}}
  footer: 机器人模拟人的失误，但未用真实玩家校准。在源码目录中，请把 anchor-game 换成：

rules:
  beat:
    perfectMs: 离节拍这么近的按键算完美
    goodMs: 离节拍这么近的按键算良好。敌人的攻击在此区间结束时命中
    power:
      perfect: 完美按键的伤害
      good: 良好按键的伤害
      miss: 失误的伤害
  groove:
    max: 律动上限。每次踩准节拍加一
    bonus: 律动全满时的额外伤害
    idleBeats: 停手这么久后，律动每拍减一
  anchor:
    everyBeats: 周期性时间锚的间隔
    warningBeats: 周期性时间锚的预告时长
    energy: 定锚获得的能量
    restBeats: 按下定锚后，这么多拍之内再按会清空律动并重置连击
  strength:
    strong:
      dealt: 强势敌人造成的伤害
      taken: 强势敌人承受的伤害
      everyBeats: 强势爪牙的攻击间隔
    weak:
      dealt: 弱势敌人造成的伤害
      taken: 弱势敌人承受的伤害
      everyBeats: 弱势爪牙的攻击间隔
  threat:
    damage: 英雄受到的伤害，在各攻击自身的数值之上再乘
    hp: 所有敌人的生命，在各自的数值之上再乘
  coop:
    hpPerHero: 每多一名英雄，敌人增加的生命
    numbersPerHero: 其中以更多敌人、而非更多生命体现的部分
    bossBlowPerHero: 每多一名英雄，首领近身攻击增加的伤害
    reviveBeats: 救起队友需要在旁站立的时间
    reviveRange: 救援时需要站得多近
    reviveHp: 被救起时的生命
    graceMs: 被救起或中途加入后的无敌时间
    woundBeats: 英雄离开后多久之内，新加入者沿用其生命比例
    unison: 合击的额外伤害，相对于英雄的攻击力
  campaign:
    fallDamage: 掉进深坑受到的伤害
    linkSlackBeats: 相连的敌人倒下后，超过一小节还会多躺多久
    riseHp: 相连的敌人重新站起时的生命，相对于生命上限
    checkpointHeal: 检查点恢复的生命，相对于生命上限
  camera:
    width: 缩放前的视野宽度
    height: 缩放前的视野高度
    zoom: 跟随镜头的缩放
  growth:
    perUpgrade:
      damage: 每次升级增加的伤害
      fireRate: 每次升级增加的每轮发数
      maxHp: 每次升级增加的最大生命
      regeneration: 每次升级增加的每秒回复
      speed: 每次升级增加的速度
    topSpeed: 无论怎样构筑，英雄奔跑的最高速度
    upgradePrice: 一项属性首次升级的价格
    upgradePriceRise: 同一属性每升级一次，价格增加多少
    offers: 每次提供的能力数
    abilityPriceRise: 每拥有一项能力，能力的价格增加多少
    rerollPrice: 每个升级阶段首次刷新的价格
    rerollPriceRise: 同一阶段每刷新一次，价格增加多少
    multiplierMax: 倍率的上限。倍率以四分之一为一档，总和为 5
    reallocationPrice: 重新分配的价格，乘以各倍率与 1 之差的平方和
    finds: 为 0 时不会出现可拾取的武器
    readyBeats: 一名玩家准备后，其他人还剩多少时间
    longestStepBars: 即使无人准备，升级阶段也会在这么多小节后结束
  abilities:
    any:
      price: 价格
      weight: 出现的频率。0 表示禁用
      forced: 大于 0 时，英雄必须在这一回合之后买下它，即使负债
  hero:
    hp: 英雄的生命值
    attack: 基础攻击力
    speed: 奔跑速度
    radius: 身体半宽，用于子弹判定
    height: 身高
    maxEnergy: 能量上限
    hitstunMs: 被打断后的硬直，总是短于半拍
    hitGraceMs: 受击后多久之内不会再次受击
    strike:
      first: 连击第一段，相对于英雄的攻击力
      second: 连击第二段
      third: 连击第三段
      reach: 攻击向前的范围
      rootMs: 攻击或重击后不能移动的时间，其间的失误不会出招
      chainMs: 停顿超过这么久，连击重新开始
      energy: 踩准节拍命中获得的能量
    slam:
      cost: 重击消耗的能量
      damage: 重击的伤害，相对于英雄的攻击力
      reach: 重击的半径
    dash:
      distance: 冲刺距离
      ms: 冲刺时长，全程无敌
      cooldownBeats: 冲刺的间隔，按最近的一拍计算
      tiredBeats: 冷却一结束就冲刺、又没有闪过任何攻击时，额外增加的冷却
      recoveryMs: 冲刺后不能射击的时间
    jump:
      height: 跳跃高度
      ms: 滞空时间
      recoveryMs: 落地后不能再跳的时间
    gun:
      shots: 每次连射的子弹数
      gapMs: 连射中子弹的间隔
      damage: 单发伤害，相对于英雄的攻击力
      heldPower: 按住不放时连射的威力
      speed: 子弹速度
      range: 子弹射程
      magazine: 弹匣容量
      restMs: 停火这么久后开始回弹
      refillMs: 回复一发所需的时间
      overheatBeats: 打空后过热的时长
      reloadBeats: 过热的第几拍可以完美装填
      jamBeats: 按错时增加的等待，同时失去完美装填
      assistRadius: 瞄准辅助把敌人的判定框扩大多少
      assistSpread: 准星散布的一半：每前进一像素的侧偏
