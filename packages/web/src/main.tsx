import { render } from 'preact'
import { connect } from './live/connection.ts'
import { App } from './shell/app.tsx'
import './styles/index.css'

connect()
render(<App />, document.body)
