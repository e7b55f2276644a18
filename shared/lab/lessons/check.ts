import { playGame, type Contestant, type Ending, type PlayedGame } from '../play'
import { isPass, type Check, type Lesson } from './lesson'

/**
 * Plays the lesson's games in order, and tells `onGame` how many are done after each. A fault fails the check at once, and its
 * game is the one shown, since a mistake in the program matters more than a lost game.
 */
export async function checkLesson(
  lesson: Lesson,
  contestant: Contestant,
  onGame: (done: number) => void,
): Promise<Check> {
  const games: PlayedGame[] = []
  const endings: Ending[] = []
  for (const seed of lesson.seeds) {
    const game = await playGame(lesson.start(seed), [contestant], lesson.referee())
    games.push(game)
    endings.push(game.ending)
    onGame(games.length)
    if (game.ending.type === 'fault') return { endings, hasPassed: false, shown: game }
    const failed = games.filter(({ ending }) => !isPass(ending))
    if (failed.length > lesson.seeds.length - lesson.needed) return { endings, hasPassed: false, shown: failed[0] }
  }
  return { endings, hasPassed: true, shown: games.find(({ ending }) => isPass(ending))! }
}
