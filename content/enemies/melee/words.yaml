en:
  name: Breaker
  role: Melee
  about: Patrols until it sees you, then closes in. It roots itself for a beat before each swing.
  breather:
    name: Breather
    note: After {{blows}} blows it rests for {{beats}} beats.
  moves:
    swing:
      name: Swing
      answer: Dash on the beat as its warning fills.
zh:
  name: 破浪者
  role: 近战
  about: 来回巡逻，一看见你就逼近。每次挥击前会站定蓄力一拍。
  breather:
    name: 喘息
    note: 连击 {{blows}} 次后休息 {{beats}} 拍。
  moves:
    swing:
      name: 挥击
      answer: 预警填满的那一拍冲刺。
  rules:
    enemies.melee:
      hp: 生命值（单人时）
      attack: 基础攻击力
      speed: 行走速度
      radius: 身体半宽，用于子弹判定
      height: 身高
      past: 在过去的伤害系数
      future: 在未来的伤害系数
      knockback: 强势一击的击退距离
      alertRange: 英雄进入此距离即开始追击
      giveUp: 超出警戒距离的这么多倍即放弃
      attackRange: 目标在此距离以内（含）即开始蓄力
      stopDistance: 追到离目标这么远时停下
      hitbox: 攻击向前的范围
      hitboxHalfWidth: 攻击向两侧的范围
      patrolRadius: 向两侧巡逻的距离
      patrolSpeed: 巡逻速度，相对于行走速度
      blowsInARow: 喘息前连续攻击的次数
      breatherBeats: 喘息的时长
