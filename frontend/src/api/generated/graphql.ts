/* eslint-disable */
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { Json } from '../json';
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** What a delivery asks of its subscriber. */
export type Action =
  /** Store a record that it does not have, and acknowledge with its ID. */
  | 'CREATE'
  /** Delete its copy. */
  | 'DELETE'
  /** Its copy of the record in `meta.absorbed` is this record now. The view lists all of its IDs. */
  | 'MERGE'
  /** One of its messages was rejected, has failed, or was accepted after waiting. */
  | 'NOTICE'
  /** Bring its copy up to date. */
  | 'UPDATE';

/** The things that need attention. */
export type AttentionKind =
  /** Messages ran out of retries. */
  | 'FAILED_MESSAGES'
  /** An integration has no key, no webhook and no message. */
  | 'NO_KEY'
  /** An integration is paused. */
  | 'PAUSED'
  /** Messages were rejected. */
  | 'REJECTED_MESSAGES'
  /** Deliveries are parked, failing, looping, drifted or blocked. */
  | 'STUCK_DELIVERIES'
  /** The draft has changes that are not published. */
  | 'UNPUBLISHED_DRAFT'
  /** Messages wait. */
  | 'WAITING_MESSAGES';

/** The kinds of entry in the audit log. */
export type AuditAction =
  /** A record was erased. */
  | 'ERASE'
  /** An integration was changed outside the configuration: paused, resumed, given a new webhook secret, or its deliveries retried or released. */
  | 'INTEGRATION'
  /** A key value was marked as shared. */
  | 'KEEP_APART'
  /** An API key was issued, renamed or revoked. */
  | 'KEY'
  /** Two records were made one. */
  | 'MERGE'
  /** A value was set by hand. */
  | 'PIN'
  /** A version of the configuration was published. */
  | 'PUBLISH'
  /** An identity was moved to a record of its own. */
  | 'SPLIT'
  /** An integration's messages were taken back. */
  | 'UNDO'
  /** A field was given back to its claims. */
  | 'UNPIN';

/** The kinds of difference. */
export type ChangeKind =
  /** Only the new side has it. */
  | 'ADDED'
  /** It has another value. */
  | 'CHANGED'
  /** Only the old side has it. */
  | 'REMOVED'
  /** It has another name. */
  | 'RENAMED';

/** One side of a comparison. Give exactly one field. */
export type ConfigChoice = {
  /** A document, as in `saveDraft`. */
  document?: Json | null | undefined;
  /** The draft, or the published version if there is none. */
  draft?: boolean | null | undefined;
  /** A published version. 0 is the empty configuration. */
  version?: number | null | undefined;
};

/** Where a feed stands. */
export type FeedState =
  /** It refers to a record that the subscriber has yet to give an ID. */
  | 'BLOCKED'
  /** The subscriber has what it should. */
  | 'CURRENT'
  /** The subscriber kept its own value through three corrections. */
  | 'DRIFTED'
  /** A delivery is ready. */
  | 'DUE'
  /** Its delivery was declined or failed, and backs off. */
  | 'FAILING'
  /** Systems keep bringing back the record's earlier values, so it gets no updates. */
  | 'LOOPING'
  /** Its delivery is leased. */
  | 'OUT'
  /** Its delivery failed for a week, or was acknowledged with another record's ID. It waits for an admin. */
  | 'PARKED'
  /** The subscriber has what it should, but acknowledged it without an ID. */
  | 'UNIDENTIFIED'
  /** The record may be a twin of one that its sender has yet to acknowledge. */
  | 'WITHHELD';

/** The state of an integration. */
export type Health =
  /** Some of its messages are rejected or failed, and need an admin. */
  | 'FAILING'
  /** It is sending, and nothing is open. */
  | 'HEALTHY'
  /** It has sent nothing within the overview's steps, and nothing is open. */
  | 'QUIET'
  /** Some of its messages wait. */
  | 'WAITING';

/** The kinds of job. */
export type JobKind =
  /** Judges stored claims again under a new authority. */
  | 'REDECIDE'
  /** Clears an SQLite database's files of what an erasure deleted. */
  | 'SCRUB'
  /** Takes an integration's messages back. */
  | 'UNDO';

/** Conditions on messages. All that are given must hold. */
export type MessageFilter = {
  /** The sender. */
  integrationKey?: string | null | undefined;
  /** The sender's own ID for the message. */
  messageId?: string | null | undefined;
  /** It found nothing at this node of the shape tree, such as `SalesOrder.lines.product`. */
  node?: string | null | undefined;
  /** It has a problem of this kind. */
  problemCode?: ProblemCode | null | undefined;
  /** The root shape. */
  shape?: string | null | undefined;
  /** Received at this moment or later. */
  since?: string | null | undefined;
  /** The status. */
  status?: MessageStatus | null | undefined;
  /** Received before this moment. */
  until?: string | null | undefined;
  /** It is in the `WaitingGroup` with this `id`. */
  waitingGroup?: string | null | undefined;
};

/** The fate of a message. */
export type MessageStatus =
  /** It is stored. */
  | 'ACCEPTED'
  /** An admin gave up on it. */
  | 'DISCARDED'
  /** It waited until its retries ran out. */
  | 'FAILED'
  /** It has a problem that waiting would not solve. */
  | 'REJECTED'
  /** It lacks something, and goes in by itself once that is there. */
  | 'WAITING';

/** The envelope of a message. */
export type Meta = {
  /** The sender. */
  integrationKey: string;
  /** The data is a copy of the sender's state, not an edit: values that it has said before are passed over. */
  isSnapshot?: boolean | null | undefined;
  /** The sender's own ID for the message. With one, sending twice does no harm. */
  messageId?: string | null | undefined;
  /** The shape of the root object. */
  shape: string;
  /** When the sender's data changed, for objects that have no `updatedAt` of their own. */
  updatedAt?: string | null | undefined;
};

/** One field to sort by. */
export type Order = {
  /** Whether the greatest comes first. Records without the value come last either way. */
  descending?: boolean | null | undefined;
  /** The field, or a dotted path through single references and parts. */
  field: string;
};

/** What an object did to its record. */
export type Outcome =
  /** The record is new. */
  | 'CREATED'
  /** The record is deleted, by this object or earlier. */
  | 'DELETED'
  /** The record was found and stays as it was. */
  | 'UNCHANGED'
  /** The record changed. */
  | 'UPDATED';

/** The kinds of problem. */
export type ProblemCode =
  /** An object's identifiers lead to more than one record. */
  | 'AMBIGUOUS_MATCH'
  /** The object may be a record that the sender was just handed and has yet to acknowledge. */
  | 'AWAITING_ACKNOWLEDGEMENT'
  /** The record was erased. */
  | 'ERASED'
  /** Accepting it would join two things that a system keeps apart. */
  | 'IDENTITY_CONFLICT'
  /** The hub failed on this message. Its log has the cause. */
  | 'INTERNAL'
  /** A value does not fit the type of its field. */
  | 'INVALID_VALUE'
  /** The sender has used this `messageId` for other content. */
  | 'MESSAGE_ID_REUSED'
  /** An object has no hiveId, external ID or complete key. */
  | 'MISSING_IDENTIFIER'
  /** The sender may not send this shape as a root. */
  | 'NOT_ALLOWED'
  /** An object matches nothing, and its rule does not create a record. */
  | 'NOT_FOUND'
  /** An admin has paused the sender. */
  | 'PAUSED'
  /** The message is past a limit. */
  | 'TOO_LARGE'
  /** An object has a property that its shape lacks. */
  | 'UNKNOWN_FIELD'
  /** No record of this shape has the hiveId. */
  | 'UNKNOWN_HIVE_ID'
  /** `meta.shape` names no published shape. */
  | 'UNKNOWN_SHAPE';

/** What the holder of a key may do. */
export type Role =
  /** Anything, including sending as any integration. */
  | 'ADMIN'
  /** Read records, the configuration, and the message log without payloads. */
  | 'ANALYST'
  /** Send as one integration, and read its own messages and its own view of the records that it holds or follows. */
  | 'INTEGRATION';

/** What an object does when it matches no record. */
export type Rule =
  /** A record is made for it. This is the default. */
  | 'CREATE_IF_NOT_FOUND'
  /** Its message is rejected. */
  | 'FAIL_IF_NOT_FOUND'
  /** Its message waits until the record is there. */
  | 'RETRY_IF_NOT_FOUND';

/** The ways to choose between claims. */
export type Strategy =
  /** The latest edit wins. A system that only repeats itself undoes nobody's edit. This is the default. */
  | 'LATEST_CHANGE'
  /** The value with the latest time wins, whether it is an edit or not. */
  | 'LATEST_RECORD'
  /** The message received last wins. Timestamps do not matter. */
  | 'NONE'
  /** Anyone may fill a blank. From then on only the source changes the value. */
  | 'SELECTED_SOURCE';

/** Which records a subscriber follows. */
export type Subscribe =
  /** Those that it holds, and all that fit its `where`. */
  | 'ALL'
  /** Those that it holds. */
  | 'HELD';

/** Whether a value counted, and if not, why. */
export type Verdict =
  /** It only repeats what the sender had or was handed. */
  | 'ECHO'
  /** It was empty, and the field guards against that. */
  | 'EMPTY'
  /** A source of higher rank, or a pin, holds the field. */
  | 'OUTRANKED'
  /** The sender may not change this field. */
  | 'READ_ONLY'
  /** It won, and the record had that value already. */
  | 'SAME'
  /** Something newer was said. */
  | 'STALE'
  /** It won and replaced the value. */
  | 'WRITTEN';

export type ReplayMessageMutationVariables = Exact<{
  id: string;
}>;


export type ReplayMessageMutation = { replayMessage: { status: MessageStatus } };

export type DiscardMessageMutationVariables = Exact<{
  id: string;
}>;


export type DiscardMessageMutation = { discardMessage: { status: MessageStatus } };

export type OverviewQueryVariables = Exact<{
  steps: number;
  stepSeconds: number;
  fit: boolean;
}>;


export type OverviewQuery = { overview: { hasMessages: boolean, traffic: Array<{ at: string, counts: { accepted: number, waiting: number, rejected: number, failed: number, discarded: number } }>, integrations: Array<{ integrationKey: string, health: Health, lastMessageAt: string | null, waiting: number, rejected: number, failed: number, recent: { accepted: number } }>, attention: Array<{ kind: AttentionKind, summary: string, integrationKey: string | null }> } };

export type ViewerQueryVariables = Exact<{ [key: string]: never; }>;


export type ViewerQuery = { viewer: { role: Role, name: string, keyId: string | null, hubVersion: string } };

export type ChangesBetweenQueryVariables = Exact<{
  from: Json;
  to: Json;
}>;


export type ChangesBetweenQuery = { configDiff: { changes: Array<{ kind: ChangeKind, path: string, before: Json | null, after: Json | null }> } };

export type SaveDraftMutationVariables = Exact<{
  document: Json;
  revision?: number | null | undefined;
}>;


export type SaveDraftMutation = { saveDraft: { revision: number } };

export type PublishAheadMutationVariables = Exact<{
  document: Json;
  draft?: Json | null | undefined;
  revision: number;
}>;


export type PublishAheadMutation = { publishAhead: { revision: number } };

export type ConfigurationQueryVariables = Exact<{ [key: string]: never; }>;


export type ConfigurationQuery = { config: { version: number, revision: number, isOutdated: boolean, savedAt: string | null, savedBy: string | null, document: Json, shapes: Array<{ name: string, isPart: boolean, deletedBy: Array<string>, keys: Array<{ fields: Array<string>, ignoreCase: boolean, ignore: Array<string> }>, fields: Array<{ name: string, type: string, ref: string | null, isList: boolean, isOwned: boolean, isWhole: boolean, dropsTime: boolean, isIndexed: boolean, canBeKey: boolean, authority: { strategy: Strategy, source: Array<string>, rejectEmptyValues: boolean, rejectEmptyStrings: boolean } }> }>, integrations: Array<{ key: string, timeZone: string | null, nulls: Array<string>, ignoreIds: Array<string>, merges: boolean, sends: Array<string>, ignoresUnknownFields: boolean, webhook: string | null, echoWindow: string, retry: { limit: number, first: string, longest: string }, shapes: Array<{ shape: string, subscribe: Subscribe | null, where: Json | null, sees: Array<string> | null, seesAll: boolean, writes: Array<string>, names: Array<{ theirs: string, ours: string }>, values: Array<{ field: string, theirs: string, ours: string }> }> }> }, draft: { version: number, revision: number, isOutdated: boolean, savedAt: string | null, savedBy: string | null, document: Json, shapes: Array<{ name: string, isPart: boolean, deletedBy: Array<string>, keys: Array<{ fields: Array<string>, ignoreCase: boolean, ignore: Array<string> }>, fields: Array<{ name: string, type: string, ref: string | null, isList: boolean, isOwned: boolean, isWhole: boolean, dropsTime: boolean, isIndexed: boolean, canBeKey: boolean, authority: { strategy: Strategy, source: Array<string>, rejectEmptyValues: boolean, rejectEmptyStrings: boolean } }> }>, integrations: Array<{ key: string, timeZone: string | null, nulls: Array<string>, ignoreIds: Array<string>, merges: boolean, sends: Array<string>, ignoresUnknownFields: boolean, webhook: string | null, echoWindow: string, retry: { limit: number, first: string, longest: string }, shapes: Array<{ shape: string, subscribe: Subscribe | null, where: Json | null, sees: Array<string> | null, seesAll: boolean, writes: Array<string>, names: Array<{ theirs: string, ours: string }>, values: Array<{ field: string, theirs: string, ours: string }> }> }> } | null, configDiff: { changes: Array<{ kind: ChangeKind, path: string, before: Json | null, after: Json | null }> } };

export type ChangeFragment = { kind: ChangeKind, path: string, before: Json | null, after: Json | null };

export type ConfigFragment = { version: number, revision: number, isOutdated: boolean, savedAt: string | null, savedBy: string | null, document: Json, shapes: Array<{ name: string, isPart: boolean, deletedBy: Array<string>, keys: Array<{ fields: Array<string>, ignoreCase: boolean, ignore: Array<string> }>, fields: Array<{ name: string, type: string, ref: string | null, isList: boolean, isOwned: boolean, isWhole: boolean, dropsTime: boolean, isIndexed: boolean, canBeKey: boolean, authority: { strategy: Strategy, source: Array<string>, rejectEmptyValues: boolean, rejectEmptyStrings: boolean } }> }>, integrations: Array<{ key: string, timeZone: string | null, nulls: Array<string>, ignoreIds: Array<string>, merges: boolean, sends: Array<string>, ignoresUnknownFields: boolean, webhook: string | null, echoWindow: string, retry: { limit: number, first: string, longest: string }, shapes: Array<{ shape: string, subscribe: Subscribe | null, where: Json | null, sees: Array<string> | null, seesAll: boolean, writes: Array<string>, names: Array<{ theirs: string, ours: string }>, values: Array<{ field: string, theirs: string, ours: string }> }> }> };

export type AuditLogQueryVariables = Exact<{
  action?: AuditAction | null | undefined;
  hiveId?: string | null | undefined;
  first: number;
  after?: string | null | undefined;
}>;


export type AuditLogQuery = { auditLog: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ id: string, at: string, actor: string, action: AuditAction, summary: string, hiveIds: Array<string>, job: { id: string, kind: JobKind, integrationKey: string | null, finishedAt: string | null, progress: number } | null }> } };

export type DiffQueryVariables = Exact<{
  from: ConfigChoice;
  to: ConfigChoice;
}>;


export type DiffQuery = { configDiff: { before: string, after: string, changes: Array<{ kind: ChangeKind, path: string, before: Json | null, after: Json | null }> } };

export type PreviewQueryVariables = Exact<{ [key: string]: never; }>;


export type PreviewQuery = { previewDraft: { refusal: string | null, needsAllowDrop: boolean, messagesTried: number, valueCount: number, messages: Array<{ message: { id: string, integrationKey: string, shape: string }, published: { status: MessageStatus, problems: Array<{ message: string }>, objects: Array<{ path: string, outcome: Outcome, fields: Array<{ field: string, verdict: Verdict }> }> }, draft: { status: MessageStatus, problems: Array<{ message: string }>, objects: Array<{ path: string, outcome: Outcome, fields: Array<{ field: string, verdict: Verdict }> }> } }>, values: Array<{ hiveId: string, shape: string, field: string, before: Json | null, after: Json | null, sourceBefore: string | null, sourceAfter: string | null }> } };

export type PreviewedFateFragment = { status: MessageStatus, problems: Array<{ message: string }>, objects: Array<{ path: string, outcome: Outcome, fields: Array<{ field: string, verdict: Verdict }> }> };

export type VersionsQueryVariables = Exact<{ [key: string]: never; }>;


export type VersionsQuery = { configVersions: Array<{ version: number, savedAt: string | null, savedBy: string | null }> };

export type PublishDraftMutationVariables = Exact<{
  revision: number;
  redecide: boolean;
  allowDrop: boolean;
}>;


export type PublishDraftMutation = { publishDraft: { version: number } };

export type DiscardDraftMutationVariables = Exact<{
  revision: number;
}>;


export type DiscardDraftMutation = { discardDraft: { version: number } };

export type RestoreVersionMutationVariables = Exact<{
  version: number;
  revision: number;
}>;


export type RestoreVersionMutation = { restoreVersion: { version: number } };

export type RecordsQueryVariables = Exact<{
  shape: string;
  where?: Json | null | undefined;
  timeZone?: string | null | undefined;
  search?: string | null | undefined;
  orderBy?: Array<Order> | Order | null | undefined;
  integrationKey?: string | null | undefined;
  includeDeleted?: boolean | null | undefined;
  first: number;
  after?: string | null | undefined;
  viewer: string;
  hasViewer: boolean;
  asOf: string;
  isPast: boolean;
}>;


export type RecordsQuery = { records: { totalCount: number, nodes: Array<{ hiveId: string, shape: string, isDeleted: boolean, isPlaceholder: boolean, data: Json, view?: Json, asOf?: { hiveId: string, shape: string, isDeleted: boolean, isPlaceholder: boolean, data: Json, view?: Json, identities: Array<{ integrationKey: string, externalId: string, isDeleted: boolean }>, links: Array<{ records: Array<{ hiveId: string, shape: string, data: Json }> }> } | null, identities: Array<{ integrationKey: string, externalId: string, isDeleted: boolean }>, links: Array<{ records: Array<{ hiveId: string, shape: string, data: Json }> }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type RecordRowFragment = { hiveId: string, shape: string, isDeleted: boolean, isPlaceholder: boolean, data: Json, view?: Json, identities: Array<{ integrationKey: string, externalId: string, isDeleted: boolean }>, links: Array<{ records: Array<{ hiveId: string, shape: string, data: Json }> }> };

export type GroupsQueryVariables = Exact<{
  shape: string;
  where?: Json | null | undefined;
  timeZone?: string | null | undefined;
  search?: string | null | undefined;
  integrationKey?: string | null | undefined;
  groupBy?: Array<string> | string | null | undefined;
  sum?: Array<string> | string | null | undefined;
  average?: Array<string> | string | null | undefined;
  minimum?: Array<string> | string | null | undefined;
  maximum?: Array<string> | string | null | undefined;
}>;


export type GroupsQuery = { aggregate: Array<{ group: Json, count: number, sum: Json, average: Json, minimum: Json, maximum: Json }> };

export type CsvQueryVariables = Exact<{
  header: Array<string> | string;
  rows: Array<Array<Json | null | undefined> | Json> | Array<Json | null | undefined> | Json;
}>;


export type CsvQuery = { csv: string };

export type DeliveryStatusQueryVariables = Exact<{
  integrationKey: string;
}>;


export type DeliveryStatusQuery = { deliveryStatus: { areMessagesPaused: boolean, areDeliveriesPaused: boolean, isCatchingUp: boolean, secretRotatedAt: string | null, counts: Array<{ state: FeedState, count: number }> } };

export type FeedsQueryVariables = Exact<{
  integrationKey: string;
  state?: FeedState | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type FeedsQuery = { feeds: { nodes: Array<{ id: string, shape: string | null, hiveId: string | null, messageId: string | null, state: FeedState, action: Action | null, at: string | null, waitsFor: Array<string>, withheldBy: string | null, attempts: number, failures: Array<{ at: string, reason: string }>, delivery: { id: string, payload: Json } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type RetryDeliveriesMutationVariables = Exact<{
  integrationKey: string;
  ids?: Array<string> | string | null | undefined;
  state?: FeedState | null | undefined;
}>;


export type RetryDeliveriesMutation = { retryDeliveries: number };

export type ReleaseDeliveriesMutationVariables = Exact<{
  integrationKey: string;
  ids?: Array<string> | string | null | undefined;
  state?: FeedState | null | undefined;
}>;


export type ReleaseDeliveriesMutation = { releaseDeliveries: number };

export type PauseIntegrationMutationVariables = Exact<{
  integrationKey: string;
  messages?: boolean | null | undefined;
  deliveries?: boolean | null | undefined;
}>;


export type PauseIntegrationMutation = { pauseIntegration: { areMessagesPaused: boolean } };

export type RotateWebhookSecretMutationVariables = Exact<{
  integrationKey: string;
}>;


export type RotateWebhookSecretMutation = { rotateWebhookSecret: string };

export type TestWebhookMutationVariables = Exact<{
  integrationKey: string;
}>;


export type TestWebhookMutation = { testWebhook: { status: number | null, failure: string | null } };

export type ShapeTreeQueryVariables = Exact<{
  integrationKey: string;
  under?: string | null | undefined;
}>;


export type ShapeTreeQuery = { shapeTree: Array<{ path: string, name: string, shape: string, rule: Rule, isDefault: boolean, isChanged: boolean, isList: boolean, isOwned: boolean, isRecursive: boolean, hasChildren: boolean, waitingCount: number, failedCount: number, children: Array<{ path: string, name: string, shape: string, rule: Rule, isDefault: boolean, isChanged: boolean, isList: boolean, isOwned: boolean, isRecursive: boolean, hasChildren: boolean, waitingCount: number, failedCount: number, children: Array<{ path: string, name: string, shape: string, rule: Rule, isDefault: boolean, isChanged: boolean, isList: boolean, isOwned: boolean, isRecursive: boolean, hasChildren: boolean, waitingCount: number, failedCount: number }> }> }> };

export type RuleNodeFragment = { path: string, name: string, shape: string, rule: Rule, isDefault: boolean, isChanged: boolean, isList: boolean, isOwned: boolean, isRecursive: boolean, hasChildren: boolean, waitingCount: number, failedCount: number };

export type SetRuleMutationVariables = Exact<{
  integrationKey: string;
  path: string;
  rule: Rule;
  revision: number;
}>;


export type SetRuleMutation = { setRule: { revision: number } };

export type EffectFragment = { recordsChanged: number, recordsDeleted: number, recordsRestored: number, identitiesWithdrawn: number, messagesDiscarded: number, reviewCount: number, toDelete: Array<{ hiveId: string, shape: string, isDeleted: boolean, data: Json }>, review: Array<{ hiveId: string, shape: string, isDeleted: boolean, data: Json }> };

export type TryUndoMutationVariables = Exact<{
  integrationKey: string;
  since: string;
}>;


export type TryUndoMutation = { undo: { recordsChanged: number, recordsDeleted: number, recordsRestored: number, identitiesWithdrawn: number, messagesDiscarded: number, reviewCount: number, toDelete: Array<{ hiveId: string, shape: string, isDeleted: boolean, data: Json }>, review: Array<{ hiveId: string, shape: string, isDeleted: boolean, data: Json }> } };

export type StartUndoMutationVariables = Exact<{
  integrationKey: string;
  since: string;
}>;


export type StartUndoMutation = { undo: { jobId: string | null } };

export type UndoJobQueryVariables = Exact<{
  id: string;
}>;


export type UndoJobQuery = { job: { actor: string, since: string | null, startedAt: string, id: string, kind: JobKind, integrationKey: string | null, finishedAt: string | null, progress: number, effect: { recordsChanged: number, recordsDeleted: number, recordsRestored: number, identitiesWithdrawn: number, messagesDiscarded: number, reviewCount: number, toDelete: Array<{ hiveId: string, shape: string, isDeleted: boolean, data: Json }>, review: Array<{ hiveId: string, shape: string, isDeleted: boolean, data: Json }> } } | null };

export type MessagesQueryVariables = Exact<{
  filter: MessageFilter;
  first: number;
  after?: string | null | undefined;
}>;


export type MessagesQuery = { messages: { totalCount: number, nodes: Array<{ id: string, status: MessageStatus, integrationKey: string, shape: string, hiveId: string | null, receivedAt: string, problems: Array<{ message: string }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type MessageCountQueryVariables = Exact<{
  filter: MessageFilter;
}>;


export type MessageCountQuery = { messages: { totalCount: number } };

export type MessageQueryVariables = Exact<{
  id: string;
}>;


export type MessageQuery = { message: { shape: string, messageId: string | null, payload: Json | null, retries: number, receivedAt: string, nextRetryAt: string | null, id: string, status: MessageStatus, integrationKey: string, isDuplicate: boolean, hiveId: string | null, objects: Array<{ path: string, shape: string, hiveId: string, outcome: Outcome, fields: Array<{ field: string, verdict: Verdict }> }>, problems: Array<{ code: ProblemCode, path: string, message: string, identifiers: Json | null, candidates: Array<string> }> } | null };

export type FateFragment = { id: string, status: MessageStatus, integrationKey: string, isDuplicate: boolean, hiveId: string | null, objects: Array<{ path: string, shape: string, hiveId: string, outcome: Outcome, fields: Array<{ field: string, verdict: Verdict }> }>, problems: Array<{ code: ProblemCode, path: string, message: string, identifiers: Json | null, candidates: Array<string> }> };

export type WaitingGroupsQueryVariables = Exact<{
  integrationKey?: string | null | undefined;
  first: number;
}>;


export type WaitingGroupsQuery = { waitingGroups: Array<{ id: string, integrationKey: string, shape: string | null, identifier: string | null, count: number, oldestAt: string }> };

export type IngestMutationVariables = Exact<{
  meta: Meta;
  data: Json;
  dryRun: boolean;
}>;


export type IngestMutation = { ingest: { id: string, status: MessageStatus, integrationKey: string, isDuplicate: boolean, hiveId: string | null, objects: Array<{ path: string, shape: string, hiveId: string, outcome: Outcome, fields: Array<{ field: string, verdict: Verdict }> }>, problems: Array<{ code: ProblemCode, path: string, message: string, identifiers: Json | null, candidates: Array<string> }> } };

export type ReplayMessagesMutationVariables = Exact<{
  filter: MessageFilter;
}>;


export type ReplayMessagesMutation = { replayMessages: { total: number, counts: { accepted: number } } };

export type DiscardMessagesMutationVariables = Exact<{
  filter: MessageFilter;
}>;


export type DiscardMessagesMutation = { discardMessages: { total: number } };

export type ErasePreviewQueryVariables = Exact<{
  hiveId: string;
}>;


export type ErasePreviewQuery = { erasePreview: { messageCount: number, referrerCount: number, referrers: Array<{ hiveId: string, shape: string, isDeleted: boolean, data: Json }> } };

export type EraseRecordMutationVariables = Exact<{
  hiveId: string;
}>;


export type EraseRecordMutation = { eraseRecord: boolean };

export type MergeIntoMutationVariables = Exact<{
  keep: string;
  absorb: string;
  dryRun: boolean;
}>;


export type MergeIntoMutation = { mergeRecords: { hiveId: string, shape: string, data: Json, identities: Array<{ integrationKey: string, externalId: string }> } };

export type RecordToAbsorbQueryVariables = Exact<{
  hiveId: string;
}>;


export type RecordToAbsorbQuery = { record: { hiveId: string, shape: string, data: Json, identities: Array<{ integrationKey: string, externalId: string }> } | null };

export type CandidatesQueryVariables = Exact<{
  shape: string;
  search: string;
  first: number;
}>;


export type CandidatesQuery = { records: { nodes: Array<{ isDeleted: boolean, hiveId: string, shape: string, data: Json, identities: Array<{ integrationKey: string, externalId: string }> }>, pageInfo: { hasNextPage: boolean } } };

export type OutcomeFragment = { hiveId: string, shape: string, data: Json, identities: Array<{ integrationKey: string, externalId: string }> };

export type PartingFragment = { isReturn: boolean, referrersMoved: number, from: { hiveId: string, shape: string, data: Json, identities: Array<{ integrationKey: string, externalId: string }> }, to: { hiveId: string, shape: string, data: Json, identities: Array<{ integrationKey: string, externalId: string }> } };

export type PinValueMutationVariables = Exact<{
  hiveId: string;
  field: string;
  value?: Json | null | undefined;
}>;


export type PinValueMutation = { pinValue: { version: number } };

export type UnpinValueMutationVariables = Exact<{
  hiveId: string;
  field: string;
}>;


export type UnpinValueMutation = { unpinValue: { version: number } };

export type SplitPreviewQueryVariables = Exact<{
  hiveId: string;
  integrationKey: string;
  externalId: string;
}>;


export type SplitPreviewQuery = { splitPreview: { isReturn: boolean, referrersMoved: number, from: { hiveId: string, shape: string, data: Json, identities: Array<{ integrationKey: string, externalId: string }> }, to: { hiveId: string, shape: string, data: Json, identities: Array<{ integrationKey: string, externalId: string }> } } };

export type SplitRecordMutationVariables = Exact<{
  hiveId: string;
  integrationKey: string;
  externalId: string;
}>;


export type SplitRecordMutation = { splitRecord: { hiveId: string } };

export type RecordFeedsQueryVariables = Exact<{
  hiveId: string;
}>;


export type RecordFeedsQuery = { recordFeeds: Array<{ integrationKey: string, state: FeedState, version: number | null }> };

export type UnmergePreviewQueryVariables = Exact<{
  hiveId: string;
}>;


export type UnmergePreviewQuery = { unmergePreview: { isReturn: boolean, referrersMoved: number, from: { hiveId: string, shape: string, data: Json, identities: Array<{ integrationKey: string, externalId: string }> }, to: { hiveId: string, shape: string, data: Json, identities: Array<{ integrationKey: string, externalId: string }> } } };

export type UnmergeRecordMutationVariables = Exact<{
  hiveId: string;
}>;


export type UnmergeRecordMutation = { unmergeRecord: { hiveId: string } };

export type RecordQueryVariables = Exact<{
  hiveId: string;
}>;


export type RecordQuery = { record: { hiveId: string, shape: string, version: number, isDeleted: boolean, isErased: boolean, isPlaceholder: boolean, data: Json, owner: { hiveId: string, shape: string } | null, identities: Array<{ integrationKey: string, externalId: string, isDeleted: boolean }>, views: Array<{ integrationKey: string, view: Json }>, links: Array<{ field: string, isOwned: boolean, records: Array<{ hiveId: string, shape: string, isDeleted: boolean, data: Json, links: Array<{ records: Array<{ hiveId: string, shape: string, data: Json }> }> }> }>, lineage: Array<{ field: string, value: Json | null, source: string | null, pinnedBy: string | null, messageId: string | null, updatedAt: string | null, strategy: Strategy, claims: Array<{ integrationKey: string, externalIds: Array<string>, value: Json | null, updatedAt: string, messageId: string | null, verdict: Verdict, reason: string | null }>, otherCopies: Array<{ integrationKey: string, externalIds: Array<string>, value: Json | null, updatedAt: string, messageId: string | null, verdict: Verdict, reason: string | null }> }> } | null };

export type MergesQueryVariables = Exact<{
  hiveId: string;
}>;


export type MergesQuery = { merges: Array<{ hiveId: string, into: string, at: string, actor: string | null, source: string | null, messageId: string | null, data: Json, identities: Array<{ integrationKey: string, externalId: string }> }> };

export type HistoryQueryVariables = Exact<{
  hiveId: string;
  first: number;
  before?: number | null | undefined;
}>;


export type HistoryQuery = { record: { history: Array<{ version: number, at: string, cause: string, actor: string | null, source: string | null, messageId: string | null, changes: Array<{ field: string, before: Json | null, after: Json | null }> }> } | null };

export type ReviewQueryVariables = Exact<{ [key: string]: never; }>;


export type ReviewQuery = { scoredShapes: Array<string>, ambiguous: { totalCount: number }, conflicts: { totalCount: number } };

export type SuggestionsQueryVariables = Exact<{
  shape: string;
  minProbability: number;
  first: number;
  after?: string | null | undefined;
}>;


export type SuggestionsQuery = { suggestions: { isScoring: boolean, scoredAt: string | null, totalCount: number, nodes: Array<{ id: string, probability: number, evidence: Array<{ field: string, weight: number }>, records: Array<{ hiveId: string, shape: string, data: Json, identities: Array<{ integrationKey: string, externalId: string }>, links: Array<{ records: Array<{ hiveId: string, shape: string, data: Json }> }> }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ComparedFragment = { hiveId: string, shape: string, data: Json, identities: Array<{ integrationKey: string, externalId: string }>, links: Array<{ records: Array<{ hiveId: string, shape: string, data: Json }> }> };

export type DisputesQueryVariables = Exact<{
  code: ProblemCode;
  first: number;
  after?: string | null | undefined;
}>;


export type DisputesQuery = { messages: { totalCount: number, nodes: Array<{ id: string, integrationKey: string, shape: string, receivedAt: string, problems: Array<{ code: ProblemCode, message: string, candidates: Array<string> }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type DisputeQueryVariables = Exact<{
  first: string;
  second: string;
}>;


export type DisputeQuery = { first: { hiveId: string, shape: string, data: Json, identities: Array<{ integrationKey: string, externalId: string }>, links: Array<{ records: Array<{ hiveId: string, shape: string, data: Json }> }> } | null, second: { hiveId: string, shape: string, data: Json, identities: Array<{ integrationKey: string, externalId: string }>, links: Array<{ records: Array<{ hiveId: string, shape: string, data: Json }> }> } | null };

export type FindDuplicatesMutationVariables = Exact<{
  shape: string;
}>;


export type FindDuplicatesMutation = { findDuplicates: boolean };

export type DismissSuggestionMutationVariables = Exact<{
  id: string;
}>;


export type DismissSuggestionMutation = { dismissSuggestion: boolean };

export type MergePairMutationVariables = Exact<{
  keep: string;
  absorb: string;
  dryRun: boolean;
}>;


export type MergePairMutation = { mergeRecords: { hiveId: string, shape: string, data: Json, identities: Array<{ integrationKey: string, externalId: string }>, links: Array<{ records: Array<{ hiveId: string, shape: string, data: Json }> }> } };

export type KeepDisputeApartMutationVariables = Exact<{
  id: string;
  dryRun: boolean;
}>;


export type KeepDisputeApartMutation = { keepApart: { status: MessageStatus } };

export type DisputedPayloadQueryVariables = Exact<{
  id: string;
}>;


export type DisputedPayloadQuery = { message: { payload: Json | null } | null };

export type TryDisputedMutationVariables = Exact<{
  meta: Meta;
  data: Json;
}>;


export type TryDisputedMutation = { ingest: { problems: Array<{ code: ProblemCode, message: string, candidates: Array<string> }> } };

export type RecordCountsQueryVariables = Exact<{ [key: string]: never; }>;


export type RecordCountsQuery = { config: { shapes: Array<{ name: string, recordCount: number }> } };

export type ProposeShapesQueryVariables = Exact<{
  name: string;
  sample: Json;
}>;


export type ProposeShapesQuery = { proposeShapes: { shapes: Json, integrationShapes: Json } };

export type AddProposedShapesMutationVariables = Exact<{
  name: string;
  sample: Json;
  integrationKey: string;
  leaveOut?: Array<string> | string | null | undefined;
  revision?: number | null | undefined;
}>;


export type AddProposedShapesMutation = { addProposedShapes: { revision: number } };

export type RevisionQueryVariables = Exact<{ [key: string]: never; }>;


export type RevisionQuery = { config: { revision: number } };

export type RunningJobsQueryVariables = Exact<{ [key: string]: never; }>;


export type RunningJobsQuery = { jobs: Array<{ id: string, kind: JobKind, integrationKey: string | null, finishedAt: string | null, progress: number }> };

export type ApiKeysQueryVariables = Exact<{
  integrationKey?: string | null | undefined;
}>;


export type ApiKeysQuery = { apiKeys: Array<{ id: string, name: string, role: Role, integrationKey: string | null, prefix: string, createdAt: string }> };

export type RevokeApiKeyMutationVariables = Exact<{
  id: string;
}>;


export type RevokeApiKeyMutation = { revokeApiKey: { id: string } };

export type CreateApiKeyMutationVariables = Exact<{
  role: Role;
  integrationKey?: string | null | undefined;
  name: string;
}>;


export type CreateApiKeyMutation = { createApiKey: { token: string } };

export type JobFragment = { id: string, kind: JobKind, integrationKey: string | null, finishedAt: string | null, progress: number };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const ChangeFragmentDoc = new TypedDocumentString(`
    fragment Change on ConfigChange {
  kind
  path
  before
  after
}
    `, {"fragmentName":"Change"}) as unknown as TypedDocumentString<ChangeFragment, unknown>;
export const ConfigFragmentDoc = new TypedDocumentString(`
    fragment Config on Config {
  version
  revision
  isOutdated
  savedAt
  savedBy
  document
  shapes {
    name
    isPart
    deletedBy
    keys {
      fields
      ignoreCase
      ignore
    }
    fields {
      name
      type
      ref
      isList
      isOwned
      isWhole
      dropsTime
      isIndexed
      canBeKey
      authority {
        strategy
        source
        rejectEmptyValues
        rejectEmptyStrings
      }
    }
  }
  integrations {
    key
    timeZone
    nulls
    ignoreIds
    merges
    sends
    ignoresUnknownFields
    webhook
    echoWindow
    retry {
      limit
      first
      longest
    }
    shapes {
      shape
      subscribe
      where
      sees
      seesAll
      writes
      names {
        theirs
        ours
      }
      values {
        field
        theirs
        ours
      }
    }
  }
}
    `, {"fragmentName":"Config"}) as unknown as TypedDocumentString<ConfigFragment, unknown>;
export const PreviewedFateFragmentDoc = new TypedDocumentString(`
    fragment PreviewedFate on Message {
  status
  problems {
    message
  }
  objects {
    path
    outcome
    fields {
      field
      verdict
    }
  }
}
    `, {"fragmentName":"PreviewedFate"}) as unknown as TypedDocumentString<PreviewedFateFragment, unknown>;
export const RecordRowFragmentDoc = new TypedDocumentString(`
    fragment RecordRow on Record {
  hiveId
  shape
  isDeleted
  isPlaceholder
  data
  view(integrationKey: $viewer) @include(if: $hasViewer)
  identities {
    integrationKey
    externalId
    isDeleted
  }
  links {
    records {
      hiveId
      shape
      data
    }
  }
}
    `, {"fragmentName":"RecordRow"}) as unknown as TypedDocumentString<RecordRowFragment, unknown>;
export const RuleNodeFragmentDoc = new TypedDocumentString(`
    fragment RuleNode on RuleNode {
  path
  name
  shape
  rule
  isDefault
  isChanged
  isList
  isOwned
  isRecursive
  hasChildren
  waitingCount
  failedCount
}
    `, {"fragmentName":"RuleNode"}) as unknown as TypedDocumentString<RuleNodeFragment, unknown>;
export const EffectFragmentDoc = new TypedDocumentString(`
    fragment Effect on Effect {
  recordsChanged
  recordsDeleted
  recordsRestored
  identitiesWithdrawn
  messagesDiscarded
  toDelete {
    hiveId
    shape
    isDeleted
    data
  }
  reviewCount
  review(first: 1000) {
    hiveId
    shape
    isDeleted
    data
  }
}
    `, {"fragmentName":"Effect"}) as unknown as TypedDocumentString<EffectFragment, unknown>;
export const FateFragmentDoc = new TypedDocumentString(`
    fragment Fate on Message {
  id
  status
  integrationKey
  isDuplicate
  hiveId
  objects {
    path
    shape
    hiveId
    outcome
    fields {
      field
      verdict
    }
  }
  problems {
    code
    path
    message
    identifiers
    candidates
  }
}
    `, {"fragmentName":"Fate"}) as unknown as TypedDocumentString<FateFragment, unknown>;
export const OutcomeFragmentDoc = new TypedDocumentString(`
    fragment Outcome on Record {
  hiveId
  shape
  data
  identities {
    integrationKey
    externalId
  }
}
    `, {"fragmentName":"Outcome"}) as unknown as TypedDocumentString<OutcomeFragment, unknown>;
export const PartingFragmentDoc = new TypedDocumentString(`
    fragment Parting on SplitPreview {
  isReturn
  referrersMoved
  from {
    ...Outcome
  }
  to {
    ...Outcome
  }
}
    fragment Outcome on Record {
  hiveId
  shape
  data
  identities {
    integrationKey
    externalId
  }
}`, {"fragmentName":"Parting"}) as unknown as TypedDocumentString<PartingFragment, unknown>;
export const ComparedFragmentDoc = new TypedDocumentString(`
    fragment Compared on Record {
  hiveId
  shape
  data
  identities {
    integrationKey
    externalId
  }
  links {
    records {
      hiveId
      shape
      data
    }
  }
}
    `, {"fragmentName":"Compared"}) as unknown as TypedDocumentString<ComparedFragment, unknown>;
export const JobFragmentDoc = new TypedDocumentString(`
    fragment Job on Job {
  id
  kind
  integrationKey
  finishedAt
  progress
}
    `, {"fragmentName":"Job"}) as unknown as TypedDocumentString<JobFragment, unknown>;
export const ReplayMessageDocument = new TypedDocumentString(`
    mutation ReplayMessage($id: ID!) {
  replayMessage(id: $id) {
    status
  }
}
    `) as unknown as TypedDocumentString<ReplayMessageMutation, ReplayMessageMutationVariables>;
export const DiscardMessageDocument = new TypedDocumentString(`
    mutation DiscardMessage($id: ID!) {
  discardMessage(id: $id) {
    status
  }
}
    `) as unknown as TypedDocumentString<DiscardMessageMutation, DiscardMessageMutationVariables>;
export const OverviewDocument = new TypedDocumentString(`
    query Overview($steps: Int!, $stepSeconds: Int!, $fit: Boolean!) {
  overview(steps: $steps, stepSeconds: $stepSeconds, fit: $fit) {
    hasMessages
    traffic {
      at
      counts {
        accepted
        waiting
        rejected
        failed
        discarded
      }
    }
    integrations {
      integrationKey
      health
      lastMessageAt
      waiting
      rejected
      failed
      recent {
        accepted
      }
    }
    attention {
      kind
      summary
      integrationKey
    }
  }
}
    `) as unknown as TypedDocumentString<OverviewQuery, OverviewQueryVariables>;
export const ViewerDocument = new TypedDocumentString(`
    query Viewer {
  viewer {
    role
    name
    keyId
    hubVersion
  }
}
    `) as unknown as TypedDocumentString<ViewerQuery, ViewerQueryVariables>;
export const ChangesBetweenDocument = new TypedDocumentString(`
    query ChangesBetween($from: JSON!, $to: JSON!) {
  configDiff(from: {document: $from}, to: {document: $to}) {
    changes {
      ...Change
    }
  }
}
    fragment Change on ConfigChange {
  kind
  path
  before
  after
}`) as unknown as TypedDocumentString<ChangesBetweenQuery, ChangesBetweenQueryVariables>;
export const SaveDraftDocument = new TypedDocumentString(`
    mutation SaveDraft($document: JSON!, $revision: Int) {
  saveDraft(document: $document, revision: $revision) {
    revision
  }
}
    `) as unknown as TypedDocumentString<SaveDraftMutation, SaveDraftMutationVariables>;
export const PublishAheadDocument = new TypedDocumentString(`
    mutation PublishAhead($document: JSON!, $draft: JSON, $revision: Int!) {
  publishAhead(document: $document, draft: $draft, revision: $revision) {
    revision
  }
}
    `) as unknown as TypedDocumentString<PublishAheadMutation, PublishAheadMutationVariables>;
export const ConfigurationDocument = new TypedDocumentString(`
    query Configuration {
  config {
    ...Config
  }
  draft {
    ...Config
  }
  configDiff {
    changes {
      ...Change
    }
  }
}
    fragment Change on ConfigChange {
  kind
  path
  before
  after
}
fragment Config on Config {
  version
  revision
  isOutdated
  savedAt
  savedBy
  document
  shapes {
    name
    isPart
    deletedBy
    keys {
      fields
      ignoreCase
      ignore
    }
    fields {
      name
      type
      ref
      isList
      isOwned
      isWhole
      dropsTime
      isIndexed
      canBeKey
      authority {
        strategy
        source
        rejectEmptyValues
        rejectEmptyStrings
      }
    }
  }
  integrations {
    key
    timeZone
    nulls
    ignoreIds
    merges
    sends
    ignoresUnknownFields
    webhook
    echoWindow
    retry {
      limit
      first
      longest
    }
    shapes {
      shape
      subscribe
      where
      sees
      seesAll
      writes
      names {
        theirs
        ours
      }
      values {
        field
        theirs
        ours
      }
    }
  }
}`) as unknown as TypedDocumentString<ConfigurationQuery, ConfigurationQueryVariables>;
export const AuditLogDocument = new TypedDocumentString(`
    query AuditLog($action: AuditAction, $hiveId: ID, $first: Int!, $after: String) {
  auditLog(action: $action, hiveId: $hiveId, first: $first, after: $after) {
    totalCount
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      id
      at
      actor
      action
      summary
      hiveIds
      job {
        ...Job
      }
    }
  }
}
    fragment Job on Job {
  id
  kind
  integrationKey
  finishedAt
  progress
}`) as unknown as TypedDocumentString<AuditLogQuery, AuditLogQueryVariables>;
export const DiffDocument = new TypedDocumentString(`
    query Diff($from: ConfigChoice!, $to: ConfigChoice!) {
  configDiff(from: $from, to: $to) {
    before
    after
    changes {
      ...Change
    }
  }
}
    fragment Change on ConfigChange {
  kind
  path
  before
  after
}`) as unknown as TypedDocumentString<DiffQuery, DiffQueryVariables>;
export const PreviewDocument = new TypedDocumentString(`
    query Preview {
  previewDraft {
    refusal
    needsAllowDrop
    messagesTried
    messages {
      message {
        id
        integrationKey
        shape
      }
      published {
        ...PreviewedFate
      }
      draft {
        ...PreviewedFate
      }
    }
    valueCount
    values {
      hiveId
      shape
      field
      before
      after
      sourceBefore
      sourceAfter
    }
  }
}
    fragment PreviewedFate on Message {
  status
  problems {
    message
  }
  objects {
    path
    outcome
    fields {
      field
      verdict
    }
  }
}`) as unknown as TypedDocumentString<PreviewQuery, PreviewQueryVariables>;
export const VersionsDocument = new TypedDocumentString(`
    query Versions {
  configVersions(first: 1000) {
    version
    savedAt
    savedBy
  }
}
    `) as unknown as TypedDocumentString<VersionsQuery, VersionsQueryVariables>;
export const PublishDraftDocument = new TypedDocumentString(`
    mutation PublishDraft($revision: Int!, $redecide: Boolean!, $allowDrop: Boolean!) {
  publishDraft(revision: $revision, redecide: $redecide, allowDrop: $allowDrop) {
    version
  }
}
    `) as unknown as TypedDocumentString<PublishDraftMutation, PublishDraftMutationVariables>;
export const DiscardDraftDocument = new TypedDocumentString(`
    mutation DiscardDraft($revision: Int!) {
  discardDraft(revision: $revision) {
    version
  }
}
    `) as unknown as TypedDocumentString<DiscardDraftMutation, DiscardDraftMutationVariables>;
export const RestoreVersionDocument = new TypedDocumentString(`
    mutation RestoreVersion($version: Int!, $revision: Int!) {
  restoreVersion(version: $version, revision: $revision) {
    version
  }
}
    `) as unknown as TypedDocumentString<RestoreVersionMutation, RestoreVersionMutationVariables>;
export const RecordsDocument = new TypedDocumentString(`
    query Records($shape: String!, $where: JSON, $timeZone: String, $search: String, $orderBy: [Order!], $integrationKey: String, $includeDeleted: Boolean, $first: Int!, $after: String, $viewer: String!, $hasViewer: Boolean!, $asOf: Time!, $isPast: Boolean!) {
  records(
    shape: $shape
    where: $where
    timeZone: $timeZone
    search: $search
    orderBy: $orderBy
    integrationKey: $integrationKey
    includeDeleted: $includeDeleted
    first: $first
    after: $after
  ) {
    totalCount
    nodes {
      ...RecordRow
      asOf(time: $asOf) @include(if: $isPast) {
        ...RecordRow
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment RecordRow on Record {
  hiveId
  shape
  isDeleted
  isPlaceholder
  data
  view(integrationKey: $viewer) @include(if: $hasViewer)
  identities {
    integrationKey
    externalId
    isDeleted
  }
  links {
    records {
      hiveId
      shape
      data
    }
  }
}`) as unknown as TypedDocumentString<RecordsQuery, RecordsQueryVariables>;
export const GroupsDocument = new TypedDocumentString(`
    query Groups($shape: String!, $where: JSON, $timeZone: String, $search: String, $integrationKey: String, $groupBy: [String!], $sum: [String!], $average: [String!], $minimum: [String!], $maximum: [String!]) {
  aggregate(
    shape: $shape
    where: $where
    timeZone: $timeZone
    search: $search
    integrationKey: $integrationKey
    groupBy: $groupBy
    sum: $sum
    average: $average
    minimum: $minimum
    maximum: $maximum
  ) {
    group
    count
    sum
    average
    minimum
    maximum
  }
}
    `) as unknown as TypedDocumentString<GroupsQuery, GroupsQueryVariables>;
export const CsvDocument = new TypedDocumentString(`
    query Csv($header: [String!]!, $rows: [[JSON]!]!) {
  csv(header: $header, rows: $rows)
}
    `) as unknown as TypedDocumentString<CsvQuery, CsvQueryVariables>;
export const DeliveryStatusDocument = new TypedDocumentString(`
    query DeliveryStatus($integrationKey: String!) {
  deliveryStatus(integrationKey: $integrationKey) {
    areMessagesPaused
    areDeliveriesPaused
    isCatchingUp
    secretRotatedAt
    counts {
      state
      count
    }
  }
}
    `) as unknown as TypedDocumentString<DeliveryStatusQuery, DeliveryStatusQueryVariables>;
export const FeedsDocument = new TypedDocumentString(`
    query Feeds($integrationKey: String!, $state: FeedState, $first: Int, $after: String) {
  feeds(
    integrationKey: $integrationKey
    state: $state
    first: $first
    after: $after
  ) {
    nodes {
      id
      shape
      hiveId
      messageId
      state
      action
      at
      waitsFor
      withheldBy
      attempts
      failures {
        at
        reason
      }
      delivery {
        id
        payload
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<FeedsQuery, FeedsQueryVariables>;
export const RetryDeliveriesDocument = new TypedDocumentString(`
    mutation RetryDeliveries($integrationKey: String!, $ids: [ID!], $state: FeedState) {
  retryDeliveries(integrationKey: $integrationKey, ids: $ids, state: $state)
}
    `) as unknown as TypedDocumentString<RetryDeliveriesMutation, RetryDeliveriesMutationVariables>;
export const ReleaseDeliveriesDocument = new TypedDocumentString(`
    mutation ReleaseDeliveries($integrationKey: String!, $ids: [ID!], $state: FeedState) {
  releaseDeliveries(integrationKey: $integrationKey, ids: $ids, state: $state)
}
    `) as unknown as TypedDocumentString<ReleaseDeliveriesMutation, ReleaseDeliveriesMutationVariables>;
export const PauseIntegrationDocument = new TypedDocumentString(`
    mutation PauseIntegration($integrationKey: String!, $messages: Boolean, $deliveries: Boolean) {
  pauseIntegration(
    integrationKey: $integrationKey
    messages: $messages
    deliveries: $deliveries
  ) {
    areMessagesPaused
  }
}
    `) as unknown as TypedDocumentString<PauseIntegrationMutation, PauseIntegrationMutationVariables>;
export const RotateWebhookSecretDocument = new TypedDocumentString(`
    mutation RotateWebhookSecret($integrationKey: String!) {
  rotateWebhookSecret(integrationKey: $integrationKey)
}
    `) as unknown as TypedDocumentString<RotateWebhookSecretMutation, RotateWebhookSecretMutationVariables>;
export const TestWebhookDocument = new TypedDocumentString(`
    mutation TestWebhook($integrationKey: String!) {
  testWebhook(integrationKey: $integrationKey) {
    status
    failure
  }
}
    `) as unknown as TypedDocumentString<TestWebhookMutation, TestWebhookMutationVariables>;
export const ShapeTreeDocument = new TypedDocumentString(`
    query ShapeTree($integrationKey: String!, $under: String) {
  shapeTree(integrationKey: $integrationKey, under: $under, draft: true) {
    ...RuleNode
    children {
      ...RuleNode
      children {
        ...RuleNode
      }
    }
  }
}
    fragment RuleNode on RuleNode {
  path
  name
  shape
  rule
  isDefault
  isChanged
  isList
  isOwned
  isRecursive
  hasChildren
  waitingCount
  failedCount
}`) as unknown as TypedDocumentString<ShapeTreeQuery, ShapeTreeQueryVariables>;
export const SetRuleDocument = new TypedDocumentString(`
    mutation SetRule($integrationKey: String!, $path: String!, $rule: Rule!, $revision: Int!) {
  setRule(
    integrationKey: $integrationKey
    path: $path
    rule: $rule
    revision: $revision
  ) {
    revision
  }
}
    `) as unknown as TypedDocumentString<SetRuleMutation, SetRuleMutationVariables>;
export const TryUndoDocument = new TypedDocumentString(`
    mutation TryUndo($integrationKey: String!, $since: Time!) {
  undo(integrationKey: $integrationKey, since: $since, dryRun: true) {
    ...Effect
  }
}
    fragment Effect on Effect {
  recordsChanged
  recordsDeleted
  recordsRestored
  identitiesWithdrawn
  messagesDiscarded
  toDelete {
    hiveId
    shape
    isDeleted
    data
  }
  reviewCount
  review(first: 1000) {
    hiveId
    shape
    isDeleted
    data
  }
}`) as unknown as TypedDocumentString<TryUndoMutation, TryUndoMutationVariables>;
export const StartUndoDocument = new TypedDocumentString(`
    mutation StartUndo($integrationKey: String!, $since: Time!) {
  undo(integrationKey: $integrationKey, since: $since) {
    jobId
  }
}
    `) as unknown as TypedDocumentString<StartUndoMutation, StartUndoMutationVariables>;
export const UndoJobDocument = new TypedDocumentString(`
    query UndoJob($id: ID!) {
  job(id: $id) {
    ...Job
    actor
    since
    startedAt
    effect {
      ...Effect
    }
  }
}
    fragment Effect on Effect {
  recordsChanged
  recordsDeleted
  recordsRestored
  identitiesWithdrawn
  messagesDiscarded
  toDelete {
    hiveId
    shape
    isDeleted
    data
  }
  reviewCount
  review(first: 1000) {
    hiveId
    shape
    isDeleted
    data
  }
}
fragment Job on Job {
  id
  kind
  integrationKey
  finishedAt
  progress
}`) as unknown as TypedDocumentString<UndoJobQuery, UndoJobQueryVariables>;
export const MessagesDocument = new TypedDocumentString(`
    query Messages($filter: MessageFilter!, $first: Int!, $after: String) {
  messages(filter: $filter, first: $first, after: $after) {
    totalCount
    nodes {
      id
      status
      integrationKey
      shape
      hiveId
      receivedAt
      problems {
        message
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<MessagesQuery, MessagesQueryVariables>;
export const MessageCountDocument = new TypedDocumentString(`
    query MessageCount($filter: MessageFilter!) {
  messages(filter: $filter, first: 1) {
    totalCount
  }
}
    `) as unknown as TypedDocumentString<MessageCountQuery, MessageCountQueryVariables>;
export const MessageDocument = new TypedDocumentString(`
    query Message($id: ID!) {
  message(id: $id) {
    ...Fate
    shape
    messageId
    payload
    retries
    receivedAt
    nextRetryAt
  }
}
    fragment Fate on Message {
  id
  status
  integrationKey
  isDuplicate
  hiveId
  objects {
    path
    shape
    hiveId
    outcome
    fields {
      field
      verdict
    }
  }
  problems {
    code
    path
    message
    identifiers
    candidates
  }
}`) as unknown as TypedDocumentString<MessageQuery, MessageQueryVariables>;
export const WaitingGroupsDocument = new TypedDocumentString(`
    query WaitingGroups($integrationKey: String, $first: Int!) {
  waitingGroups(integrationKey: $integrationKey, first: $first) {
    id
    integrationKey
    shape
    identifier
    count
    oldestAt
  }
}
    `) as unknown as TypedDocumentString<WaitingGroupsQuery, WaitingGroupsQueryVariables>;
export const IngestDocument = new TypedDocumentString(`
    mutation Ingest($meta: Meta!, $data: JSON!, $dryRun: Boolean!) {
  ingest(meta: $meta, data: $data, dryRun: $dryRun) {
    ...Fate
  }
}
    fragment Fate on Message {
  id
  status
  integrationKey
  isDuplicate
  hiveId
  objects {
    path
    shape
    hiveId
    outcome
    fields {
      field
      verdict
    }
  }
  problems {
    code
    path
    message
    identifiers
    candidates
  }
}`) as unknown as TypedDocumentString<IngestMutation, IngestMutationVariables>;
export const ReplayMessagesDocument = new TypedDocumentString(`
    mutation ReplayMessages($filter: MessageFilter!) {
  replayMessages(filter: $filter) {
    total
    counts {
      accepted
    }
  }
}
    `) as unknown as TypedDocumentString<ReplayMessagesMutation, ReplayMessagesMutationVariables>;
export const DiscardMessagesDocument = new TypedDocumentString(`
    mutation DiscardMessages($filter: MessageFilter!) {
  discardMessages(filter: $filter) {
    total
  }
}
    `) as unknown as TypedDocumentString<DiscardMessagesMutation, DiscardMessagesMutationVariables>;
export const ErasePreviewDocument = new TypedDocumentString(`
    query ErasePreview($hiveId: ID!) {
  erasePreview(hiveId: $hiveId) {
    messageCount
    referrerCount
    referrers {
      hiveId
      shape
      isDeleted
      data
    }
  }
}
    `) as unknown as TypedDocumentString<ErasePreviewQuery, ErasePreviewQueryVariables>;
export const EraseRecordDocument = new TypedDocumentString(`
    mutation EraseRecord($hiveId: ID!) {
  eraseRecord(hiveId: $hiveId)
}
    `) as unknown as TypedDocumentString<EraseRecordMutation, EraseRecordMutationVariables>;
export const MergeIntoDocument = new TypedDocumentString(`
    mutation MergeInto($keep: ID!, $absorb: ID!, $dryRun: Boolean!) {
  mergeRecords(keep: $keep, absorb: $absorb, dryRun: $dryRun) {
    ...Outcome
  }
}
    fragment Outcome on Record {
  hiveId
  shape
  data
  identities {
    integrationKey
    externalId
  }
}`) as unknown as TypedDocumentString<MergeIntoMutation, MergeIntoMutationVariables>;
export const RecordToAbsorbDocument = new TypedDocumentString(`
    query RecordToAbsorb($hiveId: ID!) {
  record(hiveId: $hiveId) {
    ...Outcome
  }
}
    fragment Outcome on Record {
  hiveId
  shape
  data
  identities {
    integrationKey
    externalId
  }
}`) as unknown as TypedDocumentString<RecordToAbsorbQuery, RecordToAbsorbQueryVariables>;
export const CandidatesDocument = new TypedDocumentString(`
    query Candidates($shape: String!, $search: String!, $first: Int!) {
  records(shape: $shape, search: $search, includeDeleted: true, first: $first) {
    nodes {
      ...Outcome
      isDeleted
    }
    pageInfo {
      hasNextPage
    }
  }
}
    fragment Outcome on Record {
  hiveId
  shape
  data
  identities {
    integrationKey
    externalId
  }
}`) as unknown as TypedDocumentString<CandidatesQuery, CandidatesQueryVariables>;
export const PinValueDocument = new TypedDocumentString(`
    mutation PinValue($hiveId: ID!, $field: String!, $value: JSON) {
  pinValue(hiveId: $hiveId, field: $field, value: $value) {
    version
  }
}
    `) as unknown as TypedDocumentString<PinValueMutation, PinValueMutationVariables>;
export const UnpinValueDocument = new TypedDocumentString(`
    mutation UnpinValue($hiveId: ID!, $field: String!) {
  unpinValue(hiveId: $hiveId, field: $field) {
    version
  }
}
    `) as unknown as TypedDocumentString<UnpinValueMutation, UnpinValueMutationVariables>;
export const SplitPreviewDocument = new TypedDocumentString(`
    query SplitPreview($hiveId: ID!, $integrationKey: String!, $externalId: String!) {
  splitPreview(
    hiveId: $hiveId
    integrationKey: $integrationKey
    externalId: $externalId
  ) {
    ...Parting
  }
}
    fragment Outcome on Record {
  hiveId
  shape
  data
  identities {
    integrationKey
    externalId
  }
}
fragment Parting on SplitPreview {
  isReturn
  referrersMoved
  from {
    ...Outcome
  }
  to {
    ...Outcome
  }
}`) as unknown as TypedDocumentString<SplitPreviewQuery, SplitPreviewQueryVariables>;
export const SplitRecordDocument = new TypedDocumentString(`
    mutation SplitRecord($hiveId: ID!, $integrationKey: String!, $externalId: String!) {
  splitRecord(
    hiveId: $hiveId
    integrationKey: $integrationKey
    externalId: $externalId
  ) {
    hiveId
  }
}
    `) as unknown as TypedDocumentString<SplitRecordMutation, SplitRecordMutationVariables>;
export const RecordFeedsDocument = new TypedDocumentString(`
    query RecordFeeds($hiveId: ID!) {
  recordFeeds(hiveId: $hiveId) {
    integrationKey
    state
    version
  }
}
    `) as unknown as TypedDocumentString<RecordFeedsQuery, RecordFeedsQueryVariables>;
export const UnmergePreviewDocument = new TypedDocumentString(`
    query UnmergePreview($hiveId: ID!) {
  unmergePreview(hiveId: $hiveId) {
    ...Parting
  }
}
    fragment Outcome on Record {
  hiveId
  shape
  data
  identities {
    integrationKey
    externalId
  }
}
fragment Parting on SplitPreview {
  isReturn
  referrersMoved
  from {
    ...Outcome
  }
  to {
    ...Outcome
  }
}`) as unknown as TypedDocumentString<UnmergePreviewQuery, UnmergePreviewQueryVariables>;
export const UnmergeRecordDocument = new TypedDocumentString(`
    mutation UnmergeRecord($hiveId: ID!) {
  unmergeRecord(hiveId: $hiveId) {
    hiveId
  }
}
    `) as unknown as TypedDocumentString<UnmergeRecordMutation, UnmergeRecordMutationVariables>;
export const RecordDocument = new TypedDocumentString(`
    query Record($hiveId: ID!) {
  record(hiveId: $hiveId) {
    hiveId
    shape
    version
    isDeleted
    isErased
    isPlaceholder
    data
    owner {
      hiveId
      shape
    }
    identities {
      integrationKey
      externalId
      isDeleted
    }
    views {
      integrationKey
      view
    }
    links {
      field
      isOwned
      records {
        hiveId
        shape
        isDeleted
        data
        links {
          records {
            hiveId
            shape
            data
          }
        }
      }
    }
    lineage {
      field
      value
      source
      pinnedBy
      messageId
      updatedAt
      strategy
      claims {
        integrationKey
        externalIds
        value
        updatedAt
        messageId
        verdict
        reason
      }
      otherCopies {
        integrationKey
        externalIds
        value
        updatedAt
        messageId
        verdict
        reason
      }
    }
  }
}
    `) as unknown as TypedDocumentString<RecordQuery, RecordQueryVariables>;
export const MergesDocument = new TypedDocumentString(`
    query Merges($hiveId: ID!) {
  merges(hiveId: $hiveId) {
    hiveId
    into
    at
    actor
    source
    messageId
    data
    identities {
      integrationKey
      externalId
    }
  }
}
    `) as unknown as TypedDocumentString<MergesQuery, MergesQueryVariables>;
export const HistoryDocument = new TypedDocumentString(`
    query History($hiveId: ID!, $first: Int!, $before: Int) {
  record(hiveId: $hiveId) {
    history(first: $first, before: $before) {
      version
      at
      cause
      actor
      source
      messageId
      changes {
        field
        before
        after
      }
    }
  }
}
    `) as unknown as TypedDocumentString<HistoryQuery, HistoryQueryVariables>;
export const ReviewDocument = new TypedDocumentString(`
    query Review {
  scoredShapes
  ambiguous: messages(
    filter: {status: REJECTED, problemCode: AMBIGUOUS_MATCH}
    first: 0
  ) {
    totalCount
  }
  conflicts: messages(
    filter: {status: REJECTED, problemCode: IDENTITY_CONFLICT}
    first: 0
  ) {
    totalCount
  }
}
    `) as unknown as TypedDocumentString<ReviewQuery, ReviewQueryVariables>;
export const SuggestionsDocument = new TypedDocumentString(`
    query Suggestions($shape: String!, $minProbability: Float!, $first: Int!, $after: String) {
  suggestions(
    shape: $shape
    minProbability: $minProbability
    first: $first
    after: $after
  ) {
    isScoring
    scoredAt
    totalCount
    nodes {
      id
      probability
      evidence {
        field
        weight
      }
      records {
        ...Compared
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment Compared on Record {
  hiveId
  shape
  data
  identities {
    integrationKey
    externalId
  }
  links {
    records {
      hiveId
      shape
      data
    }
  }
}`) as unknown as TypedDocumentString<SuggestionsQuery, SuggestionsQueryVariables>;
export const DisputesDocument = new TypedDocumentString(`
    query Disputes($code: ProblemCode!, $first: Int!, $after: String) {
  messages(
    filter: {status: REJECTED, problemCode: $code}
    first: $first
    after: $after
  ) {
    totalCount
    nodes {
      id
      integrationKey
      shape
      receivedAt
      problems {
        code
        message
        candidates
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<DisputesQuery, DisputesQueryVariables>;
export const DisputeDocument = new TypedDocumentString(`
    query Dispute($first: ID!, $second: ID!) {
  first: record(hiveId: $first) {
    ...Compared
  }
  second: record(hiveId: $second) {
    ...Compared
  }
}
    fragment Compared on Record {
  hiveId
  shape
  data
  identities {
    integrationKey
    externalId
  }
  links {
    records {
      hiveId
      shape
      data
    }
  }
}`) as unknown as TypedDocumentString<DisputeQuery, DisputeQueryVariables>;
export const FindDuplicatesDocument = new TypedDocumentString(`
    mutation FindDuplicates($shape: String!) {
  findDuplicates(shape: $shape)
}
    `) as unknown as TypedDocumentString<FindDuplicatesMutation, FindDuplicatesMutationVariables>;
export const DismissSuggestionDocument = new TypedDocumentString(`
    mutation DismissSuggestion($id: ID!) {
  dismissSuggestion(id: $id)
}
    `) as unknown as TypedDocumentString<DismissSuggestionMutation, DismissSuggestionMutationVariables>;
export const MergePairDocument = new TypedDocumentString(`
    mutation MergePair($keep: ID!, $absorb: ID!, $dryRun: Boolean!) {
  mergeRecords(keep: $keep, absorb: $absorb, dryRun: $dryRun) {
    ...Compared
  }
}
    fragment Compared on Record {
  hiveId
  shape
  data
  identities {
    integrationKey
    externalId
  }
  links {
    records {
      hiveId
      shape
      data
    }
  }
}`) as unknown as TypedDocumentString<MergePairMutation, MergePairMutationVariables>;
export const KeepDisputeApartDocument = new TypedDocumentString(`
    mutation KeepDisputeApart($id: ID!, $dryRun: Boolean!) {
  keepApart(messageId: $id, dryRun: $dryRun) {
    status
  }
}
    `) as unknown as TypedDocumentString<KeepDisputeApartMutation, KeepDisputeApartMutationVariables>;
export const DisputedPayloadDocument = new TypedDocumentString(`
    query DisputedPayload($id: ID!) {
  message(id: $id) {
    payload
  }
}
    `) as unknown as TypedDocumentString<DisputedPayloadQuery, DisputedPayloadQueryVariables>;
export const TryDisputedDocument = new TypedDocumentString(`
    mutation TryDisputed($meta: Meta!, $data: JSON!) {
  ingest(meta: $meta, data: $data, dryRun: true) {
    problems {
      code
      message
      candidates
    }
  }
}
    `) as unknown as TypedDocumentString<TryDisputedMutation, TryDisputedMutationVariables>;
export const RecordCountsDocument = new TypedDocumentString(`
    query RecordCounts {
  config {
    shapes {
      name
      recordCount
    }
  }
}
    `) as unknown as TypedDocumentString<RecordCountsQuery, RecordCountsQueryVariables>;
export const ProposeShapesDocument = new TypedDocumentString(`
    query ProposeShapes($name: String!, $sample: JSON!) {
  proposeShapes(name: $name, sample: $sample) {
    shapes
    integrationShapes
  }
}
    `) as unknown as TypedDocumentString<ProposeShapesQuery, ProposeShapesQueryVariables>;
export const AddProposedShapesDocument = new TypedDocumentString(`
    mutation AddProposedShapes($name: String!, $sample: JSON!, $integrationKey: String!, $leaveOut: [String!], $revision: Int) {
  addProposedShapes(
    name: $name
    sample: $sample
    integrationKey: $integrationKey
    leaveOut: $leaveOut
    revision: $revision
  ) {
    revision
  }
}
    `) as unknown as TypedDocumentString<AddProposedShapesMutation, AddProposedShapesMutationVariables>;
export const RevisionDocument = new TypedDocumentString(`
    query Revision {
  config {
    revision
  }
}
    `) as unknown as TypedDocumentString<RevisionQuery, RevisionQueryVariables>;
export const RunningJobsDocument = new TypedDocumentString(`
    query RunningJobs {
  jobs(isRunning: true) {
    ...Job
  }
}
    fragment Job on Job {
  id
  kind
  integrationKey
  finishedAt
  progress
}`) as unknown as TypedDocumentString<RunningJobsQuery, RunningJobsQueryVariables>;
export const ApiKeysDocument = new TypedDocumentString(`
    query ApiKeys($integrationKey: String) {
  apiKeys(integrationKey: $integrationKey) {
    id
    name
    role
    integrationKey
    prefix
    createdAt
  }
}
    `) as unknown as TypedDocumentString<ApiKeysQuery, ApiKeysQueryVariables>;
export const RevokeApiKeyDocument = new TypedDocumentString(`
    mutation RevokeApiKey($id: ID!) {
  revokeApiKey(id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<RevokeApiKeyMutation, RevokeApiKeyMutationVariables>;
export const CreateApiKeyDocument = new TypedDocumentString(`
    mutation CreateApiKey($role: Role!, $integrationKey: String, $name: String!) {
  createApiKey(role: $role, integrationKey: $integrationKey, name: $name) {
    token
  }
}
    `) as unknown as TypedDocumentString<CreateApiKeyMutation, CreateApiKeyMutationVariables>;