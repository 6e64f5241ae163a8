import type { GoalId } from "../../shared/protocol/names.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { bilingual } from "./bilingual.ts";
import { prompt, type Prompt } from "./prompt.ts";

interface Goals {
  /** A lesson's instruction or a stage's hint: what to do, and why. */
  advice: (rules: Rules) => Record<GoalId, { title: string; task: Prompt; why: string }>;
  lesson: (number: number, of: number) => string;
  move: string;
  progress: string;
  done: string;
  down: string;
}

export const goals = bilingual<Goals>(
  {
    advice: ({ hero, anchor }) => ({
      move: { title: "Move", task: prompt`Run along the quay with ${"move"}`, why: "Listen: the city keeps a beat." },
      jump: { title: "Jump", task: prompt`Jump with ${"jump"}`, why: "A jump clears low shots, and needs no timing." },
      strike: {
        title: "Strike",
        task: prompt`Get close and press ${"strike"} on the beat`,
        why: "Press once as the ring at your feet closes. Mashing is weak.",
      },
      dash: {
        title: "Dash",
        task: prompt`Press ${"dash"} on the beat as its blow falls`,
        why: "Stand near and watch the warning fill. Nothing can hit you in a dash.",
      },
      hitStrong: {
        title: "Strong",
        task: prompt`Strike it with ${"strike"} and see how little it hurts`,
        why: "In the Past, melee enemies are plated and strong.",
      },
      loseAnchor: {
        title: "Let time slip",
        task: prompt`Press nothing, and let the anchor pass`,
        why: "Watch it come along the beat track. A lost anchor flips the era.",
      },
      hitWeak: {
        title: "Weak",
        task: prompt`Now strike it again with ${"strike"}`,
        why: "In the Future, melee enemies crack open. Ranged ones are the reverse.",
      },
      holdAnchor: {
        title: "Hold time",
        task: prompt`Press ${"anchor"} on the beat when the anchor arrives`,
        why: `The era stays as it is, and you gain ${anchor.energy} energy.`,
      },
      slam: {
        title: "Slam",
        task: prompt`Build energy with ${"strike"}, then Slam with ${"slam"}`,
        why: `On-beat hits earn energy. A Slam spends ${hero.slam.cost} and hits all round.`,
      },
      shoot: {
        title: "Shoot",
        task: prompt`Fire at it with ${"shoot"} on the beat`,
        why: "The gun is a side arm, for what you cannot reach.",
      },
      reload: {
        title: "Perfect reload",
        task: prompt`Empty the gun, then press ${"shoot"} on the marked beat`,
        why: "Stop firing when it overheats: a wrong press lengthens the wait.",
      },
      spar: {
        title: "All together",
        task: prompt`Defeat both, each while it is weak`,
        why: "Build energy on the strong, and spend it on the weak.",
      },
      firstMinion: {
        title: "Head right",
        task: prompt`Move with ${"move"}. On the beat, strike with ${"strike"} and dash with ${"dash"}`,
        why: "Melee enemies are weak in the Future. Let an anchor slip to get there.",
      },
      rangedMinion: {
        title: "A shooter",
        task: prompt`Jump its bolts with ${"jump"} and close in`,
        why: "Ranged enemies are weak in the Past.",
      },
      reinforcements: {
        title: "Both sides",
        task: prompt`Hold the era with ${"anchor"}, Slam the weak with ${"slam"}`,
        why: "Clear one kind, then let time flip for the other.",
      },
      gate: { title: "The gate is open", task: prompt`Go right, through the gate`, why: "It locks behind you." },
      boss: {
        title: "The boss",
        task: prompt`An anchor warns of a special: ${"anchor"}, then ${"dash"}`,
        why: "It cuts in the Past and shoots in the Future. Only a Slam staggers it.",
      },
      survive: {
        title: "Outlast the horde",
        task: prompt`Keep moving with ${"move"}, and shoot on the beat with ${"shoot"}`,
        why: "Kills pay gold. Flip the era to crack the plated ones.",
      },
      upgrade: { title: "Upgrade", task: prompt`Spend your gold`, why: "You need attack, survival and speed at once." },
    }),
    lesson: (number, of) => `Lesson ${number}/${of}`,
    move: "Move",
    progress: "Progress",
    done: "Well done",
    down: "You are down. An ally who stands near will revive you.",
  },
  {
    advice: ({ hero, anchor }) => ({
      move: { title: "移动", task: prompt`用 ${"move"} 沿码头奔跑`, why: "听，整座城都踩着节拍。" },
      jump: { title: "跳跃", task: prompt`按 ${"jump"} 跳跃`, why: "跳跃能躲过低处的子弹，不必踩节拍。" },
      strike: {
        title: "攻击",
        task: prompt`靠近它，踩着节拍按 ${"strike"}`,
        why: "脚下的圆环收拢时按一下。乱按没有威力。",
      },
      dash: {
        title: "冲刺",
        task: prompt`它出手的那一拍，按 ${"dash"}`,
        why: "站近些，看着预警填满。冲刺时不会受伤。",
      },
      hitStrong: {
        title: "强势",
        task: prompt`按 ${"strike"} 攻击，看看伤害有多低`,
        why: "在过去，近战敌人身披重甲，处于强势。",
      },
      loseAnchor: {
        title: "任时间流转",
        task: prompt`什么都别按，让时间锚过去`,
        why: "看它沿节拍轨道靠近。错过时间锚，时代就会翻转。",
      },
      hitWeak: {
        title: "弱势",
        task: prompt`现在再按 ${"strike"} 攻击它`,
        why: "在未来，近战敌人会碎裂。远程敌人正好相反。",
      },
      holdAnchor: {
        title: "定住时间",
        task: prompt`时间锚到达的那一拍，按 ${"anchor"}`,
        why: `时代保持不变，你还会获得 ${anchor.energy} 点能量。`,
      },
      slam: {
        title: "重击",
        task: prompt`用 ${"strike"} 积攒能量，再按 ${"slam"} 重击`,
        why: `踩准节拍命中可得能量。重击消耗 ${hero.slam.cost} 点，打击四周。`,
      },
      shoot: { title: "射击", task: prompt`踩着节拍按 ${"shoot"} 射击`, why: "枪是副武器，用来对付够不着的敌人。" },
      reload: {
        title: "完美装填",
        task: prompt`打空弹匣，在标记的那一拍按 ${"shoot"}`,
        why: "过热后先停手：按错会等得更久。",
      },
      spar: {
        title: "融会贯通",
        task: prompt`趁它们各自弱势时，击败两个敌人`,
        why: "打强势的攒能量，用在弱势的身上。",
      },
      firstMinion: {
        title: "向右前进",
        task: prompt`用 ${"move"} 移动，踩着节拍按 ${"strike"} 攻击、按 ${"dash"} 冲刺`,
        why: "近战敌人在未来处于弱势。放过一个时间锚就能到达未来。",
      },
      rangedMinion: { title: "远程敌人", task: prompt`按 ${"jump"} 跳过光弹，逼近它`, why: "远程敌人在过去处于弱势。" },
      reinforcements: {
        title: "两面受敌",
        task: prompt`按 ${"anchor"} 定住时代，按 ${"slam"} 重击弱势敌人`,
        why: "先清掉一种，再翻转时间对付另一种。",
      },
      gate: { title: "大门已开", task: prompt`向右穿过大门`, why: "门会在你身后锁上。" },
      boss: {
        title: "首领",
        task: prompt`时间锚预示着绝招：先 ${"anchor"}，再 ${"dash"}`,
        why: "它在过去挥砍，在未来射击。只有重击能让它踉跄。",
      },
      survive: {
        title: "撑过敌潮",
        task: prompt`用 ${"move"} 不停移动，踩着节拍按 ${"shoot"} 射击`,
        why: "击杀可得金币。翻转时代，让重甲敌人碎裂。",
      },
      upgrade: { title: "升级", task: prompt`花掉你的金币`, why: "攻击、生存、速度缺一不可。" },
    }),
    lesson: (number, of) => `第 ${number}/${of} 课`,
    move: "移动",
    progress: "进度",
    done: "漂亮",
    down: "你倒下了。队友站在身旁就能救起你。",
  },
);
