import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { run } from '../../build/commands'

/** `a (>= 1), b:any | c` gives `[['a'], ['b', 'c']]`. */
const relationsIn = (field) =>
  field.split(',').map((relation) => relation.split('|').map((choice) => choice.trim().split(/[ :]/)[0]))

/** The libraries that the programs in `folder` link, and that are not in it. */
export function librariesNeededBy(folder) {
  const files = readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isFile() ? [entry.name] : []))
  const programs = files.filter((name) => readFileSync(join(folder, name)).toString('latin1', 0, 4) === '\x7fELF')
  const headers = run('objdump', ['-p', ...programs], { cwd: folder })
  const linked = [...headers.matchAll(/^\s+NEEDED\s+(\S+)/gm)].map(([, library]) => library)
  return [...new Set(linked)].filter((library) => !files.includes(library))
}

function installedPackages() {
  const format = '${db:Status-Status};${binary:Package};${Provides};${Pre-Depends},${Depends}\n'
  return run('dpkg-query', ['--show', '--showformat', format])
    .split('\n')
    .map((line) => line.split(';'))
    .filter(([status]) => status === 'installed')
    .map(([, id, provides, depends]) => ({
      id,
      names: relationsIn(`${id},${provides}`).flat().filter(Boolean),
      // Where there is a choice, another machine may have chosen otherwise.
      certainNeeds: relationsIn(depends).flatMap((choices) => (choices.length === 1 ? choices : [])),
    }))
}

/** The names of the files that a `Depends` field brings. Only installed packages count, so it can err only by too few. */
export function filesBroughtBy(depends) {
  const installed = installedPackages()
  const names = new Set(relationsIn(depends).flat())
  const brought = new Set<string>()
  for (const name of names) {
    for (const { id, certainNeeds } of installed.filter((candidate) => candidate.names.includes(name))) {
      brought.add(id)
      for (const need of certainNeeds) names.add(need)
    }
  }
  const paths = run('dpkg-query', ['--listfiles', ...brought]).split('\n')
  return new Set(paths.map((path) => basename(path)))
}
