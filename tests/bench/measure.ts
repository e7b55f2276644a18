import { readdirSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))]
export const median = (values) => quantile(values, 0.5)

/** The fields of /proc/PID/stat after the program's name. */
const statOf = (pid) => readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ')

function familyOf(pid) {
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
  )
  return [pid, ...children.flatMap(familyOf)]
}

const sumOver = (pid, read) => familyOf(pid).reduce((sum, member) => sum + read(member), 0)

/**
 * The proportional set size of a process and all its descendants. `Pss_Anon` leaves out mapped files,
 * whose share changes whenever another Electron starts or ends.
 */
export const memoryMb = (pid, field = 'Pss') =>
  sumOver(pid, (member) =>
    Number(
      new RegExp(`^${field}:\\s+(\\d+)`, 'm').exec(readFileSync(`/proc/${member}/smaps_rollup`, 'utf8'))?.[1] ?? 0,
    ),
  ) / 1024

/** The share of one core that a process and all its descendants use over the next `seconds`, in percent. */
export async function cpuPercent(pid, seconds) {
  // User and system time, in hundredths of a second.
  const ticks = () => sumOver(pid, (member) => Number(statOf(member)[11]) + Number(statOf(member)[12]))
  const before = ticks()
  await sleep(seconds * 1000)
  return (ticks() - before) / seconds
}

/** Runs each contender in turn, `rounds` times over, and returns the median of each. */
export async function interleave(rounds, ...contenders) {
  const results = contenders.map((): number[] => [])
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of contenders.entries()) results[index].push(await measure())
  }
  return results.map(median)
}

export function report(measure, result, target, isMet) {
  console.log(`${isMet ? 'ok  ' : 'MISS'} ${measure}: ${result} (target: ${target})`)
  if (!isMet) process.exitCode = 1
}

export function reportRatio(measure, [ours, theirs], unit, limit) {
  report(
    measure,
    `${ours.toFixed(1)} against ${theirs.toFixed(1)} ${unit}, ${(ours / theirs).toFixed(2)}×`,
    `at most ${limit}×`,
    ours / theirs <= limit,
  )
}
