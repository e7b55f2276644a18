/** Strokes on a 24 × 24 grid. */
const PATHS = {
  home: 'M3.5 11.5L12 4l8.5 7.5M6 10v9.5h4.5v-5h3v5H18V10',
  wardrobe: 'M9 4.5L3.5 8l2 3.5 2-1v9h9v-9l2 1 2-3.5L15 4.5a3 3 0 0 1-6 0z',
  together: 'M8.5 11a3 3 0 1 0-.01 0M3 19.5a5.5 5.5 0 0 1 11 0M16.5 11a2.5 2.5 0 1 0-.01 0M17 14.5c2.5.5 4 2.5 4 5',
  restart: 'M19 5v5h-5M18.5 10a7 7 0 1 0-.5 5.5',
  watch: 'M2.5 12S6 6 12 6s9.5 6 9.5 6S18 18 12 18s-9.5-6-9.5-6zM12 9.5a2.5 2.5 0 1 0 .01 0',
  shuffle:
    'M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01',
  add: 'M12 5v14M5 12h14',
  players: 'M12 11a3.5 3.5 0 1 0-.01 0M5.5 20a6.5 6.5 0 0 1 13 0',
  settings: 'M4 7h8m4 0h4M4 17h4m4 0h8M14 4.5v5M10 14.5v5',
  access: 'M12 6a1.3 1.3 0 1 0-.01 0M5 9l7 1 7-1M12 10v4.5L8.5 21M12 14.5l3.5 6.5',
  switch: 'M3.5 19.5h17v-4h-17zM6 15.5a6 6 0 0 1 12 0M12 3.5V6M5.5 6L7 7.5M18.5 6L17 7.5',
  text: 'M3 19L8.5 5 14 19M5 14.5h7M16 19l2.7-7 2.8 7M17 17h3.5',
  keys: 'M4 6h16a1 1 0 0 1 1 1v10a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1V7a1 1 0 0 1 1-1zM7 10h.01M12 10h.01M17 10h.01M8 14h8',
  help: 'M8.5 9a3.5 3.5 0 1 1 5.5 2.9c-1.2.8-2 1.4-2 2.9M12 19h.01',
  sound: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9.5a3.5 3.5 0 0 1 0 5M18 7a7 7 0 0 1 0 10',
  mute: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5m0-5l-5 5',
  records: 'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4.5c0 3 1 5 4 5M16 6h3.5c0 3-1 5-4 5M12 14v5M8.5 20h7',
  trophies: 'M12 15a5.5 5.5 0 1 0-.01 0M8.5 14L7 21l5-2.5 5 2.5-1.5-7M12 9.5h.01',
  shelf: 'M3 19.5h18M6 16V6M10 16V8M13.5 7.5L17.5 16',
  calendar: 'M5 6h14v14H5zM5 10h14M9 3.5v4M15 3.5v4M9.5 15l2 2 3.5-4',
  race: 'M6 20v-9a6 6 0 0 1 12 0v9l-3-2-3 2-3-2zM10 11h.01M14 11h.01',
  rewind: 'M11.5 6.5v11L4 12zM19.5 6.5v11L12 12z',
  saveReplay: 'M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19.5h14',
  play: 'M8 5.5v13l10-6.5z',
  pause: 'M9 6v12M15 6v12',
  stepBack: 'M14.5 6.5L9 12l5.5 5.5',
  stepOn: 'M9.5 6.5L15 12l-5.5 5.5',
  beginning: 'M18 6.5v11L10 12zM6 6v12',
  stop: 'M6.5 6.5h11v11h-11z',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  raise: 'M6.5 14.5L12 9l5.5 5.5',
  lower: 'M6.5 9.5L12 15l5.5-5.5',
  ending: 'M6 6.5v11l8-5.5zM18 6v12',
  setup: 'M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM16.75 13.5V20M13.5 16.75H20',
  autopilot:
    'M7 8h10a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM12 8V4.5M9.5 12.5v1.5M14.5 12.5v1.5M2.5 12v3M21.5 12v3',
  fastForward: 'M4.5 6.5v11L12 12zM12.5 6.5v11L20 12z',
  route: 'M5 19h.01M5 14.5h.01M5 10h.01M9.5 10h.01M14 10h.01M14 5.5h.01M18.5 4a1.5 1.5 0 1 0 .01 0',
  journey: 'M3.5 6.5l5.5-2 6 2 5.5-2v13l-5.5 2-6-2-5.5 2zM9 4.5v13M15 6.5v13',
  puzzles: 'M5 8h4a2.5 2.5 0 1 1 4 0h4v4a2.5 2.5 0 1 1 0 4v4H5z',
  hint: 'M9.5 16c0-2.5-3-3-3-6.5a5.5 5.5 0 0 1 11 0c0 3.5-3 4-3 6.5zM10 20h4',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  workshop: 'M4 20l1-4.5L16 4.5 19.5 8 8.5 19zM13.5 7l3.5 3.5',
  paste: 'M8 5.5H5.5v15h13v-15H16M8 3.5h8v4H8zM9 12h6M9 16h4',
  open: 'M3.5 18.5v-13H9l2 2.5h9.5v10.5z',
  undo: 'M8.5 5L4 9.5 8.5 14M4 9.5h10a5 5 0 0 1 0 10h-3',
  redo: 'M15.5 5L20 9.5 15.5 14M20 9.5H10a5 5 0 0 0 0 10h3',
  brush: 'M4 20l1-4.5L16 4.5 19.5 8 8.5 19z',
  block: 'M5 5h14v14H5zM12 5v14M5 12h14',
  line: 'M5 19L19 5',
  box: 'M5 6h14v12H5z',
  fill: 'M4 12l7-7 7 7-7 7zM4 12h14M20 16v3',
  halves: 'M12 3v18M8.5 8v8L3.5 12zM15.5 8v8l5-4z',
  quarters: 'M12 3v18M3 12h18M7 7h.01M17 7h.01M7 17h.01M17 17h.01',
  food: 'M12 8c5-3 9 2 7 7s-4.5 6.5-7 5.5C9.5 21.5 7 20 5 15s2-10 7-7zM12 8c0-3 2-4.5 4-4.5',
  bin: 'M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13M10.5 11v5.5M13.5 11v5.5',
  dialog: 'M4 5h16v14H4zM4 9h16M13 15.5h3.5',
  close: 'M6 6l12 12M18 6L6 18',
}

export type IconName = keyof typeof PATHS

export const ARROW_ICONS = { up: 'raise', right: 'stepOn', down: 'lower', left: 'stepBack' } as const

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}
