library: bridge
setting: bridge
vista: 60
map: |
  ..........S.....
  ..............D.
  .E.....A......D.
  ..............D.
  ................
boons: [mend]
words:
  en:
    name: Lantern Bridge
    tale: "The gauge has stood at the flood for forty years. The town drowned by inches, waiting for the ebb."
    choices:
      mend:
        act: Drink from the spring
        outcome: "In the water you see the moon. It has not moved since you came."
  zh:
    name: 灯笼桥
    tale: "水尺停在满潮线上已经四十年。小城等着退潮，一寸一寸地沉了下去。"
    choices:
      mend:
        act: 饮一口泉水
        outcome: "水里映着月亮。从你进城起，它就没挪动过。"
