export { asLines, exportEvents } from './export.ts'
export { type MaintenanceOptions, pruneAfterCommand, pruneJournal, startMaintenance } from './maintenance.ts'
export { listEvents } from './read.ts'
export { watchEvents } from './watch.ts'
