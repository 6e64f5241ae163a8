en:
  name: Spill
  answer: Keep off the channel, or jump.
  look: A channel of molten iron that runs over.
  hint:
    task: Keep off the channel, or jump with [jump]
    why: It runs over on the same beats of every bar.
zh:
  name: 铁水
  answer: 避开沟槽，或者跳起。
  look: 定时漫出铁水的沟槽。
  hint:
    task: 避开沟槽，或按 [jump] 跳起
    why: 它在每小节固定的拍子上漫出。
