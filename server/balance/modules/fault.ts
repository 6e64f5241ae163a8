/** A user's bot threw, hung, exited or returned nonsense. The message is one line that names its file, the tick and the cause. */
export class BotFault extends Error {}
