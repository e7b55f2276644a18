// Loaded into the main process by the soak, which has no other way to have that process's garbage collected.
const { Session } = require('node:inspector')
const process = require('node:process')

const session = new Session()
session.connect()
process.on('SIGUSR2', () => session.post('HeapProfiler.collectGarbage'))
