import type { BodyOf, OperationId as DeclaredId, QueryOf, ResponseOf, Schemas } from '@strand/contract'
import type { RetryOptions } from './http/retry.ts'

export interface ClientOptions {
  /** Where the server is, such as `http://127.0.0.1:7474`. */
  url: string
  /** A bearer token, for a server that was started with a token file. */
  token?: string
  /** Makes a server that holds any other project refuse every request. */
  projectId?: string
  /** Replaces the global `fetch`. */
  fetch?: (request: Request) => Response | Promise<Response>
  /** `false` makes one attempt at each call. */
  retry?: RetryOptions | false
  /** How long one attempt may take. Default 60,000. */
  timeoutMs?: number
}

export interface ReadOptions {
  signal?: AbortSignal
}

export interface WriteOptions extends ReadOptions {
  /** Your own key, to make a repeat safe across restarts of your program too. */
  idempotencyKey?: string
}

export interface ClaimNextOptions extends WriteOptions {
  /** Seconds to wait for work. A server without `issues.claimNext.wait` answers at once. */
  wait?: number
}

export interface StreamOptions extends ReadOptions {
  /** Called once the server has accepted the stream, which may be long before its first item. */
  onOpen?: () => void
  /** Called with a cursor to resume from, when a filtered audit stream has passed over events. */
  onProgress?: (cursor: string) => void
}

export type OperationId = DeclaredId

/** An operation's query parameters and body members, as one object. */
export type Input<Id extends OperationId> = unknown extends QueryOf<Id> & BodyOf<Id>
  ? Record<string, never>
  : QueryOf<Id> & BodyOf<Id>

export type Output<Id extends OperationId> = Id extends 'getContext' ? Context : ResponseOf<Id>

type Folders = 'beads_dir' | 'repo_root'

/** Some releases of `bd serve` leave the two folders out. */
export type Context = Omit<Schemas['ContextResponse'], Folders> &
  Partial<Pick<Schemas['ContextResponse'], Folders>>

export type Issue = Schemas['Issue']
export type Comment = Schemas['Comment']
export type EventRecord = Schemas['EventRecord']
export type ChangeEntry = Schemas['ChangeEntry']
export type AuditEvent = Schemas['AuditEvent']

/** Opaque. Compare it with `===`, and send it back as it came. */
export type Revision = Schemas['Revision']
