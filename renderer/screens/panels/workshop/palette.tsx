import { useState } from 'preact/hooks'
import type { Messages } from '../../../../shared/messages/en'
import { MARKS, PORTALS } from '../../../../shared/rules/stage-format/marks'
import { RIVAL_NAMES, RIVALS, type RivalName } from '../../../../shared/rules/stage-format/named-rivals'
import type { Scenery } from '../../../../shared/rules/stage-format/stage'
import { SYMMETRIES, type Symmetry } from '../../../../shared/stages/editing'
import { TOOLS, type Tool } from '../../../../shared/stages/shapes'
import { useMessages } from '../../../state/use-app'
import { IconButton } from '../../../widgets/buttons'
import { MarkArt } from './mark-art'

export interface PaintBrush {
  mark: string
  tool: Tool
  symmetry: Symmetry
}

/** In rows of ten, with what every stage needs first. */
const PALETTE: [mark: string, name: keyof Messages['marks'] | RivalName][] = [
  ...marksNamed('.#A*X$%p~t', [
    'eraser',
    'wall',
    'snake',
    'food',
    'exit',
    'gem',
    'boulder',
    'poison',
    'ice',
    'bramble',
  ]),
  ...marksNamed('kKFjJG@&+z', ['key', 'gate', 'caged', 'key', 'gate', 'caged', 'portal', 'portal', 'icedFood', 'husk']),
  ...marksNamed('=xLH1mo', ['crate', 'mark', 'crateGate', 'crateCaged', 'numeral', 'mouse', 'burr']),
  ...marksNamed('huy', ['shield', 'magnet', 'scissors']),
  ...marksNamed('NESWnesw!b', [
    'arrow',
    'arrow',
    'arrow',
    'arrow',
    'shell',
    'shell',
    'shell',
    'shell',
    'prowler',
    'star',
  ]),
  ...RIVAL_NAMES.map((name): [string, RivalName] => [RIVALS[name].mark, name]),
]

function marksNamed(marks: string, names: (keyof Messages['marks'])[]): [string, keyof Messages['marks']][] {
  return names.map((name, index) => [marks[index], name])
}

export const markBeside = (mark: string, by: number): string =>
  PALETTE.at((PALETTE.findIndex(([other]) => other === mark) + by) % PALETTE.length)![0]

function wordsFor([mark, name]: (typeof PALETTE)[0], t: Messages): { name: string; line: string } {
  if (name in t.rivals) return t.rivals[name as RivalName]
  const words = t.marks[name as keyof Messages['marks']]
  const { item } = MARKS[mark]!
  const way = item?.kind === 'arrow' ? item.way : item?.kind === 'shell' ? item.open[0] : undefined
  const set = item && 'lock' in item && item.lock < 2 ? item.lock : PORTALS.indexOf(mark)
  return { ...words, name: [words.name, way && t.actions[way], 'AB'[set]].filter(Boolean).join(' · ') }
}

/** The palette's name for a mark. Undefined for one that is only drawn as a part of another. */
export function nameOfMark(mark: string, t: Messages): string | undefined {
  const entry = PALETTE.find(([other]) => other === mark)
  return entry && wordsFor(entry, t).name
}

export function Palette({
  brush,
  scenery,
  onChange,
}: {
  brush: PaintBrush
  scenery: Scenery
  onChange: (brush: PaintBrush) => void
}) {
  const t = useMessages()
  const [pointed, point] = useState<string>()
  const shown = wordsFor(
    PALETTE.find(([mark]) => mark === (pointed ?? brush.mark))!,
    t,
  )
  const nextSymmetry = SYMMETRIES[(SYMMETRIES.indexOf(brush.symmetry) + 1) % SYMMETRIES.length]
  return (
    <>
      <div class="palette" role="group" aria-label={t.workshop.tabs.paint} onPointerLeave={() => point(undefined)}>
        {PALETTE.map((entry) => (
          <button
            aria-label={wordsFor(entry, t).name}
            aria-pressed={entry[0] === brush.mark}
            class="choice"
            // The arrows move among them, so Tab stops here once.
            tabIndex={entry[0] === brush.mark ? 0 : -1}
            onPointerEnter={() => point(entry[0])}
            onFocus={() => point(entry[0])}
            onBlur={() => point(undefined)}
            onClick={() => onChange({ ...brush, mark: entry[0] })}
          >
            <svg viewBox="-13 -13 26 26" aria-hidden="true">
              <MarkArt mark={entry[0]} scenery={scenery} />
            </svg>
          </button>
        ))}
      </div>
      <p class="mark-line">
        <b>{shown.name}</b> <small>{shown.line}</small>
      </p>
      <div class="toolbar">
        {TOOLS.map((tool) => (
          <IconButton
            icon={tool}
            label={t.workshop.tools[tool]}
            pressed={tool === brush.tool}
            onClick={() => onChange({ ...brush, tool })}
          />
        ))}
        <IconButton
          icon={brush.symmetry === 'quarters' ? 'quarters' : 'halves'}
          label={t.workshop.symmetries[brush.symmetry]}
          pressed={brush.symmetry !== 'none'}
          onClick={() => onChange({ ...brush, symmetry: nextSymmetry })}
        />
      </div>
    </>
  )
}
