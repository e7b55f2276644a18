// Over the board, once a chapter or the last puzzle is solved: the puzzles come back one by one, and the snake cheers.
import { BUILT_IN, chapterOf, PUZZLE_IDS, puzzlesOf } from '../../../shared/stages/built-in'
import { CHAPTER_NAMES } from '../../../shared/stages/chapters'
import { starCount, starsAmong } from '../../../shared/stages/progress'
import { useApp, useMessages } from '../../state/use-app'
import { ChapterArt } from '../../widgets/chapter-art'
import { Drawn } from '../../widgets/drawn'
import { Stars } from '../../widgets/stage-art'
import { StagePreview } from '../../widgets/stage-preview'
import { usePlayerLook } from './cast'
import { arc, popped } from './cues'
import { FACES, STANDING } from './pose'
import { Confetti, STAR } from './props'
import { Puppet } from './puppet'
import { useFilmTime } from './use-film-time'

/** In seconds. The winning step is on show until `BEGINS`. */
const [BEGINS, CHEERS, ENDS] = [1.1, 2.6, 6.5]
const [WIDTH, HEIGHT] = [600, 190]

export function ChapterMoment({ id }: { id: string }) {
  const t = useMessages()
  const progress = useApp((state) => state.progress)
  const look = usePlayerLook()
  const { element, time } = useFilmTime({ seconds: ENDS, stills: [ENDS] })
  const chapter = chapterOf(id)!
  const isAllDone = PUZZLE_IDS.every((other) => progress[other])
  const isFinale = isAllDone || id === PUZZLE_IDS.at(-1)
  const ids = isFinale ? PUZZLE_IDS : puzzlesOf(chapter)
  const title = isAllDone
    ? t.puzzles.allDone
    : isFinale
      ? t.puzzles.lastDone
      : t.puzzles.chapterDone(t.chapters[chapter].name)
  const pop = (index: number) => ({ scale: popped(time, BEGINS + 0.2 + 0.1 * index) })
  const hop = 30 * (arc(time, CHEERS, 0.45) + arc(time, CHEERS + 0.55, 0.45))
  const face = time < CHEERS ? FACES.eager : { ...FACES.happy, gape: 0.55 }
  return (
    <div ref={element} class="moment chapter-moment" role="status" hidden={time < BEGINS}>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        {[-190, -130, 130, 190].map((offset, index) => (
          <Drawn
            drawing={STAR}
            x={WIDTH / 2 + offset}
            y={Math.abs(offset) - 60}
            scale={2 * popped(time, CHEERS + 0.1 * index)}
            angle={offset / 10}
          />
        ))}
        <Puppet {...look} pose={{ ...STANDING, ...face, x: 345, y: HEIGHT - 14 - hop, height: 90, tailLift: 30 }} />
        <Confetti time={time} start={CHEERS} width={WIDTH} height={HEIGHT} />
      </svg>
      <h2>{title}</h2>
      <ul aria-hidden="true">
        {isFinale
          ? CHAPTER_NAMES.map((name, index) => (
              <li style={pop(index)}>
                <ChapterArt chapter={name} />
                <b>{t.chapters[name].name}</b>
                {`${puzzlesOf(name).filter((other) => progress[other]).length}/${puzzlesOf(name).length}`}
              </li>
            ))
          : ids.map((other, index) => (
              <li style={pop(index)}>
                <StagePreview stage={BUILT_IN.get(other)!} side={70} />
                <Stars count={starCount(progress[other])} />
              </li>
            ))}
      </ul>
      <b>{t.stage.stars(starsAmong(progress, ids), 3 * ids.length)}</b>
      {isFinale && <p>{t.puzzles.stillToCome}</p>}
    </div>
  )
}
