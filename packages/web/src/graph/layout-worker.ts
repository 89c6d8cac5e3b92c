import { layOut } from './layout.ts'

addEventListener('message', ({ data }) => postMessage(layOut(data)))
