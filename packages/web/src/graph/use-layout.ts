import { useEffect, useState } from 'preact/hooks'
import type { Layout } from './layout.ts'
import workerUrl from './layout-worker.ts?worker&url'
import type { Neighbourhood } from './neighbourhood.ts'

interface ScriptPolicy {
  createScriptURL(input: string): string
}

declare global {
  var trustedTypes: { createPolicy(name: string, rules: ScriptPolicy): ScriptPolicy } | undefined
}

// Where a browser enforces Trusted Types, a worker's address must come from a policy that the server names.
const policy = window.trustedTypes?.createPolicy('layout-worker', { createScriptURL: () => workerUrl })

/** A tangled graph takes seconds to lay out, so a worker does it. The last layout stands meanwhile. */
export function useLayout(shape: Neighbourhood): Layout | 'failed' | undefined {
  const [layout, setLayout] = useState<Layout | 'failed' | undefined>(undefined)
  // A change of state only recolours. Nothing moves unless the nodes or the edges change.
  useEffect(() => {
    const worker = new Worker(policy?.createScriptURL(workerUrl) ?? workerUrl)
    worker.onmessage = ({ data }) => setLayout(data)
    worker.onerror = () => setLayout('failed')
    worker.postMessage(shape)
    return () => worker.terminate()
  }, [JSON.stringify(shape)])
  return layout
}
