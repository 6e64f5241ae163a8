en:
  about: Overheats after {{magazine}} shots. The marked beat reloads at once.
zh:
  about: 射出 {{magazine}} 发后过热。在标记的一拍可立即装填。
  rules:
    hero.gun:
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
