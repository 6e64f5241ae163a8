en:
  name: Angler
  about: It bites, and swims on through you to the other side. When it is strong, its tail follows.
  moves:
    bite:
      name: Bite
      answer: Its jaws open for two beats. Dash through on the second, and turn round.
    thrash:
      name: Thrash
      answer: "It runs along the ground both ways: jump it."
zh:
  name: 鮟鱇
  about: 咬上一口，再穿过你游到另一侧。处于强势时还会甩尾。
  moves:
    bite:
      name: 噬咬
      answer: 它张嘴两拍。在第二拍冲刺穿过，然后转身。
    thrash:
      name: 甩尾
      answer: 贴着地面向两侧扫来：跳起来。
  rules:
    enemies.angler:
      hp: 生命值（单人时）
      attack: 基础攻击力
      speed: 游动速度
      radius: 身体半宽
      height: 身高
      knockback: 打断时把英雄击退多远
      alertRange: 英雄进入此距离后它会游过来
      biteReach: 噬咬的范围
      thrashReach: 甩尾沿地面向两侧的范围
