en:
  name: Stars
  answer: Watch where they settle.
  look: Shots that stop, and hang in the air.
  hint:
    task: Watch where they settle
    why: They stay for two bars, and hurt all the while.
zh:
  name: 繁星
  answer: 留意它们停在哪里。
  look: 飞到半途停下、悬在空中的子弹。
  hint:
    task: 留意它们停在哪里
    why: 它们会停留两小节，碰到就会受伤。
  rules:
    attacks.stars: { spacing: 每一波比上一波多飞多远, beats: 停留多久 }
