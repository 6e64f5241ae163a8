en:
  name: Moon Moth
  about: "Drifts over pits and cover, and pins you in place with Eclipses."
zh:
  name: 月蛾
  about: 飘过深坑和掩体，用月蚀把你钉在原地。
  rules:
    enemies.moth: { altitude: 飞行高度。近战攻击够得着 }
