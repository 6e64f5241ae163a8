import type { Refusal } from "../net/session.ts";
import { bilingual } from "./bilingual.ts";

/** Whatever keeps a player out of the game. */
export type Trouble = Refusal | "cannotDraw" | "notFound";

export interface Wording {
  readonly title: string;
  readonly body: string;
}

interface Notices {
  trouble: Record<Trouble, Wording>;
  /** In place of those, for a spectator and for a solo player. */
  spectators: Partial<Record<Trouble, Wording>>;
  solo: Partial<Record<Trouble, Wording>>;
  runWaiting: Record<"solo" | "coop" | "goOn" | "later" | "end", string>;
  runWaits: string;
  connecting: string;
  reconnecting: string;
  standIn: string;
  offline: string;
  tryAgain: string;
  takeBack: string;
  watchInstead: string;
  withoutName: string;
  cancel: string;
  updated: string;
  reload: string;
}

const OVER_EN = {
  title: "That run is over",
  body: "Its room has closed. Look for it under My runs on the leaderboard, or start another.",
};
const OVER_ZH = { title: "那一局已经结束", body: "房间已关闭。可在排行榜的“我的战绩”中查看，或重新开始一局。" };

export const notices = bilingual<Notices>(
  {
    trouble: {
      unreachable: {
        title: "Cannot reach the server",
        body: "Check your connection, and that the game's server is running.",
      },
      wrongCode: {
        title: "No room has that code",
        body: "Check it for a typo, or ask your friend for the link. A private room's code works only in its lobby.",
      },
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
      serverStopping: {
        title: "The server is shutting down",
        body: "It is letting runs finish, and opens no new rooms. Try again in a little while.",
      },
      serverFull: {
        title: "The server is full",
        body: "It has no space for another room. Try again soon, or join a friend.",
      },
      tooManyWatching: {
        title: "Too many are watching",
        body: "This room has all the spectators it can take. Try again soon.",
      },
      addressLimit: {
        title: "Too many games from your network",
        body: "Your network has reached this server's limit. Close other tabs of the game, or try again soon.",
      },
      tooFast: { title: "Too many requests", body: "Your network has asked too often. Wait a minute, then try again." },
      tooManyGuesses: {
        title: "Too many wrong codes",
        body: "Your network has tried too many. Ask your friend for the link, or wait ten minutes.",
      },
      madePrivate: { title: "This room is now private", body: "Its host has closed it to spectators without a link." },
      outdated: {
        title: "The game has been updated",
        body: "This page is from the version before. Reload it to go on.",
      },
      idle: { title: "The room was closed", body: "Nobody had played in it for a long time. Please start another." },
      cannotDraw: {
        title: "This browser cannot draw the game",
        body: "Anchor needs WebGL. Turn on hardware acceleration, or try a current Chrome, Firefox or Safari.",
      },
      notFound: { title: "Nothing is moored here", body: "This address is not a page of the game." },
    },
    spectators: {
      wrongCode: { title: "There is no such room", body: "Check the link. Its room may have closed, or be private." },
      expired: { title: "This room has closed", body: "Its players have left. Watch has other runs, and replays." },
      idle: { title: "This room has closed", body: "Nobody had played in it for a long time." },
      roomFailed: { title: "The room broke down", body: "A fault on the server ended the run that you were watching." },
      serverStopped: {
        title: "The server has stopped",
        body: "It was shut down, with the run that you were watching.",
      },
    },
    solo: { expired: OVER_EN, wrongCode: OVER_EN, idle: OVER_EN },
    runWaiting: {
      solo: "Your run is waiting",
      coop: "Your party is still fighting",
      goOn: "Continue",
      later: "Not now",
      end: "End the run",
    },
    runWaits: "Your run waits for you.",
    connecting: "Connecting",
    reconnecting: "Reconnecting",
    standIn: "A bot is holding your place.",
    offline: "Cannot reach the server. Still trying.",
    tryAgain: "Try again",
    takeBack: "Play here",
    watchInstead: "Watch",
    withoutName: "Play without a name",
    cancel: "Cancel",
    updated: "The game has been updated.",
    reload: "Reload",
  },
  {
    trouble: {
      unreachable: { title: "无法连接服务器", body: "请检查网络，并确认游戏服务器正在运行。" },
      wrongCode: {
        title: "没有这个房间号",
        body: "看看是否输错了，或向朋友要邀请链接。私密房间的房间号只在大厅开放时有效。",
      },
      expired: { title: "房间号已过期", body: "房间已经关闭。请索取新的链接，或自己开一间。" },
      full: { title: "房间已满", body: "座位都坐满了。可以先观战，等待空位。" },
      badName: { title: "无法使用这个名字", body: "请换一个更短的名字，只用可见字符。" },
      removed: { title: "你已被移出房间", body: "房主将你移出了房间。" },
      replaced: { title: "已在另一个标签页游玩", body: "你的角色已由另一个标签页或窗口接管。" },
      roomFailed: { title: "房间出了故障", body: "服务器出错，本局已结束。请重新开始一局。" },
      serverStopped: { title: "服务器已停止", body: "服务器已关闭。进行中的对局会以“已中断”记入你的战绩。" },
      serverStopping: { title: "服务器即将关闭", body: "正在等待对局结束，不再开设新房间。请稍后再试。" },
      serverFull: { title: "服务器已满", body: "暂时无法再开房间。请稍后再试，或加入朋友的房间。" },
      tooManyWatching: { title: "观战人数已满", body: "这个房间的观众已达上限。请稍后再试。" },
      addressLimit: {
        title: "你所在的网络开了太多游戏",
        body: "已达到服务器的上限。请关闭游戏的其他标签页，或稍后再试。",
      },
      tooFast: { title: "请求过于频繁", body: "你所在的网络请求次数过多。请等一分钟再试。" },
      tooManyGuesses: {
        title: "输错房间号的次数过多",
        body: "你所在的网络尝试次数过多。请向朋友要邀请链接，或等十分钟再试。",
      },
      madePrivate: { title: "房间已设为私密", body: "房主已不再对没有链接的观众开放。" },
      outdated: { title: "游戏已更新", body: "此页面是旧版本。请刷新后继续。" },
      idle: { title: "房间已关闭", body: "房间闲置太久了。请重新开一间。" },
      cannotDraw: {
        title: "此浏览器无法绘制游戏画面",
        body: "Anchor 需要 WebGL。请开启硬件加速，或改用新版 Chrome、Firefox 或 Safari。",
      },
      notFound: { title: "这里没有船停靠", body: "这个地址不是游戏的页面。" },
    },
    spectators: {
      wrongCode: { title: "没有这个房间", body: "请检查链接。房间可能已经关闭，或是私密房间。" },
      expired: { title: "房间已关闭", body: "玩家都已离开。“观战”里还有其他对局和回放。" },
      idle: { title: "房间已关闭", body: "房间闲置太久了。" },
      roomFailed: { title: "房间出了故障", body: "服务器出错，你正在观看的对局已结束。" },
      serverStopped: { title: "服务器已停止", body: "服务器已关闭，你正在观看的对局也随之结束。" },
    },
    solo: { expired: OVER_ZH, wrongCode: OVER_ZH, idle: OVER_ZH },
    runWaiting: {
      solo: "你的对局还在等你",
      coop: "你的队伍仍在战斗",
      goOn: "继续",
      later: "稍后再说",
      end: "结束本局",
    },
    runWaits: "对局会等你回来。",
    connecting: "正在连接",
    reconnecting: "正在重新连接",
    standIn: "机器人正在替你战斗。",
    offline: "无法连接服务器，正在重试。",
    tryAgain: "重试",
    takeBack: "在这里继续",
    watchInstead: "观战",
    withoutName: "不用名字继续",
    cancel: "取消",
    updated: "游戏已更新。",
    reload: "刷新",
  },
);
