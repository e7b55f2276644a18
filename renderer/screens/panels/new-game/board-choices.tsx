import { MAZE_NAMES } from '../../../../shared/rules/mazes'
import { RULE_SET_NAMES, RULE_SETS, type RuleSetName } from '../../../../shared/rules/rule-sets'
import { FOOD_COUNTS, hasSeveralSnakes, OFFERED_BOARDS } from '../../../../shared/rules/setup'
import { LEVELS, stepMsAt } from '../../../../shared/rules/speed'
import { sizeLabel } from '../../../../shared/wording/names'
import { useApp } from '../../../state/use-app'
import { AppleArt, SnakeArt } from '../../../widgets/art'
import { Choice, ChoiceGroup } from '../../../widgets/buttons'
import { MazePlan, Medals } from '../../../widgets/mazes'
import type { Draft } from './draft'

const SNAKE = '#14a079'

const RULE_PICTURES = {
  classic: (
    <>
      <rect x="2.5" y="2.5" width="59" height="47" rx="4" class="edge" />
      <SnakeArt path="M14 36H28V18H40" head={[41, 18, 0]} colour={SNAKE} girth={8} />
    </>
  ),
  wrap: (
    <>
      <rect x="2.5" y="2.5" width="59" height="47" rx="4" class="edge open" />
      <SnakeArt path="M40 36H50V20H80M-10 20H18" head={[19, 20, 0]} colour={SNAKE} girth={8} />
    </>
  ),
}

/** Where the apples lie for each number of foods, as on a die. */
const PIPS = {
  1: [[24, 25]],
  3: [
    [12, 36],
    [24, 25],
    [36, 14],
  ],
  5: [
    [12, 14],
    [36, 14],
    [24, 25],
    [12, 36],
    [36, 36],
  ],
}

export function BoardChoices({ setup, offer }: Draft) {
  const { language, t } = useApp(({ language, t }) => ({ language, t }))
  const { defaultSide } = RULE_SETS[setup.rules]
  // Changing the rules moves a default board to the new rules' default. A board that the player chose stays.
  const isDefaultBoard = !setup.maze && setup.width === defaultSide && setup.height === defaultSide
  const boardFor = (rules: RuleSetName) =>
    isDefaultBoard && { width: RULE_SETS[rules].defaultSide, height: RULE_SETS[rules].defaultSide }
  const pace = (1000 / stepMsAt(setup.level)).toLocaleString(language, { maximumFractionDigits: 1 })
  return (
    <>
      <ChoiceGroup name={t.bar.rules} class="rules">
        {RULE_SET_NAMES.map((rules) => (
          <Choice class="with-line" {...offer({ rules, ...boardFor(rules) }, setup.rules === rules)}>
            <svg class="plan" viewBox="0 0 64 52" aria-hidden="true">
              {RULE_PICTURES[rules]}
            </svg>
            <b>{t.rules[rules]}</b>
            <small>{t.rulesLines[rules]}</small>
          </Choice>
        ))}
      </ChoiceGroup>
      <ChoiceGroup name={t.setup.openBoard}>
        {OFFERED_BOARDS.map((size) => (
          <Choice {...offer({ ...size, maze: null }, !setup.maze && sizeLabel(setup) === sizeLabel(size))}>
            <Chequer {...size} />
            {sizeLabel(size)}
          </Choice>
        ))}
      </ChoiceGroup>
      <ChoiceGroup name={t.bar.maze} note={hasSeveralSnakes(setup) ? undefined : t.setup.mazeLine} class="mazes">
        {MAZE_NAMES.map((maze) => (
          <Choice {...offer({ maze }, setup.maze === maze)}>
            <MazePlan maze={maze} />
            {t.mazes[maze]}
            {!hasSeveralSnakes(setup) && <Medals maze={maze} />}
          </Choice>
        ))}
      </ChoiceGroup>
      <ChoiceGroup name={t.setup.foods} class="foods">
        {FOOD_COUNTS.map((foodCount) => (
          <Choice label={String(foodCount)} {...offer({ foodCount }, setup.foodCount === foodCount)}>
            <svg viewBox="0 0 48 48" aria-hidden="true">
              {PIPS[foodCount].map(([x, y]) => (
                <AppleArt x={x} y={y} scale={foodCount === 1 ? 1.3 : 0.75} />
              ))}
            </svg>
          </Choice>
        ))}
      </ChoiceGroup>
      <ChoiceGroup
        name={t.bar.level}
        note={`${t.setup.paces[setup.level <= 2 ? 'gentle' : setup.level <= 5 ? 'steady' : setup.level <= 8 ? 'quick' : 'wild']} · ${t.setup.levelLine(pace)}`}
        class="speeds"
      >
        {LEVELS.map((level) => (
          <Choice
            label={t.bar.levelNumber(level)}
            class={level <= setup.level ? 'reached' : ''}
            {...offer({ level }, setup.level === level)}
          >
            <i style={{ height: `${4 + 2.4 * level}px` }} />
            {level}
          </Choice>
        ))}
      </ChoiceGroup>
    </>
  )
}

/** A board's shape as a chequer, with smaller squares for a larger board. */
function Chequer({ width, height }: { width: number; height: number }) {
  const [columns, rows] = [width, height].map((cells) => Math.round(cells / 3.4))
  const squares = Array.from({ length: columns * rows }, (_, cell) => [
    cell % columns,
    Math.floor(cell / columns),
  ]).filter(([x, y]) => (x + y) % 2)
  return (
    <svg
      class="plan chequer"
      viewBox={`0 0 ${columns} ${rows}`}
      style={{ aspectRatio: `${columns} / ${rows}` }}
      aria-hidden="true"
    >
      <path d={squares.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join('')} />
    </svg>
  )
}
