language:
  name: English
  tag: en

names:
  difficulty:
    "1": Step 1
    "3": Step 3
    "4": Step 4
    "6": Step 6
    "7": Step 7
    "9": Step 9
    easy: Easy
    normal: Normal
    hard: Hard
  persona:
    novice: Novice
    average: Average
    skilled: Skilled
    expert: Expert
    custom: Custom
  phase:
    past: Past
    future: Future
  grade:
    perfect: Perfect
    good: Good
    miss: Miss
  strength:
    strong: Strong
    weak: Weak
  player: Player {{number}}
  bot: "{{persona}} bot"
  list: "{{items, list(style: narrow)}}"

steps:
  unchanged: The fight as it was meant
  figure:
    heroHp: your HP {{percent}}
    damage: enemy damage {{percent}}
    enemyHp: enemy HP {{percent}}
  numbers: { more: more enemies, less: fewer enemies }
  timing: { more: wider timing, less: tighter timing }
  grace: { more: safe for longer after a hit, less: less safety after a hit }
  healing: { more: more healing, less: less healing }
  warnings: { more: longer warnings, less: shorter warnings }
  shots: { more: faster shots, less: slower shots }
  openings: { more: longer openings, less: shorter openings }
  reinforcements: { more: slower reinforcements, less: faster reinforcements }

menus:
  documentTitle: "Anchor: fight on the beat, steer time"
  tagline: "Fight on the beat.\nSteer time."
  play: Play
  coop: Co-op
  watch: Watch
  leaderboard: Leaderboard
  tutorial: Tutorial
  codex: Codex
  settings: Settings
  credits: Credits
  fullScreen: Full screen
  back: Back
  toTitle: Title
  mode: Mode
  difficulty: Difficulty
  liveDemo: "Demo: a bot is playing"
  offer:
    title: First time on the quay?
    body: Learn by doing, one move at a time. It takes about three minutes and you cannot lose.
    steps:
      beat: Strike on the beat
      dash: Dash through blows
      anchor: Hold time, or let it slip
    accept: Start the tutorial
  skipTo: Skip to {{mode}}
  confirm:
    asking: Press again to confirm
    sending: Sending
    done: Done
    failed: Failed. Try again
  run:
    pause: Pause
    paused: Paused
    menu: Menu
    goesOn: The fight goes on while this is open.
    resume: Resume
    restart: Restart
    skipLesson: Skip lesson
    leave: Leave
    controls: Controls

settings:
  tabs:
    game: Game
    sound: Sound and timing
    picture: Picture
    controls: Controls
  language: Language
  automatic: Auto
  hints: Hints
  hintsNote: Advice as you play. Switch it off and on to see it all again
  publicRuns: List my solo runs
  publicRunsNote: Anyone can watch them, and they are ranked. Off counts at once, and on from your next run
  allOpen: Open everything
  allOpenNote: Every level, hero, weapon and arena, and every stage for practice. Medals are still to be earned
  difficultyInRun: Counts from Restart, or your next run
  difficultyInParty: For solo runs. The host sets this party's in the lobby
  volumes:
    master: Master
    music: Music
    effects: Effects
  timing: Timing
  calibrate: Calibrate
  quality: Quality
  qualities:
    auto: Auto
    low: Low
    medium: Medium
    high: High
  reducedShake: Reduce shake
  reducedShakeNote: Hits no longer kick the camera
  reducedFlash: Reduce flashes
  reducedFlashNote: Softer hits and phase flips
  colourBlind: Colour-blind palette
  colourBlindNote: Nothing differs by red against green alone
  credits:
    gameNote: Its pictures, icons and music are all made in code. Released under the MIT licence.
    fonts: Fonts
    builtWith: Built with

party:
  name: Your name
  namePlaceholder: Optional
  quick: Quick match
  quickNote: Join any public room with a free seat.
  find: Find a party
  host: Host
  hostNote: Open a room and send friends the link.
  open: Open a room
  join: Join
  joinNote: Enter the code that a friend gave you.
  code: Room code
  codePlaceholder: Code
  lobby: Lobby
  invite: Invite friends
  inviteToWatch: Watch together
  watchQr: QR code of the watch link
  privateRoom: Private room
  copyInvite: Copy invite link
  copyWatch: Copy watch link
  copied: Copied
  copyByHand: "Copy this link:"
  qr: QR code of the invite link
  loopback: "Friends cannot reach this link: the server listens on this computer only. To let them in, restart it with"
  loopbackThen: " and open the game at this computer's network address."
  localLink: This link works on this computer only. Open the game at the computer's network address for one that friends can use.
  hostRole: Host
  seats: Seats
  freeSeat: Free seat
  addBot: Add a bot
  botSkill: Bot skill
  remove: Remove {{name}}
  you: You
  ready: Ready
  notReady: Not ready
  away: Away
  cancelReady: Cancel ready
  readyCount: "{{ready}} of {{all}} ready"
  waitingFor: "Waiting for "
  room: Room
  visibility:
    public: Public
    private: Private
  liveRuns: Live runs
  loadingRuns: Looking for runs
  noRuns: The quay is quiet. Nobody is playing in public just now.
  watchBot: Watch a bot play
  watchBotNote: Bots use the same buttons as you, with human slips of timing modelled in.
  startBot: Start its run
  watching: "{{count}} watching"
  follow: Follow
  wholeParty: Party
  unmute: Click to unmute
  waitingForParty: Waiting for the party to start

saves:
  saveAndQuit: Save and quit
  saving: Saving
  slow: The server has not confirmed the save yet. If you go now, the run still waits for you, but perhaps for only a day.
  stopWaiting: Go to the title
  continue: Continue
  kind:
    saved: Your run is saved
    left: Your run is waiting
    coop: Your party is still fighting
  open: Saved runs ({{total}})
  title: Saved runs
  giveUp: End the run
  none: No run is waiting for you.
  note: A save is used once, and is kept for 90 days. A run that you left without saving is kept for a day. Your recovery key brings them to another device.

notices:
  loadingLevel: Loading the level
  loadFailed: Its art and music have not arrived. Trying again.
  error:
    unreachable:
      title: Cannot reach the server
      body: Check your connection, and that the game's server is running.
    wrongCode:
      title: No room has that code
      body: Check it for a typo, or ask your friend for the link. A private room's code works only in its lobby.
    expired:
      title: That code has expired
      body: The room has closed. Ask for a new link, or host your own.
    full:
      title: That room is full
      body: Every seat is taken. You can watch until one comes free.
    badName:
      title: That name cannot be used
      body: Choose a shorter one, made of visible characters.
    removed:
      title: You were removed
      body: The host took you out of the room.
    replaced:
      title: Playing in another tab
      body: Your hero was taken over by another tab or window.
    roomFailed:
      title: The room broke down
      body: A fault on the server ended this run. Please start another.
    serverStopped:
      title: The server has stopped
      body: It was shut down just as you came in. Try again in a little while.
    serverStopping:
      title: The server is shutting down
      body: It opens no new rooms. Try again in a little while.
    serverFull:
      title: The server is full
      body: It has no space for another room. Try again soon, or join a friend.
    tooManyWatching:
      title: Too many are watching
      body: This room has all the spectators it can take. Try again soon.
    addressLimit:
      title: Too many games from your network
      body: Your network has reached this server's limit. Close other tabs of the game, or try again soon.
    tooFast:
      title: Too many requests
      body: Your network has asked too often. Wait a minute, then try again.
    tooManyGuesses:
      title: Too many wrong codes
      body: Your network has tried too many. Ask your friend for the link, or wait ten minutes.
    overloaded:
      title: This level is too crowded
      body: It had more enemies and shots at once than the server allows, so its room was closed.
    badEntry:
      title: The server cannot start this run
      body: It does not accept the level, tempo or hero that was asked for.
    madePrivate:
      title: This room is now private
      body: Its host has closed it to spectators without a link.
    outdated:
      title: The game has been updated
      body: This page is from the version before. Reload it to go on.
    idle:
      title: The room was closed
      body: Nobody had played in it for a long time. Please start another.
    interrupted:
      title: The run was interrupted
      body: The server could not continue it. It is under My runs on the leaderboard, and a Survival run keeps the rank that its rounds earned.
    saved:
      title: This run has been saved
      body: Its player has put it aside, to continue it later.
    cannotDraw:
      title: This browser cannot draw the game
      body: Anchor needs WebGL. Turn on hardware acceleration, or try a current Chrome, Firefox or Safari.
    notFound:
      title: Nothing is moored here
      body: This address is not a page of the game.
  spectators:
    wrongCode:
      title: There is no such room
      body: Check the link. Its room may have closed, or be private.
    expired:
      title: This room has closed
      body: Its players have left. Watch has other runs, and replays.
    idle:
      title: This room has closed
      body: Nobody had played in it for a long time.
    roomFailed:
      title: The room broke down
      body: A fault on the server ended the run that you were watching.
    interrupted:
      title: The run was interrupted
      body: The server could not continue the run that you were watching.
  solo:
    expired:
      title: That run is over
      body: Its room has closed. Look for it under My runs on the leaderboard, or start another.
    wrongCode:
      title: That run is over
      body: Its room has closed. Look for it under My runs on the leaderboard, or start another.
    idle:
      title: That run is over
      body: Its room has closed. Look for it under My runs on the leaderboard, or start another.
    full:
      title: That run is open elsewhere
      body: It is being played in another tab or on another device. Close it or save it there, then try again.
  connecting: Connecting
  reconnecting: Reconnecting
  awaiting: Waiting for players
  away:
    solo: The server is away, or out of reach. Your run is safe, and waits for you.
    coop: The server is away, or out of reach. Your run is safe, and a bot stands in if your party plays on.
    room: The server is away, or out of reach. This page goes on by itself when it is back.
  offline: Cannot reach the server. Still trying.
  tryAgain: Try again
  takeBack: Play here
  watchInstead: Watch
  withoutName: Play without a name
  cancel: Cancel
  updated: The game has been updated.
  reload: Reload

goals:
  lesson: Lesson {{number}}/{{of}}
  move: Move
  progress: Progress
  done: Well done
  down: You are down. An ally who stands near will revive you.

hud:
  bossCast: Retreating
  bossStagger: Staggered
  slam: Slam
  dash: Dash
  ammo: Ammo
  overheated: Hot
  groove: Groove
  early: Early
  faster: "Faster: {{bpm}} BPM"
  slower: "Slower: {{bpm}} BPM"
  late: Late
  down: Down
  reviving: Reviving
  away: Away
  go: Go
  drawThrough: Gathering the party
  roundTrip: "{{ms}} ms"
  linkLost: Offline
  born:
    past: Past-born
    future: Future-born
  round: Round {{number}}/{{of}}
  roundBegins: Round {{number}}
  lastRound: Final round
  holdOut: Survive for {{seconds}} seconds
  newcomers: "New: {{names, list(style: narrow)}}"
  champions: The champions are coming
  wave:
    past: Past wave ×{{size}}
    future: Future wave ×{{size}}
    hold: Weak if you hold the anchor
    flip: Weak if you let the anchor go
  roundSurvived: Round {{number}} survived
  roundsLeft: "{{count}} to go"
  enemiesLeft: "{{count}} left"
  stage: Stage {{number}}/{{of}}
  untouchable: Untouchable
  boonTaken: You have had a boon

moves:
  fall:
    name: Fall
    answer: Hold the anchor while you stand on ground of one era.
fight:
  resisted: resisted
  weakPoint: WEAK
  unison: UNISON
  listen: Listen
  respond: Answer!
  answer: Clean answer
  blocked: Blocked
  dodged: Dodged
  parried: Parry
  sheltered: Guarded
  overheated: Overheated
  reloaded: Reloaded
  jammed: Jammed
  restToSwap: Rest here to swap
  checkpoint: Checkpoint
  staggered: Staggered
  retreating: Retreating

growth:
  attribute:
    damage: Damage
    fireRate: Fire rate
    maxHp: Max HP
    regeneration: Regeneration
    speed: Speed
  attributeNote:
    damage: Scales all that you deal, abilities included.
    fireRate: Shots in a burst. The magazine grows with it.
    maxHp: You start each round at full health.
    maxHp_expedition: Wounds carry over from room to room.
    regeneration: HP healed each second.
    speed: Pixels run each second.
  dimension:
    attack: Attack
    survival: Survival
    speed: Speed
  group:
    dimensionLinks: Dimension links
    attributeLinks: Attribute links
    attack: Attack
    survival: Survival
    speed: Speed
    rhythm: Rhythm
    economy: Economy
  title: Upgrade
  cleared: Round {{round}} of {{of}} cleared
  gold: Gold
  gold_expedition: Shards
  becomes: becomes
  attributes: Attributes
  abilities: Abilities
  build: Build
  noAbilities: No abilities yet.
  noLinks: none
  linkDiagram: "The three dimensions. Links: {{links}}"
  level: Lv {{level}}
  buy: Buy
  sold: Taken
  lock: Lock {{name}}
  reroll: Reroll
  multipliers: Multipliers
  reallocate: Reallocate
  reallocateNote: A multiplier scales all of an attribute's upgrades, past and future. Lower one to raise another.
  lower: Lower {{name}}
  raise: Raise {{name}}
  spare: "{{share}} to place"
  apply: Apply
  cancel: Cancel
  next: Next round
  next_expedition: To the doors
  starting: Starting
  starting_expedition: Opening the doors
  startsIn: Starts in {{seconds}} s
  startsIn_expedition: Doors open in {{seconds}} s
  watching: "{{name}} is choosing"
  isReady: "{{name}} is ready"
  applyAndGoOn: Apply and go on
  atCap: Max
  refusal:
    notNow: That cannot be done just now.
    notEnoughGold: Not enough gold.
    notEnoughGold_expedition: Not enough shards.
    notOffered: That is no longer on offer.
    alreadyMade: That is already done.
    allLocked: Every offer is locked. Unlock one to reroll.
    doesNotAddUp: The multipliers must add up to 5.
    noEffect: "That would change nothing: the attribute is at its limit, or its multiplier is ×0."
  tour:
    open: How this works
    next: Next
    done: Got it
    skip: Skip
    attributes: "Kills pay gold. Spend it on attributes: each upgrade of the same one costs more."
    attributes_expedition: "Kills drop shards. Spend them on attributes: each upgrade of the same one costs more."
    offers: Abilities change how you fight. Reroll for new ones, or lock one to keep it for later.
    links: A winner needs attack, survival and speed at once. Links turn one into another, and are drawn here.
    ready: Gold that you keep carries over. Go on when you are ready.
    ready_expedition: Shards that you keep carry over. Go on when you are ready, and choose a door.

campaign:
  title: Campaign
  map: Map
  level: Level {{number}}
  next: Next level
  isLocked: locked
  locked: Win {{level}} to open it, or open every level in Settings.
  medals:
    win: Win the level
    rank: Win with an A or better
    challenge: Challenge
  medalCount_one: "{{count}} medal"
  medalCount_other: "{{count}} medals"
  allMedals: Medals
  earned: "Earned:"
  notEarned: "Not earned:"
  new: New
  thisRun: "(this run: {{figure}})"
  bpm: BPM
  meter: Metre
  best: Best time
  bestOn: Best · {{difficulty}}
  start: Start
  wholeLevel: Whole level
  goOn: Go on
  from: "From: {{stage}}"
  practice: Practice
  practiceNote: Any stage that you have reached, at 70% to 100% of its tempo. It earns nothing
  practising: "Practice: {{stage}} at {{percent}}%"
  stage: Stage
  earlierStage: Earlier stage
  laterStage: Later stage
  tempo: Tempo
  checkpoints: Checkpoints
  features: In this level

choices:
  title: Hero and weapon
  done: Done
  standard: Standard
  types:
    hero: Hero
    weapon: Weapon
    arena: Arena
    endless: Length
    chapter: First chapter
  conditions:
    win: Win {{mode}}
    medals: Earn {{goal}} medals ({{done}}/{{goal}})
    rounds: Last {{goal}} rounds of {{mode}} ({{done}}/{{goal}})
    rooms: Reach room {{goal}} of the {{mode}} ({{done}}/{{goal}})
  opened: "Now open:"
  named: "{{name}} ({{type}})"
  choose: Choose
  take: "Choose: {{name}}"
  lesson: Lesson
  lessonOf: "Lesson: {{name}}"
  codexOf: "Codex: {{name}}"
  lessonComplete: Lesson complete

results:
  outcome:
    won: Victory
    lost: Defeat
    timeout: Out of time
  tutorialComplete: You are ready
  start: Start {{mode}}
  rank: Rank
  time: Time
  accuracy: Accuracy
  dodges: Dodges
  anchorsHeld: Anchors held
  hero: Hero
  timing: Timing
  histogram: Histogram of how early or late each press was
  early: Early
  onBeat: On the beat
  late: Late
  damage: Damage taken
  dealt: Damage dealt
  harmless: Nothing was hit.
  rounds: Rounds
  kills: Kills
  killsOfParty: Kills / party's
  fightingTime: Time fighting
  left: left
  stoodIn: "A bot stood in for {{seconds}}\u00a0s of the fighting, which these figures leave out."
  untouched: Not a scratch.
  tip: Tip
  tips:
    idle: You hardly fought. Strike or shoot once on each beat.
    misses: "{{share}} of your presses missed. Press once a beat, as the ring at your feet closes."
    strongHits: "{{share}} of your hits on minions met armour. Melee enemies are weak in the Future, ranged ones in the Past."
    slam: "You never used Slam. On-beat strikes earn its energy: spend it on a weak enemy, or to stagger the boss."
    move: "{{move}} cost you {{damage}} HP. {{answer}}"
    neglected: Only {{share}} of your build fed {{dimension}}. The horde has an answer to any build that lacks one of the three.
    noLinks: You took no link. A link turns what you have plenty of into what you lack.
    anchors: You let all {{count}} anchors slip. Holding one keeps your era and gives energy.
    perfects: "{{share}} of your presses were Perfect. Follow the kick drum for full power."
    flawless: "{{share}} of your presses were Perfect. Now keep that up and beat your time."
  bias:
    early: "Your presses ran {{ms}}\u00a0ms early."
    late: "Your presses ran {{ms}}\u00a0ms late."
  correct: Correct it
  corrected: Corrected. You can change it in Settings.
  retry: Retry
  again: Play again
  rematch: Rematch
  tryDifficulty: Try {{difficulty}}

records:
  view: Show
  views:
    board: Best runs
    history: My runs
  partySize: Party size
  any:
    hero: Any hero
    weapon: Any weapon
  step:
    back: "{{type}}: previous"
    forward: "{{type}}: next"
  solo: Solo
  currentRules: Current rules
  otherRules: Rules {{version}}
  daily: Daily {{date}}
  earlier: Earlier
  later: Later
  rankStatus:
    ranked: Ranked
    place: "Ranked: no.\u00a0{{rank}} on its board"
    short:
      private: "Unranked: private"
      tuned: "Unranked: custom rules"
      bot: "Unranked: bot"
      standIn: "Unranked: stand-in"
      practice: "Unranked: practice"
      continued: "Unranked: from a checkpoint"
    why:
      private: "Unranked: the run is private."
      tuned: "Unranked: the run has custom rules."
      bot: "Unranked: a bot had a seat."
      standIn: "Unranked: stand-ins fought alone for too long."
      practice: "Unranked: practice earns nothing."
      continued: "Unranked: the run went on from a checkpoint."
      notWon: "Unranked: only wins are ranked."
  progress: Room {{reached}} of {{of}}
  emptyBoard: No run is ranked here yet. Be the first.
  ranking:
    time: Public wins are ranked by time, unless they had a bot or custom rules.
    rounds: Public runs are ranked by rounds, unless they had a bot or custom rules.
  emptyHistory: Runs that you play in this browser are kept here.
  recent: Recent replays
  noneRecent: No run has been played yet.
  loading: Loading
  previous: Previous page
  next: Next page
  rounds_one: "{{count}} round"
  rounds_other: "{{count}} rounds"
  kills_one: "{{count}} kill"
  kills_other: "{{count}} kills"
  ending:
    won: Victory
    lost: Defeat
    timeout: Out of time
    interrupted: Interrupted
    abandoned: Abandoned
  tags:
    bot: With a bot
    tuned: Custom rules
    private: Private
    gone: Replay no longer kept
  save:
    saving: Saving
    retrying: Not saved yet. Trying again
    saved: Saved
  savedWithoutReplay: Saved, without a replay
  replay: Replay
  copyReplay: Copy the replay link
  play: Play
  pause: Pause
  again: Play again
  timeline: Timeline
  speed: Speed
  previousMark: Previous moment
  nextMark: Next moment
  marks:
    flip: Flip
    down: Down
    boss: Boss
    round: Round
    room: Room
  copyMoment: Copy a link to this moment
  download: Download
  openFile: Open a file
  cannotPlay: Cannot play this replay
  noFile: Choose a recording that was downloaded from a replay. It stays on this device.
  replayError:
    unknownRun: No run has this link. It may have been mistyped, or the run removed.
    notKept: This run's result is kept, but its replay is not.
    unreachable: The server, or its database, cannot be reached just now.
    foreign: This file is not an Anchor recording.
    truncated: This recording is cut short. Try downloading it again.
    damaged: This recording is damaged.
    newer: This recording is from a newer version of Anchor.
    oversized: This recording is too large to open.
    missingContent: "This recording needs content that this version lacks: {{ids, list(style: narrow)}}"
  bpm: "{{bpm}} BPM"
  song: Custom song
  customLevel: Custom level

myData:
  title: My data
  note: Move to another browser, or leave the public lists
  open: Recovery key
  reminder: A browser can forget your runs. Keep your key.
  ownKey: Your recovery key
  ownKeyNote: A browser can forget you, as Safari does after a week away. Your key brings your runs, progress and settings back, in any browser. Once you have asked for it, this server keeps a copy of your settings.
  show: Show my key
  qr: QR code of your recovery link
  keepSecret: Keep it somewhere safe. Whoever has it can see your private runs.
  copyLink: Copy my recovery link
  otherKey: Restore from a key
  otherKeyNote: Paste the key or link that another browser gave you.
  keyOrLink: Key or link
  lookUp: Find
  runs_one: "{{count}} run."
  runs_other: "{{count}} runs."
  onlyYourOwn: "Go on only if this key is yours: it will also open the runs played in this browser."
  restore: Restore
  steps:
    checking: Asking the server
    unknown: This server knows no such key. Check it for a typo.
    own: This browser already has that key.
    unreachable: The server cannot be reached just now. Nothing has changed.
    done: Restored. Your runs, progress and settings are here.
  stored: What the server keeps
  storedNote: Your runs, medals, best times and settings. Erasing progress locks the levels again, and cannot be undone.
  download: Download it all
  eraseProgress: Erase progress
  lists: Public lists
  listsNote: Neither can be undone. A run that others played too stays listed for them, without your name.
  withdrawName: Remove my name
  withdrawAll: Withdraw my runs
  withdrawRun: Withdraw

controls:
  button:
    left: Left
    right: Right
    up: Up
    down: Down
    jump: Jump
    strike: Strike
    shoot: Shoot
    slam: Slam
    dash: Dash
    anchor: Anchor
    pause: Pause
  scheme:
    keyboard: Keyboard and mouse
    gamepad: Gamepad
  keys:
    Space: Space
    Enter: Enter
    ShiftLeft: Shift
    ShiftRight: Right Shift
    CapsLock: Caps Lock
    NumLock: Num Lock
    ScrollLock: Scroll Lock
    Insert: Insert
    Home: Home
    End: End
    PageUp: Page Up
    PageDown: Page Down
    PrintScreen: Print Screen
    Pause: Pause
    ContextMenu: Menu key
    Convert: Convert
    NonConvert: No convert
    KanaMode: Kana
    Lang1: Language 1
    Lang2: Language 2
    AudioVolumeUp: Volume +
    AudioVolumeDown: Volume −
    AudioVolumeMute: Mute
    MediaPlayPause: Play
    MediaStop: Stop
    MediaTrackNext: Next track
    MediaTrackPrevious: Last track
    View: View
    Menu: Menu
    Share: Share
    Options: Options
    Mouse0: Left click
    Mouse1: Middle click
    Mouse2: Right click
  otherKey: "{{code, spaced}}"
  numpad: Num {{key}}
  otherMouse: Mouse {{number}}
  otherPad: Button {{number}}
  stick: Stick
  shiftClash:
    warning: In Firefox, Shift with a right click always opens the browser's menu, and your controls use both.
    move: Move {{button}} to {{key}}
    keep: Keep
  bindings:
    action: Action
    empty: none
    waiting: Press…
    slot: "{{button}}, {{scheme}}: {{key}}"
    idle: Choose a slot to change it. The left stick moves; the mouse and the right stick aim. Esc always pauses.
    ask:
      keyboard: Press a key for {{button}}, or click the slot. Delete empties it; Esc cancels.
      gamepad: Press a gamepad button for {{button}}. Delete empties the slot; Esc cancels.
    bound: "{{button}} is now on {{key}}."
    swapped: "{{key}} was in use, so {{button}} got this slot's old key."
    taken: "{{key}} was taken from {{button}}."
    needed: "{{key}} is the only key for {{button}}. Change that one first."
    reserved: That key cannot be used. Try another.
    last: "{{button}} needs at least one key."
    reset: Reset to defaults
    wasReset: The controls are back to their defaults.
  calibration:
    intro: Do presses that feel right come out early or late? Wireless headphones and TVs add delay. Measure it here.
    start:
      audio: Test the sound
      visual: Test the picture
    offset:
      audio: Sound offset
      visual: Picture offset
    lead:
      audio: Listen to the clicks…
      visual: Watch the marks meet…
    tap:
      audio: Tap with each click
      visual: Tap as the marks meet
    how: Any key, button or tap counts.
    cancel: Cancel
    ms: "{{ms, signed}} ms"
    measured:
      audio: Sound offset set to {{offset}}.
      visual: Picture offset set to {{offset}}.
    rejected:
      unsteady: Those taps were too uneven, so nothing was changed. Relax and try again.
      tooFew: There were too few taps, so nothing was changed.
      tooFar: Those taps fell between the beats, so nothing was changed. Try again, or try wired sound.
    early: Early
    late: Late

codex:
  loading: Fetching the rules
  topics:
    hero: Heroes
    weapon: Weapons
    beat: The beat
    time: Time
    together: Together
    attributes: Attributes
    abilities: Abilities
    bestiary: Enemies
    attacks: Attacks
  about:
    beat: Each press is graded against the nearest beat. A second press in one beat is a Miss, so mashing loses.
    time: The harbour stands in the Past or the Future. Press Anchor on a time anchor's beat to keep the era, or let it slip and the era flips. Pressing it again too soon empties your Groove.
    together: Up to four heroes share one beat. Any one of them can hold an anchor for all.
    attributes: Gold buys upgrades between rounds. A multiplier scales what an attribute's upgrades give.
    attributes_expedition: Shards buy upgrades after each fight. A multiplier scales what an attribute's upgrades give.
    abilities: A few are offered after each round. A link turns one thing into another. Damage in % is of your attack.
    abilities_expedition: A few are offered after each fight. A link turns one thing into another. Damage in % is of your attack.
    attacks: An attack has one look and one answer, whoever makes it. Damage in % is of its maker's attack.
    bestiary: Each of these plays its own cycle of the shared attacks.
  health: Health
  speed: Speed
  energy: Energy
  damage: Damage
  reach: Reach
  move: Move
  minion: Minion
  traits:
    takes:
      name: Takes
      note: The share of your damage that gets through.
    tempo:
      name: Tempo
      note: Beats from one attack to the next.
  grade: Grade
  window: Window
  power: Power
  within: ±{{ms}} ms
  otherwise: The rest
  tempo: BPM
  groove: Full Groove
  grooveBonus: Groove damage
  grooveNotes:
    perfect: Adds one Groove.
    good: Adds one Groove.
    miss: Empties Groove and restarts the chain.
  anchorEvery: Beats to an anchor
  anchorWarning: Beats of warning
  deals: Deals
  takes: Takes
  attacksEvery: Beats per attack
  strengthNotes:
    strong: Plated and burning. Its hits interrupt you.
    weak: Cracked. You fight on through its hits.
  tiredDash: Tired dash
  tiredDashNote: A dash that is made as soon as it is ready, and evades nothing, takes {{beats}} beats to come back.
  revive: Revive
  reviveNote: Stand near a fallen ally for {{beats}} beats. They rise with {{hp}} health.
  unison: Unison
  unisonNote: Two Perfect hits on one enemy in one beat deal {{damage}} more damage.
  growth:
    base: Base
    perUpgrade: Per upgrade
    price: Price
    kind: Kind
    firstPrice: First upgrade
    priceRise: Each further
    highest: Top multiplier
    offers: Offers
    rerollPrice: Reroll price
  magazine: Magazine
  unitDamage: Damage of 1×
  milliseconds: "{{ms}} ms"
  hpPerHero: Enemy health per ally
  lookAndAnswer: "{{look}} {{answer}}"
  attack: Attack
  attackInterval: Beats per attack, strong / weak
  addedRest: Beats added to each rest
  stages: Stages
  warning: Warning
  beats_one: "{{count}} beat"
  beats_other: "{{count}} beats"

lab:
  title: Balance lab
  language: Language
  token: Admin token
  tokenNote: The server prints it when it starts, unless ADMIN_TOKEN is set.
  enter: Enter
  error:
    unreachable: The server does not answer.
    wrongToken: That is not this server's admin token.
    queueFull: The queue is full. Wait for a job to finish, or cancel one.
    refused: "The server refused:"
  experiment: Who plays
  mode: Mode
  difficulty: Difficulty
  bots: Bots
  restriction: Restriction
  restrictions:
    none: None
    masher: Mashes buttons
    offbeat: Off the beat
    phase-blind: Ignores the phase
    no-anchor: Never anchors
    call-deaf: Ignores the call
    tempo-blind: Keeps the first tempo
    gun-only: Gun only
    no-dash: Never dashes
    no-links: Buys no links
    attack-only: Buys attack only
    survival-only: Buys survival only
    speed-only: Buys speed only
    guard-blind: Ignores guards
    link-blind: Ignores linked enemies
    break-blind: Breaks only what bars the way
    era-blind: Ignores the ground's era
  party: Heroes
  latency: Latency, ms
  runs: Runs per cell
  seed: First seed
  abilities: Also force and ban abilities
  rules: Rules
  rulesNote: Values on {{difficulty}}. A number applies to every difficulty played, and a change such as *0.8 or +=10 to each one's own value.
  badRule: Give a number from {{min}} to {{max}}, or a change such as *0.8 that stays in that range.
  badWholeRule: Give a whole number from {{min}} to {{max}}, or a change such as *0.8 that stays in that range.
  search: Find a rule
  noMatch: No rule matches.
  units:
    px: px
    px/s: px/s
    ms: ms
    beats: beats
    HP: HP
    attack: attack
    ×: ×
    share: share
    count: count
    gold: gold
    rate: rate
  range: "{{min}} to {{max}}"
  sweep: Sweep
  low: From
  high: To
  steps: Values
  changes: What changes
  noChanges: Nothing yet. Change a rule to compare it with the rules in force, on the same seeds, or sweep one.
  undo: Undo
  saveTuning: Save as a tuning file
  start: Start
  total: "{{runs}} runs"
  totalAndRetests: "{{runs}} runs, and up to {{retests}} to retest abilities"
  limits:
    runs: A job is at most {{most}} runs.
    setups: A job's cells, times its sets of rules, are at most {{most}}.
    sweeps: A grid has at most {{most}} rules.
    comparisons: A job has at most {{most}} comparisons.
    oneKind: A job has sweeps or comparisons, not both. Undo one kind.
  gridHint: Sweep another rule to make a grid.
  keep: Add another comparison
  comparison: Comparison {{number}}
  edit: Edit
  jobs: Jobs
  unchanged: The rules in force
  workerVersion: "Refused: the worker is of another version. Upgrade it, and run this again"
  status:
    queued: Queued
    running: Running
    done: Done
    cancelled: Cancelled
    failed: Failed
  cancel: Cancel
  report: Report
  reportNote: Click a seed to watch that exact run.
  saveReport: Save the report
  players:
    title: This server's players
    start: Fit the players
    status:
      none: Fits a persona to the people who play here, and compares their win rates with the bots'.
      running: Fitting, and playing the bots. This can take a few minutes.
      done: From the runs stored by {{time}}. Every interval is 95%.
      failed: The fit of {{time}} did not finish. The server's log says why, unless it was stopped. Try again.
    noRuns: Nobody has finished a run on this server yet.
    noFit: No stored recording shows a person's presses, so there is no persona to fit.
    persona: Fitted persona
    save: Save the persona file
    fitted: "Recordings: {{recordings}}. Play: {{minutes}} min. Latency: {{latency}} ms. Nearest persona: {{persona}}."
    fewRecordings: With so few recordings, it may describe only one player or one day.
    unknown: Unknown
    unknownNote: A trait that they cannot tell keeps that persona's value.
    samples: "Samples: {{samples}}"
    traits:
      biasMs: Timing bias, ms
      deviationMs: Timing SD, ms
      reactionMs: Reaction, ms
      aimError: Aim error, px
      lapses: Lapses, share
      judgement: Judgement, share
    winRates: Win rates
    counted: "Runs counted: {{counted}} of the latest {{runs}}."
    unlike: The rest had other rules or a bot's help, were interrupted, or are on a board that few play.
    party: Party of {{party}}
    people: Players
    fittedBot: Fitted
    abandoned: "Left early, and counted as not won: {{runs}}."
    fewRuns: Too few runs to say much.
  saveRows: Save the runs as {{format}}
  noRows: This job has no rows. Run it again to get one row a run.

report:
  title: Balance report
  facts: "{{runs}} runs by bots, from seed {{seed}}, {{party}}, with {{latencyMs}} ms of latency. Every interval is 95%."
  solo: solo
  party: in a party of {{size}}
  interrupted: "Stopped early: these are the results so far."
  faults: "Runs that the bot's own error ended, and count as lost: {{runs}}. The first, on seed {{seed}}:"
  own: Current rules
  noChanges: The two tunings give the same rules.
  tuned: "Already tuned:"
  winRate: Win rate
  winRateNote: The share of runs won, with its interval.
  difference: What the change did
  differenceNote: Points of win rate, on the same seeds. Grey is no clear effect.
  sweep: Win rate by {{path}}
  sweepNote: Bands are intervals. A ring marks the current value.
  gridNote: Each square has its win rate, and under it the change from the current rules in points, where that is clear.
  gridOwn: A frame marks the current values.
  figures: Figures
  figureHeadings:
    cell: Cell
    runs: Runs
    won: Won
    timeouts: Timeouts
    seconds: Seconds
    hpLost: HP lost
    change: Change, in points
  endings: Where runs end
  endingsNote: The share of runs that end at each goal.
  won: won
  round: round {{round}}
  deaths: Deaths by round
  deathsNote: The share of all runs that end in each round, and their number.
  attributes: Attributes over time
  attributesNote: The mean at the start of each round, of the runs that reach it, before abilities.
  attribute:
    damage: Damage, ×
    fireRate: Fire rate, shots a burst
    maxHp: Max HP
    regeneration: Regeneration, HP a second
    speed: Speed, px a second
  abilities: Abilities
  abilitiesNote: Only survivors pick late, so the win rate of a pick flatters it.
  effectsNote: "Effects do not: they are points of win rate in {{runs}} further runs, {{rate}} of them won, which each force a few abilities and ban several at random. Grey is no clear effect. The intervals allow for all {{abilities}} comparisons in a column. The largest figures are mostly luck, so go by the ranking above."
  noEffects: The effects of forcing and banning were not measured.
  ranking:
    title: Which ability is too strong, and which is a trap?
    note: Points of win rate gained by a hero who is made to buy it, the strongest first. Estimates are shrunk to allow for luck. Only a retest, on fresh seeds, gives a verdict.
    answer:
      tooStrong: "Too strong:"
      trap: "Traps:"
      undecided: "Still undecided:"
    none: none confirmed
    notRetested: Nothing was retested, so no figure here is confirmed.
    screenLimit: A screen of {{runs}} runs can miss an effect of under about {{points}} points.
    noRoom: These bots win {{rate}} of their runs, which leaves an effect little room to show. Try another persona or difficulty.
    method: A retest plays each seed with and without the ability bought after round 1, from seed {{seed}}, until it is sure or has played {{most}} seeds. Too strong surely gains over {{extreme}} points, a trap surely costs over {{extreme}}, and fair is surely within {{fair}}. The chance that any verdict is wrong is at most 5%.
    headings:
      ability: Ability
      estimate: Estimate
      verdict: Verdict
      retest: Retest
    verdict:
      tooStrong: Too strong
      trap: Trap
      fair: Fair
      undecided: Undecided
      untested: Screen only
    seeds: "{{runs}} seeds"
    others: The other {{abilities}}, from the screen alone
  kills:
    title: What kills players?
    note: The hit that downed the last hero standing, as a share of the runs that ended in a death.
    none: No run ended in a death.
    hazard: Hazard
    enemy: "{{kind}} ({{traits}})"
    separator: ", "
    headings:
      blow: Killing blow
      share: Share
      runs: Runs
      place: Most often at
      seed: Seed
    rarer: "Rarer killing blows: {{blows}}"
    places: Where HP is lost
    placesNote: HP lost per hero, in the runs that got there, and the runs that were lost there. Open one to see who took it, and how.
    round: Round {{round}}
    stage: "{{room}}, stage {{stage}}"
    hp: "{{hp}} HP"
    lost: "{{losses}} of {{reached}} lost"
    byEnemy: By enemy
    byMove: By move
  pickHeadings:
    group: Group
    ability: Ability
    picked: Picked
    afterRound: After round
    wonWhenPicked: Won when picked
  effectHeadings:
    forced: Effect if forced
    banned: Effect if banned
  groups:
    dimensionLinks: Dimension links
    attributeLinks: Attribute links
    attack: Attack
    survival: Survival
    speed: Speed
    rhythm: Rhythm and time
    economy: Economy
  route:
    curve: Difficulty along the route
    curveNote: The share of its max HP that a hero loses in each fight, with its interval. Small dots are single rooms, and a branch is off the line. Only survivors meet the later fights, and a lost fight is cut short.
    endings: Where runs end
    endingsNote: The share of all runs that end in each fight.
    kind:
      minion: Room
      elite: Elite
      event: Event
      scenery: Scenery
      boss: Boss
    branch: Branch
    hitRates: Hit rate of each attack
    hitRatesNote: Hits on heroes, for each wave of shots, Seeker or marked blow that was made.
    hitHeadings:
      attack: Attack
      made: Made
      hits: Hits
      hitRate: Hit rate
    shots: Shots to dodge per second
    shotsNote: Shots and blows that would hit a hero who stayed where it was when they were made.
    openings: Attacks possible after a dodge
    openingsNote: The beats with an enemy to hit, from one beat on which such a shot is due until the next.
    maps: Where heroes are hit
    mapsNote: A larger dot is more hits a visit, on one scale for all rooms. Cover is grey, grates are outlined, and a ring marks the entrance.
    mapFacts: "{{visits}} visits · {{toll}} of max HP · {{shots}} shots/s · {{attacks}} attacks"
  hp: HP over time
  hpNote: The median, and the middle 80% of runs. A finished run keeps its last value.
  damage: Damage by source
  damageNote: HP lost per hero and run, by the enemy's move.
  noDamage: No damage was taken.
  timing: Timing error
  timingNote: Early is left, late is right.
  grades: Perfect {{perfect}}, Good {{good}}, Miss {{miss}}.
  seeds: Seeds to watch
  sweepSeeds: Seeds of each swept value
  seedHeadings:
    run: Run
    seed: Seed
    result: Result
    command: Repeat it
  worst: Worst
  median: Median
  best: Best
  before: "Turned by the change: before"
  after: "Turned by the change: after"
  outcome:
    won: Won in {{seconds}} s
    lost: Lost at {{goal}} after {{seconds}} s
    timeout: Timed out at {{goal}}
  watch: Watch seed {{seed}}
  footer: "Bots model human error, and are not calibrated on players. In a checkout, replace anchor-game with:"
