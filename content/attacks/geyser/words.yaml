en:
  name: Geyser
  answer: Keep off the grates, or jump.
  look: A grate that erupts once a bar.
  hint:
    task: Keep off the grates, or jump with [jump]
    why: They erupt once a bar during a fight.
zh:
  name: 喷泉
  answer: 避开格栅，或者跳起。
  look: 每小节喷发一次的格栅。
  hint:
    task: 避开格栅，或按 [jump] 跳起
    why: 战斗中，格栅每小节喷发一次。
  rules:
    attacks.geyser:
      damage: 对格栅上英雄的伤害
      height: 高度：可以跳过
      windUpBeats: 落点提前标出多久
