id: pairLesson
view: side
practice: true
setting: quay
music: calm
tempo: { bpm: 120, beatsPerBar: 4 }

terrain: { left: 1487, right: 2607, top: 560, bottom: 560 }
entrance: { x: 1787 }

stages:
  - goal: rifle
    refillsAmmo: true
    actions:
      - { do: phase, phase: past }
      - { do: spawnAhead, enemy: ranged, distance: 400, replace: true, role: target }
    until: { type: hits, count: 4, move: shoot, onBeat: true }

  - goal: blade
    actions:
      - { do: phase, phase: future }
      - { do: spawnAhead, enemy: melee, distance: 180, replace: true, role: target }
    until: { type: hits, count: 6, move: shoot, onBeat: true }

  - goal: spar
    anchors: true
    actions:
      - { do: phase, phase: future }
      - { do: spawnAhead, enemy: melee, distance: 260, replace: true }
      - { do: spawnAhead, enemy: ranged, distance: 400 }
    until: { type: kills, count: 2 }

words:
  en:
    name: "Lesson: Rifle and blade"
    goals:
      rifle:
        title: The rifle
        task: In the Past, fire from afar with [shoot]
        why: It reaches the ranged enemies, which are weak in this era.
      blade:
        title: The blade
        task: In the Future, get close and cut with [shoot]
        why: It spends nothing, and you can cut as you run. Only a Miss does not cut.
      spar:
        title: For real
        task: Defeat both, each while it is weak
        why: Hold the anchor to keep the weapon that you have.
  zh:
    name: 课程：枪与刃
    goals:
      rifle:
        title: 步枪
        task: 在过去，按 [shoot] 从远处射击
        why: 它够得着远程敌人，而它们此时正处于弱势。
      blade:
        title: 利刃
        task: 在未来，靠近它，按 [shoot] 挥砍
        why: 它不耗弹药，还能边跑边砍，只是失误时挥不出去。
      spar:
        title: 实战
        task: 趁它们各自弱势时，击败两个敌人
        why: 定住时间锚，手里的武器就不会变。
