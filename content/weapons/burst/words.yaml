en:
  name: Burst gun
  line: A short burst on every beat.
  about: Overheats after {{magazine}} shots. The marked beat reloads at once.
zh:
  name: 连发枪
  line: 每一拍一次短连发。
  about: 射出 {{magazine}} 发后过热。在标记的一拍可立即装填。
