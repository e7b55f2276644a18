import { sizeLabel } from '../../shared/messages/setup'
import { OFFERED_BOARDS, type Setup } from '../../shared/rules/setup'
import { LEVELS } from '../../shared/rules/speed'
import { useAppState } from '../store'
import { Select } from './select'

type Size = Pick<Setup, 'width' | 'height'>

export function LevelSelect({
  level,
  disabled,
  onChange,
}: {
  level: number
  disabled?: boolean
  onChange: (level: number) => void
}) {
  const { t } = useAppState()
  const options = LEVELS.map((value) => ({ value, label: t.bar.levelNumber(value) }))
  return <Select label={t.bar.level} value={level} disabled={disabled} options={options} onChange={onChange} />
}

export function BoardSelect({ setup, onChange }: { setup: Setup; onChange: (size: Size) => void }) {
  const { t } = useAppState()
  // The bridge can set a size that is not on offer.
  const sizes = new Map(
    [...OFFERED_BOARDS, { width: setup.width, height: setup.height }].map((size) => [sizeLabel(size), size]),
  )
  const options = [...sizes.keys()].map((label) => ({ value: label, label }))
  return (
    <Select
      label={t.bar.board}
      value={sizeLabel(setup)}
      options={options}
      onChange={(label) => onChange(sizes.get(label)!)}
    />
  )
}
