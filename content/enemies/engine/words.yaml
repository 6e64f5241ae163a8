en:
  name: Engine
  about: A boiler in the Past, and by the Future an armoured gun. Break it while it is a boiler.
zh:
  name: 机炉
  about: 在过去是一台锅炉，到未来就成了装甲炮。趁它还是锅炉时砸毁它。
