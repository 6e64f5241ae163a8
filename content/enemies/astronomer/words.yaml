en:
  name: Astronomer
  about: "An elite: she hangs Stars, and drives you into them with Lunges, Comets and Seekers."
zh:
  name: 观星者
  about: 精英：先布下繁星，再用猛扑、彗星和追踪弹把你逼进去。
