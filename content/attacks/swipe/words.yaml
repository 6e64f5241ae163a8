en:
  name: Swipe
  answer: Back off, or dash as it falls.
  look: A hound's raised paw.
  hint:
    task: Back off, or press [dash] as it falls
    why: A hound swipes up close, then lies open.
zh:
  name: 挥爪
  answer: 退开，或在落下时冲刺。
  look: 猎犬抬起前爪。
  hint:
    task: 退开，或在落下时按 [dash]
    why: 猎犬近身时会挥爪，随后露出破绽。
  rules:
    attacks.swipe:
      damage: 伤害，相对于发动者的攻击力
      halfWidth: 向两侧的范围
      windUpBeats: 落点提前标出多久
      reach: 向前的范围
