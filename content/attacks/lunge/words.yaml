en:
  name: Lunge
  answer: Dash on the beat as it comes.
  look: A crouch, then a rush.
  hint:
    task: Press [dash] on the beat as it rushes
    why: It crouches first, and is too wide to outrun.
zh:
  name: 猛扑
  answer: 扑来的那一拍冲刺。
  look: 先伏身，再冲来。
  hint:
    task: 它扑来的那一拍，按 [dash]
    why: 它会先伏身。范围太宽，跑是跑不掉的。
  rules:
    attacks.lunge:
      damage: 伤害，相对于发动者的攻击力
      halfWidth: 向两侧的范围
      windUpBeats: 落点提前标出多久
      reach: 突进的最远距离
