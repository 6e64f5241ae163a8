library: studies
setting: study
map: |
  .......S......
  ............D.
  ...A......A...
  ..............
  .E..........D.
  ..............
  ::.....A......
  ::..........D.
  ..............
boons: [whet, quicken, mend]
words:
  en:
    name: Lens Works
    tale: "She ground this lens to watch one ship. It cracked from being looked through."
    choices:
      whet:
        act: Take a shard of it
        outcome: "Through it you see a deck, and a girl at the rail, waving."
      quicken:
        act: Oil the grinder
        outcome: "Her notes are in the drip tray: the tables can be run backward."
      mend:
        act: Wash in the trough
        outcome: "The water is salt. She never went down for fresh."
  zh:
    name: 磨镜坊
    tale: "她磨这面镜片，只为望着一艘船。望得太久，镜片裂了。"
    choices:
      whet:
        act: 拾起一块碎镜
        outcome: "透过它能看见甲板，栏杆边有个姑娘在挥手。"
      quicken:
        act: 给磨床上油
        outcome: "油盘里压着她的笔记：潮汐表可以倒着推。"
      mend:
        act: 在水槽里洗把脸
        outcome: "水是咸的。她从没下山打过淡水。"
