import type { Refusal } from "../net/session.ts";
import { bilingual } from "./bilingual.ts";

/** Whatever keeps a player out of the game. */
export type Trouble = Refusal | "cannotDraw" | "notFound";

interface Notices {
  trouble: Record<Trouble, { title: string; body: string }>;
  connecting: string;
  reconnecting: string;
  standIn: string;
  offline: string;
  tryAgain: string;
  takeBack: string;
  watchInstead: string;
  withoutName: string;
  cancel: string;
}

export const notices = bilingual<Notices>(
  {
    trouble: {
      unreachable: {
        title: "Cannot reach the server",
        body: "Check your connection, and that the game's server is running.",
      },
      wrongCode: { title: "No room has that code", body: "Check it for a slip, or ask your friend for the link." },
      expired: { title: "That code has expired", body: "The room has closed. Ask for a new link, or host your own." },
      full: { title: "That room is full", body: "Every seat is taken. You can watch until one comes free." },
      badName: { title: "That name cannot be used", body: "Choose a shorter one, made of visible characters." },
      removed: { title: "You were removed", body: "The host took you out of the room." },
      replaced: { title: "Playing in another tab", body: "Your hero was taken over by another tab or window." },
      roomFailed: { title: "The room broke down", body: "A fault on the server ended this run. Please start another." },
      serverStopped: {
        title: "The server has stopped",
        body: "It was shut down. A run that was under way goes into your history as interrupted.",
      },
      cannotDraw: {
        title: "This browser cannot draw the game",
        body: "Anchor needs WebGL. Turn on hardware acceleration, or try a current Chrome, Firefox or Safari.",
      },
      notFound: { title: "Nothing is moored here", body: "This address is not a page of the game." },
    },
    connecting: "Connecting",
    reconnecting: "Reconnecting",
    standIn: "A bot is holding your place.",
    offline: "Cannot reach the server. Still trying.",
    tryAgain: "Try again",
    takeBack: "Play here",
    watchInstead: "Watch",
    withoutName: "Play without a name",
    cancel: "Cancel",
  },
  {
    trouble: {
      unreachable: { title: "无法连接服务器", body: "请检查网络，并确认游戏服务器正在运行。" },
      wrongCode: { title: "没有这个房间号", body: "看看是否输错了，或向朋友要邀请链接。" },
      expired: { title: "房间号已过期", body: "房间已经关闭。请索取新的链接，或自己开一间。" },
      full: { title: "房间已满", body: "座位都坐满了。可以先观战，等待空位。" },
      badName: { title: "无法使用这个名字", body: "请换一个更短的名字，只用可见字符。" },
      removed: { title: "你已被移出房间", body: "房主将你移出了房间。" },
      replaced: { title: "已在另一个标签页游玩", body: "你的角色已由另一个标签页或窗口接管。" },
      roomFailed: { title: "房间出了故障", body: "服务器出错，本局已结束。请重新开始一局。" },
      serverStopped: { title: "服务器已停止", body: "服务器已关闭。进行中的对局会以“已中断”记入你的战绩。" },
      cannotDraw: {
        title: "此浏览器无法绘制游戏画面",
        body: "Anchor 需要 WebGL。请开启硬件加速，或改用新版 Chrome、Firefox 或 Safari。",
      },
      notFound: { title: "这里没有船停靠", body: "这个地址不是游戏的页面。" },
    },
    connecting: "正在连接",
    reconnecting: "正在重新连接",
    standIn: "机器人正在替你战斗。",
    offline: "无法连接服务器，正在重试。",
    tryAgain: "重试",
    takeBack: "在这里继续",
    watchInstead: "观战",
    withoutName: "不用名字继续",
    cancel: "取消",
  },
);
