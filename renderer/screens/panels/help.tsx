import type { ComponentChildren } from 'preact'
import { ACTION_MOMENTS, BUTTON_ACTIONS, FIXED_KEYS, REPLAY_KEYS } from '../../../shared/controls/actions'
import { ARROWS } from '../../../shared/controls/keys'
import { HISTORY_KEYS, READ_OUT_KEY, SHORTCUTS } from '../../../shared/controls/shortcuts'
import { RULE_SET_NAMES } from '../../../shared/rules/rule-sets'
import { CONTESTS } from '../../../shared/rules/setup'
import { TWIST_NAMES } from '../../../shared/rules/twists'
import { keysNamed, labelsOf, steeringKeys } from '../../input/key-labels'
import { useApp } from '../../state/use-app'
import { AppleArt, SnakeArt } from '../../widgets/art'
import { nameOf } from '../../widgets/buttons'
import { TwistLine } from '../../widgets/twist-art'
import { KeyCaps } from '../../widgets/with-keys'

const PAD_ENGRAVINGS = {
  dpad: ['✚'],
  start: ['Start'],
  a: ['A'],
  b: ['B'],
  x: ['X'],
  y: ['Y'],
  back: ['Back'],
  shoulders: ['LB', 'RB'],
}

const entriesOf = <Name extends string, Value>(record: Record<Name, Value>) => Object.entries(record) as [Name, Value][]

export function HelpPanel() {
  const state = useApp((state) => state)
  const { t, keys } = state
  const row = (name: string, codes: string[]) => <KeyRow name={name} labels={labelsOf(codes, state)} />
  const actionRows = (moment: keyof typeof t.help.moments) =>
    BUTTON_ACTIONS.filter((action) => ACTION_MOMENTS[action] === moment).map((action) =>
      row(nameOf(action, t), keys[action]),
    )
  return (
    <div class="manual scrolls">
      <Section name={t.help.basics} class="basics">
        <div class="lesson">
          <WalkingBlock />
          <p>{t.help.goal}</p>
        </div>
        {RULE_SET_NAMES.map((rules) => (
          <div class="lesson">
            <EdgePicture wraps={rules === 'wrap'} />
            <Topic name={t.rules[rules]} text={t.help[rules]} />
          </div>
        ))}
      </Section>
      <Section name={t.keys.steering} class="sets">
        <dl>{[0, 1, 2, 3].map((set) => row(t.keys.set(set + 1), steeringKeys(set, state)))}</dl>
        <p>{t.help.sets}</p>
        <p>{t.help.pointer}</p>
      </Section>
      <Section name={t.help.moments.always}>
        <dl>
          {actionRows('always')}
          {entriesOf(FIXED_KEYS).map(([job, key]) => row(t.help.fixedKeys[job], [key]))}
          {row(t.access.readOut, [READ_OUT_KEY])}
        </dl>
        {(['stopped', 'stage', 'attempt'] as const).map((moment) => (
          <>
            <h3>{t.help.moments[moment]}</h3>
            <dl>{actionRows(moment)}</dl>
          </>
        ))}
      </Section>
      <Section name={t.help.anywhere}>
        <dl>{entriesOf(SHORTCUTS).map(([name, shortcut]) => row(nameOf(name, t), [shortcut.keys]))}</dl>
      </Section>
      <Section name={t.setup.twists} class="twists">
        {TWIST_NAMES.map((twist) => (
          <TwistLine twist={twist} />
        ))}
      </Section>
      <Section name={t.help.more} class="more">
        <Topic name={t.shortcuts.expedition} text={`${t.expedition.intro} ${t.help.leaving}`} />
        <Topic name={t.shortcuts.together} text={t.help.joining} />
        {CONTESTS.map((contest) => (
          <Topic
            name={t.contests[contest].name}
            text={contest === 'lastAlive' ? t.help.matchWon : t.contests[contest].line}
          />
        ))}
        <Topic name={t.actions.autopilot} text={t.help.takeOver} />
        <Topic name={t.help.theShelf} text={t.help.shelf} />
        <h3>{t.help.inEditor}</h3>
        <dl>{entriesOf(HISTORY_KEYS).map(([action, [keys]]) => row(t.menu[action], [keys]))}</dl>
      </Section>
      <Section name={t.help.devices}>
        <dl>
          {row(t.actions.pause, keys.pause.slice(0, 1))}
          {row(t.help.replayJobs.step, [ARROWS.left, ARROWS.right])}
          {row(t.help.replayJobs.speed, [...keysNamed('speed', state), ARROWS.up, ARROWS.down])}
          {entriesOf(REPLAY_KEYS).map(([job, { key }]) => row(t.help.replayJobs[job], [key]))}
          {row(t.help.replayJobs.close, [FIXED_KEYS.back])}
        </dl>
        <h3>{t.help.gamepad}</h3>
        <dl>
          {entriesOf(PAD_ENGRAVINGS).map(([button, labels]) => (
            <KeyRow name={t.help.padJobs[button]} labels={labels} />
          ))}
        </dl>
      </Section>
    </div>
  )
}

/** A section is focusable, so that the arrows and a gamepad can scroll to it, and a document, so that a screen reader reads it. */
function Section({ name, class: kind, children }: { name: string; class?: string; children: ComponentChildren }) {
  return (
    <section class={kind} role="document" tabIndex={0} autofocus={kind === 'basics'} aria-label={name}>
      <h3>{name}</h3>
      {children}
    </section>
  )
}

const Topic = ({ name, text }: { name: string; text: string }) => (
  <p>
    <b>{name}</b> · {text}
  </p>
)

function KeyRow({ name, labels }: { name: string; labels: string[] }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <KeyCaps labels={labels} />
      </dd>
    </div>
  )
}

/** The first original's tutorial began with an exercise: make one block walk round the board. */
const WalkingBlock = () => (
  <div class="walk" aria-hidden="true">
    <svg viewBox="0 0 240 60">
      <SnakeArt path="M44 34C60 14 76 46 96 31S126 30 140 30" head={[143, 30, 0]} colour="#14a079" />
      <AppleArt x={186} y={31} />
    </svg>
    <i />
  </div>
)

const EdgePicture = ({ wraps }: { wraps: boolean }) => (
  <div class={wraps ? 'walk open' : 'walk walled'} aria-hidden="true">
    <svg viewBox="0 0 240 60">
      {wraps && <path d="M196 30h50" stroke="#17302a" stroke-width="16.4" stroke-linecap="round" />}
      {wraps && <path d="M196 30h50" stroke="#14a079" stroke-width="13" stroke-linecap="round" />}
      <SnakeArt
        path={wraps ? 'M-10 30H52' : 'M70 44H196Q214 44 214 26'}
        head={wraps ? [56, 30, 0] : [214, 22, -90]}
        colour="#14a079"
        girth={13}
      />
      <AppleArt x={120} y={wraps ? 31 : 18} scale={1.1} />
    </svg>
  </div>
)
