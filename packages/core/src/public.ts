export { StrandError } from './errors.ts'
