/** The catalogue that gives every other its shape. `{name}` stands for the key of that action or shortcut. */
export const en = {
  languageName: 'English',
  appName: 'GreedSnake',
  tagline: 'The Snake that never drops a key, a game or a record.',
  close: 'Close',
  bar: {
    score: 'Score',
    level: 'Level',
    levelNumber: (level: number) => `Level ${level}`,
    rules: 'Rules',
    board: 'Board',
    newGame: 'New Game',
  },
  rules: { classic: 'Classic', wrap: 'Wrap' },
  boardLabel: 'Game board',
  keyHelp: '{steer} steer · {pause} pause · {speed} speed · {newGame} new game · {help} help',
  phases: { ready: 'Ready', playing: 'Playing', paused: 'Paused', over: 'Game over' },
  prompts: {
    ready: 'Press {steer} to start',
    paused: '{pause} or a direction resumes · {restart} starts over',
    resuming: 'Get ready…',
    won: 'You win!',
    over: '{restart} plays again',
  },
  causes: { wall: 'You hit the wall.', self: 'You ran into yourself.' },
  dialog: {
    lostTitle: 'Game Over',
    lost: 'GAME OVER',
    wonTitle: 'You Win',
    won: 'YOU WIN!',
    filled: 'Your snake fills the whole board.',
    score: (score: number) => `Score: ${score}`,
    playAgain: 'Play again',
  },
  menu: {
    game: '&Game',
    options: '&Options',
    help: '&Help',
    hide: 'Hide GreedSnake',
    quit: 'Quit',
    about: 'About GreedSnake',
    version: (version: string) => `Version ${version}`,
  },
  shortcuts: { newGame: 'New Game', settings: 'Settings', keys: 'Keys', help: 'How to Play' },
  actions: {
    up: 'Up',
    left: 'Left',
    down: 'Down',
    right: 'Right',
    pause: 'Pause or resume',
    faster: 'Faster',
    slower: 'Slower',
    restart: 'Start over',
    mute: 'Sound on or off',
  },
  settings: {
    theme: 'Theme',
    language: 'Language',
    systemLanguage: 'Same as the system',
    volume: 'Volume',
    muted: 'Mute',
  },
  themes: {
    system: 'Automatic',
    day: 'Day',
    night: 'Night',
    swing: 'Swing',
    buttons: 'Buttons',
    lcd: 'LCD phone',
    contrast: 'High contrast',
  },
  keys: {
    steering: 'Steering',
    others: 'Other keys',
    set: (number: number) => `Set ${number}`,
    hint: 'Choose a key to change it. The arrows always steer.',
    listening: (action: string) => `Press a key for “${action}”, or Esc to keep it.`,
    swapped: (key: string, action: string, former: string) =>
      `${key} was in use for “${action}”, which now has ${former}.`,
    reserved: (key: string) => `${key} is reserved. Press another key.`,
    reset: 'Reset all keys',
    space: 'Space',
  },
  help: {
    goal: 'Steer to the food and grow. Fill the whole board to win.',
    steer: 'Steer',
    scoring: 'Scoring',
    classic:
      'Edges are walls. Food is worth more the sooner you reach it and the faster you go: up to 50 at level 4, and 285 at level 10.',
    wrap: 'Leave by one edge and come in at the other. You start with 3 points, and each food adds one.',
    gamepad: 'Gamepad',
    gamepadKeys:
      'D-pad or stick steers · Start pauses · A confirms · B goes back · Back opens the panels · LB and RB change speed or panel',
  },
  notices: {
    setAside: (file: string, flaw: string, keptAs: string) =>
      `${file} could not be read, because ${flaw}. It is kept as ${keptAs}.`,
    newerFile: (file: string) =>
      `${file} is from a newer GreedSnake. It is left as it is, and changes to it are not saved.`,
    cannotRead: (file: string, fault: string) =>
      `${file} could not be read (${fault}). It is left as it is, and changes to it are not saved.`,
    cannotSave: (folder: string, fault: string) =>
      `Nothing can be saved in ${folder} (${fault}). You can play on, and what was saved before is safe.`,
  },
  flaws: {
    empty: 'it is empty',
    cutOff: 'it is cut off before its end',
    notJson: 'it is not JSON text in UTF-8',
    newer: 'it is from a newer GreedSnake',
    invalid: 'it does not hold what GreedSnake wrote',
  },
  faults: { full: 'the disk is full', denied: 'permission is denied' },
}

export type Messages = typeof en
