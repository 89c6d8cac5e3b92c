import { render } from 'preact'
import { resumeClaims } from './live/claims.ts'
import { connect } from './live/connection.ts'
import { App } from './shell/app.tsx'
import './styles/index.css'

connect()
resumeClaims()
render(<App />, document.body)
