library: scenery
setting: bridge
vista: 60
map: |
  ................
  ..............D.
  .E.....A......D.
  ..............D.
  ................
boons: [mend]
words:
  en: { name: Lantern Bridge }
  zh: { name: 灯笼桥 }
