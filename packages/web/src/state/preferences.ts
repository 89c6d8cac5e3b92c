import { effect, type Signal, signal } from '@preact/signals'

function stored(storage: Storage, key: string): Signal<string> {
  const value = signal(storage.getItem(key) ?? '')
  effect(() => (value.value ? storage.setItem(key, value.value) : storage.removeItem(key)))
  return value
}

/** Forgotten with the tab. */
export const token = stored(sessionStorage, 'strand.token')
export const claims = stored(sessionStorage, 'strand.claims')

export const actor = stored(localStorage, 'strand.actor')

/** Empty follows the system. */
const theme = stored(localStorage, 'strand.theme')

effect(() => {
  document.documentElement.style.colorScheme = theme.value
})

export function toggleTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'
  const next = (theme.value || system) === 'dark' ? 'light' : 'dark'
  theme.value = next === system ? '' : next
}
