en:
  name: Shield-bearer
  role: Guarded
  about: Its shield blocks everything, except on the bar's last beat. One that is posted on a bridge never leaves it.
  moves:
    bash:
      name: Bash
      answer: Dash on the third beat, and strike its back on the fourth.
zh:
  name: 盾卫
  role: 格挡
  about: 它的盾能挡下一切，只在每小节最后一拍放下。守桥的盾卫绝不离桥。
  moves:
    bash:
      name: 盾击
      answer: 第三拍冲刺，第四拍攻击它的背后。
  rules:
    enemies.bearer:
      hp: 生命值（单人时）
      attack: 基础攻击力
      speed: 行走速度
      radius: 身体半宽，用于子弹判定
      height: 身高
      knockback: 强势一击的击退距离
      alertRange: 英雄进入此距离即开始追击
      stopDistance: 追到离目标这么远时停下
      reach: 盾击向前的范围
