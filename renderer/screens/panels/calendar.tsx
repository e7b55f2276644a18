import { useMemo, useState } from 'preact/hooks'
import { viewBoard } from '../../../shared/play/board-view'
import { dailySetup, dateOfDay, dayNumber, FIRST_DAY, leadingTwist } from '../../../shared/play/daily'
import { dailyBestsIn } from '../../../shared/players/bests'
import { streakOn } from '../../../shared/records/days'
import type { Day } from '../../../shared/records/records'
import { dealGame } from '../../../shared/rules/deal'
import { twistNamesOf } from '../../../shared/rules/twists'
import { dailyOrder, idOfOrder } from '../../../shared/stages/endless/grades'
import { describeDay, nameOfDaily } from '../../../shared/wording/daily'
import { dayLabel, goalWords } from '../../../shared/wording/names'
import { send } from '../../state/bridge'
import { themeOf } from '../../state/store'
import { useApp } from '../../state/use-app'
import { MedalArt } from '../../widgets/art'
import { Button, Choice, IconButton } from '../../widgets/buttons'
import { BY_RESULT, HouseBests } from '../../widgets/house-bests'
import { Icon } from '../../widgets/icon'
import { Preview } from '../../widgets/preview'
import { TwistArt, TwistLine } from '../../widgets/twist-art'
import { DailyPuzzle } from './puzzles/daily-puzzle'

/** The month's dates, from the Monday on or before its first. */
function gridOf(month: string): string[] {
  const first = dayNumber(`${month}-01`)
  // Day 0 was a Thursday.
  return Array.from({ length: 42 }, (_, place) => dateOfDay(first - ((first + 3) % 7) + place)).filter(
    (date) => date.slice(0, 7) <= month,
  )
}

export function CalendarPanel() {
  const { records, progress, language, t } = useApp(({ records, progress, language, t }) => ({
    records,
    progress,
    language,
    t,
  }))
  const today = useApp(({ view }) => view.today)
  // Until the player chooses, the selected day and month follow today over midnight.
  const [chosen = today, choose] = useState<string>()
  const [month = chosen.slice(0, 7), setMonth] = useState<string>()
  const dates = gridOf(month)
  const words = (date: string, options: Intl.DateTimeFormatOptions) =>
    new Date(date).toLocaleDateString(language, { ...options, timeZone: 'UTC' })
  const turn = (days: number) => () => setMonth(dateOfDay(dayNumber(`${month}-15`) + days).slice(0, 7))
  return (
    <div class="calendar-page">
      <DaySummary date={chosen} isToday={chosen === today} />
      <div class="month">
        <IconButton
          icon="stepBack"
          label={t.daily.earlier}
          disabled={month <= FIRST_DAY.slice(0, 7)}
          repeats
          onClick={turn(-30)}
        />
        <h3>{words(`${month}-01`, { month: 'long', year: 'numeric' })}</h3>
        <IconButton
          icon="stepOn"
          label={t.daily.later}
          disabled={month >= today.slice(0, 7)}
          repeats
          onClick={turn(30)}
        />
        <b class="streak">{t.daily.streak(streakOn(records.days, today))}</b>
      </div>
      <div class="days">
        {dates.slice(0, 7).map((date) => (
          <small>{words(date, { weekday: 'short' })}</small>
        ))}
        {dates.map((date) => {
          const day: Day | undefined = records.days[date]
          if (!date.startsWith(month)) return <span />
          if (date > today) return <span class="to-come">{Number(date.slice(8))}</span>
          return (
            <Choice
              class={`${day?.ate ? 'counted' : ''} ${date === today ? 'today' : ''}`}
              label={words(date, { dateStyle: 'long' })}
              description={day?.medal && t.medals[day.medal]}
              isChosen={date === chosen}
              onChoose={() => choose(date)}
            >
              <b>{Number(date.slice(8))}</b>
              {progress[idOfOrder(dailyOrder(date))] && <Icon name="puzzles" />}
              {day?.medal ? <MedalArt medal={day.medal} isWon /> : <TwistArt twist={leadingTwist(date)} />}
            </Choice>
          )
        })}
      </div>
      <DailyPuzzle date={chosen} />
      <small>{t.daily.howToStart}</small>
    </div>
  )
}

function DaySummary({ date, isToday }: { date: string; isToday: boolean }) {
  const { records, settings, systemIsDark, language, t } = useApp(
    ({ records, settings, systemIsDark, language, t }) => ({ records, settings, systemIsDark, language, t }),
  )
  const board = useMemo(() => viewBoard(dealGame(dailySetup(date))), [date])
  const isOnBoard = useApp(({ view }) => view.daily === date && view.phase === 'paused' && !view.replay)
  const shelved = useApp(
    ({ view }) => view.shelf.find(({ occasion }) => occasion.type === 'daily' && occasion.date === date)?.id,
  )
  function play(): void {
    if (!isOnBoard) return send(shelved ? { type: 'continueGame', id: shelved } : { type: 'playDaily', date })
    send({ type: 'showPanel' })
    send({ type: 'togglePause' })
  }
  const isShared = useApp(({ household }) => Object.values(household.bests).some((bests) => bests?.days[date]))
  const ownBests = useMemo(() => dailyBestsIn(records.entries), [records.entries])
  const result = describeDay(date, records.days[date], t)
  return (
    <div class="summary day">
      <header>
        <small>{isToday ? `${t.daily.today} · ${dayLabel(date, language)}` : dayLabel(date, language)}</small>
        <h3>{nameOfDaily(date, t)}</h3>
        <b>{goalWords(board.setup, t).detail}</b>
      </header>
      <Preview board={board} theme={themeOf({ settings, systemIsDark }, board)} side={isShared ? 220 : 250} />
      <div class="twists">
        {twistNamesOf(board.setup).map((twist) => (
          <TwistLine twist={twist} />
        ))}
      </div>
      <HouseBests ranking={BY_RESULT} own={ownBests[date]} pick={({ days }) => days[date]} canBeRaced />
      <div class="result">
        <p class="refusal">
          {[result && `${t.bar.best}: ${result}`, !isToday && t.daily.pastDay].filter(Boolean).join(' · ')}
        </p>
        {result && (
          <Button icon="paste" label={t.daily.copyResult} onClick={() => send({ type: 'copyResult', date })} />
        )}
      </div>
      <Button
        class="primary start"
        icon="play"
        label={isOnBoard || shelved ? t.shelf.continue : t.setup.start}
        autofocus
        onClick={play}
      />
    </div>
  )
}
