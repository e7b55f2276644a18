// Bots' sources, for tests and benchmarks.

/** A module whose `move` has that body, from line 2 on. */
export const moving = (...lines: string[]): string => ['export function move(state) {', ...lines, '}'].join('\n')

/** Makes those moves over and over. */
export const cycling = (...moves: string[]): string =>
  moving(`return { move: ${JSON.stringify(moves)}[state.turn % ${moves.length}] }`)

/** As a learner would write it, with objects for cells and texts for keys. It searches all the board at every move. */
export const BREADTH_FIRST = `
const WAYS = { up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0] }
const keyOf = ({ x, y }) => x + ',' + y

export function move({ board, you }) {
  const seen = new Set([...board.hazards, ...board.snakes.flatMap((snake) => snake.body)].map(keyOf))
  const foods = new Set(board.food.map(keyOf))
  const queue = [you.head]
  let toFood
  for (const cell of queue) {
    for (const [way, [dx, dy]] of Object.entries(WAYS)) {
      const next = { x: cell.x + dx, y: cell.y + dy, first: cell.first ?? way }
      const key = keyOf(next)
      if (next.x < 0 || next.y < 0 || next.x >= board.width || next.y >= board.height || seen.has(key)) continue
      seen.add(key)
      queue.push(next)
      if (foods.has(key)) toFood ??= next.first
    }
  }
  return { move: toFood ?? queue.at(-1).first ?? 'up' }
}`

/** Has the shape of Battlesnake's JavaScript starter: no exports, and four handlers for its server. */
export const SERVED = `
import runServer from './server.js';

const info = () => ({ apiversion: "1", color: "#123456" });
const start = (state) => console.log("begun on", state.board.width);
const end = () => console.log("finished\\n");

function move(state) {
  const [head, neck] = state.you.body;
  const back = neck.x < head.x ? "left" : neck.x > head.x ? "right" : neck.y < head.y ? "down" : "up";
  const ways = ["up", "down", "left", "right"].filter((way) => way !== back);
  const way = ways[Math.floor(Math.random() * ways.length)];
  console.log(\`turn \${state.turn}: \${way}\`);
  return { move: way };
}

runServer({ info, start, move, end });
`
