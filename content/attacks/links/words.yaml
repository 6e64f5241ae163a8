en:
  name: Links
  answer: Leave the chain, or step into a link that has struck.
  look: A chain of circles that strike by turns.
  hint:
    task: Leave the chain, or step into a link that has struck
    why: Every other link strikes, and then those between.
zh:
  name: 链环
  answer: 离开铁链，或踏进刚落下的链环。
  look: 一串轮流落下的圆环。
  hint:
    task: 离开铁链，或踏进刚落下的链环
    why: 先是隔一个落下，再轮到中间的那些。
  rules:
    attacks.links: { radius: 链环的半径, links: 每条铁链的链环数 }
