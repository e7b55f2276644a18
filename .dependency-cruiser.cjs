/** Each folder may import only those that come before it in its list. */
const ORDER = {
  shared: [
    'rules',
    'pilots',
    'play',
    'lab',
    'records',
    'themes',
    'messages',
    'stages',
    'players',
    'formats',
    'modes',
    'contract',
    'controls',
    'wording',
    'session',
  ],
  electron: ['timing', 'bots', 'storage', 'shell', 'host'],
  renderer: ['styles', 'state', 'sound', 'board', 'input', 'widgets', 'screens'],
}

const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to })

module.exports = {
  forbidden: [
    forbid('shared-is-pure', '^shared/', { pathNot: '^(shared|node_modules/valibot)/' }),
    forbid('processes-meet-in-shared', '^(electron|renderer)/', { path: '^(electron|renderer)/', pathNot: '^$1/' }),
    forbid('the-page-has-no-model', '^renderer/', { path: '^shared/session/' }),
    ...Object.entries(ORDER).flatMap(([top, folders]) =>
      folders.map((folder, place) =>
        forbid(`${top}/${folder}-imports-downward`, `^${top}/${folder}/`, {
          path: `^${top}/`,
          pathNot: `^${top}/(${folders.slice(0, place + 1).join('|')})/`,
        }),
      ),
    ),
    // Within a folder, types may refer to each other: a setup names its twists, and a twist sees the setup.
    forbid('no-cycles', '.', { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: {
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    exclude: '\\.test\\.ts$',
    doNotFollow: 'node_modules',
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
}
