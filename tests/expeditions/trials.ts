// A process that plays the trials which `run.ts` sends it.
import { chooseInRun, startExpedition, type Run } from '../../shared/play/run'
import { Timeline } from '../../shared/play/timeline'
import {
  expeditionSetup,
  fullLengthOf,
  HOME_POINTS,
  isBossRoom,
  update,
  type Rank,
} from '../../shared/rules/expedition/expedition'
import { cloneGame } from '../../shared/rules/game'
import { choiceIn, playExpedition, playRoom, type Policy } from './play'

export interface Task {
  trial: keyof typeof TRIALS
  seed: number
  rank: Rank
  policy: Policy
  provesLoss?: boolean
}

const MOST_TRIES = 30
/** In points, for comparing perks: about what a heart costs in tail. */
const HEART_POINTS = 1000

const copyOf = ({ game, recording }: Run): Run => ({
  game: cloneGame(game),
  recording: { ...recording, moves: [...recording.moves] },
  snapshots: [],
})

/** Whether some try at a lost run's last room gets through, from its start with the hearts and the length that the snake had then. */
function couldBeWon(lost: Run, policy: Policy): boolean {
  const start = new Timeline(lost).runAt(lost.game.startedAt)
  return Array.from({ length: MOST_TRIES }).some((_, attempt) => {
    const run = copyOf(start)
    // A slip now and then makes each try go another way, also in a room of only a dozen turns.
    playRoom(run, { ...policy, greed: 0, lateShare: attempt && 1 / 20, luck: attempt })
    return run.game.expedition!.offer !== undefined || run.game.outcome?.type === 'won'
  })
}

function run({ seed, rank, policy, provesLoss }: Task) {
  const played = playExpedition(seed, rank, policy)
  const { outcome, playMs, snakes, expedition } = played.game
  const won = outcome?.type === 'won'
  return {
    seed,
    won,
    score: snakes[0].score,
    minutes: playMs / 60_000,
    perks: expedition!.perks.length,
    couldBeWon: provesLoss && !won && couldBeWon(played, policy),
  }
}

/** What a run is worth after two more rooms, if it takes that perk on credit and buys nothing else. */
function worthWith({ perk, price }, before: Run, policy: Policy): number {
  const run = copyOf(before)
  const { game } = run
  update(game, { perks: [...game.expedition!.perks, perk], spent: price })
  for (let rooms = 0; rooms < 2 && game.expedition!.offer; rooms++) {
    chooseInRun(run, 0)
    playRoom(run, policy)
  }
  return game.snakes[0].score + HOME_POINTS * (fullLengthOf(game) - price) + HEART_POINTS * game.expedition!.hearts
}

/** At each offer that two plain rooms follow, the three perks on sale and the one that does best in those rooms. Each seed has its own greed. */
function perks({ seed, rank, policy: usual }: Task) {
  const policy = { ...usual, greed: [0, 6, 14][seed % 3] }
  const run = startExpedition(expeditionSetup(seed, rank))
  const contests: { offered: string[]; best?: string }[] = []
  while (playRoom(run, policy) && !run.game.outcome && run.game.expedition!.room < 10) {
    const { room, offer, spent } = run.game.expedition!
    if (spent === 0 && !isBossRoom(room + 1) && !isBossRoom(room + 2)) {
      const wares = offer!.filter((ware) => ware.type === 'perk')
      const [offered, worths] = [wares.map(({ perk }) => perk), wares.map((ware) => worthWith(ware, run, policy))]
      const best = offered.filter((_, index) => worths[index] === Math.max(...worths))
      contests.push({ offered, best: best.length === 1 ? best[0] : undefined })
    }
    chooseInRun(run, choiceIn(run))
  }
  return contests
}

const TRIALS = { run, perks }

process.on('message', (task: Task) => process.send!(TRIALS[task.trial](task)))
