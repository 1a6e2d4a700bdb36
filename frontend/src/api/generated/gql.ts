/* eslint-disable */
import * as types from './graphql';



/**
 * Map of all GraphQL operations in the project.
 *
 * This map has several performance disadvantages:
 * 1. It is not tree-shakeable, so it will include all operations in the project.
 * 2. It is not minifiable, so the string of a GraphQL query will be multiple times inside the bundle.
 * 3. It does not support dead code elimination, so it will add unused operations.
 *
 * Therefore it is highly recommended to use the babel or swc plugin for production.
 * Learn more about it here: https://the-guild.dev/graphql/codegen/plugins/presets/preset-client#reducing-bundle-size
 */
type Documents = {
    "\n  mutation ReplayMessage($id: ID!) {\n    replayMessage(id: $id) {\n      status\n    }\n  }\n": typeof types.ReplayMessageDocument,
    "\n  mutation DiscardMessage($id: ID!) {\n    discardMessage(id: $id) {\n      status\n    }\n  }\n": typeof types.DiscardMessageDocument,
    "\n  query Overview($steps: Int!, $stepSeconds: Int!, $fit: Boolean!) {\n    overview(steps: $steps, stepSeconds: $stepSeconds, fit: $fit) {\n      hasMessages\n      traffic {\n        at\n        counts {\n          accepted\n          waiting\n          rejected\n          failed\n          discarded\n        }\n      }\n      integrations {\n        integrationKey\n        health\n        lastMessageAt\n        waiting\n        rejected\n        failed\n        recent {\n          accepted\n        }\n      }\n      attention {\n        kind\n        summary\n        integrationKey\n      }\n    }\n  }\n": typeof types.OverviewDocument,
    "\n  query Viewer {\n    viewer {\n      role\n      name\n      keyId\n      hubVersion\n    }\n  }\n": typeof types.ViewerDocument,
    "\n  query ChangesBetween($from: JSON!, $to: JSON!) {\n    configDiff(from: { document: $from }, to: { document: $to }) {\n      changes {\n        ...Change\n      }\n    }\n  }\n": typeof types.ChangesBetweenDocument,
    "\n  mutation SaveDraft($document: JSON!, $revision: Int) {\n    saveDraft(document: $document, revision: $revision) {\n      revision\n    }\n  }\n": typeof types.SaveDraftDocument,
    "\n  mutation PublishAhead($document: JSON!, $draft: JSON, $revision: Int!) {\n    publishAhead(document: $document, draft: $draft, revision: $revision) {\n      revision\n    }\n  }\n": typeof types.PublishAheadDocument,
    "\n    query Configuration {\n      config {\n        ...Config\n      }\n      draft {\n        ...Config\n      }\n      configDiff {\n        changes {\n          ...Change\n        }\n      }\n    }\n\n    fragment Change on ConfigChange {\n      kind\n      path\n      before\n      after\n    }\n\n    fragment Config on Config {\n      version\n      revision\n      isOutdated\n      savedAt\n      savedBy\n      document\n      shapes {\n        name\n        isPart\n        deletedBy\n        keys {\n          fields\n          ignoreCase\n          ignore\n        }\n        fields {\n          name\n          type\n          ref\n          isList\n          isOwned\n          isWhole\n          dropsTime\n          isIndexed\n          canBeKey\n          authority {\n            strategy\n            source\n            rejectEmptyValues\n            rejectEmptyStrings\n          }\n        }\n      }\n      integrations {\n        key\n        timeZone\n        nulls\n        ignoreIds\n        merges\n        sends\n        ignoresUnknownFields\n        webhook\n        echoWindow\n        retry {\n          limit\n          first\n          longest\n        }\n        shapes {\n          shape\n          subscribe\n          where\n          sees\n          seesAll\n          writes\n          names {\n            theirs\n            ours\n          }\n          values {\n            field\n            theirs\n            ours\n          }\n        }\n      }\n    }\n  ": typeof types.ConfigurationDocument,
    "\n  query AuditLog($action: AuditAction, $hiveId: ID, $first: Int!, $after: String) {\n    auditLog(action: $action, hiveId: $hiveId, first: $first, after: $after) {\n      totalCount\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        id\n        at\n        actor\n        action\n        summary\n        hiveIds\n        job {\n          ...Job\n        }\n      }\n    }\n  }\n": typeof types.AuditLogDocument,
    "\n  query Diff($from: ConfigChoice!, $to: ConfigChoice!) {\n    configDiff(from: $from, to: $to) {\n      before\n      after\n      changes {\n        ...Change\n      }\n    }\n  }\n": typeof types.DiffDocument,
    "\n  query Preview {\n    previewDraft {\n      refusal\n      needsAllowDrop\n      messagesTried\n      messages {\n        message {\n          id\n          integrationKey\n          shape\n        }\n        published {\n          ...PreviewedFate\n        }\n        draft {\n          ...PreviewedFate\n        }\n      }\n      valueCount\n      values {\n        hiveId\n        shape\n        field\n        before\n        after\n        sourceBefore\n        sourceAfter\n      }\n    }\n  }\n\n  fragment PreviewedFate on Message {\n    status\n    problems {\n      message\n    }\n    objects {\n      path\n      outcome\n      fields {\n        field\n        verdict\n      }\n    }\n  }\n": typeof types.PreviewDocument,
    "\n    query Versions {\n      configVersions(first: 1000) {\n        version\n        savedAt\n        savedBy\n      }\n    }\n  ": typeof types.VersionsDocument,
    "\n  mutation PublishDraft($revision: Int!, $redecide: Boolean!, $allowDrop: Boolean!) {\n    publishDraft(revision: $revision, redecide: $redecide, allowDrop: $allowDrop) {\n      version\n    }\n  }\n": typeof types.PublishDraftDocument,
    "\n  mutation DiscardDraft($revision: Int!) {\n    discardDraft(revision: $revision) {\n      version\n    }\n  }\n": typeof types.DiscardDraftDocument,
    "\n  mutation RestoreVersion($version: Int!, $revision: Int!) {\n    restoreVersion(version: $version, revision: $revision) {\n      version\n    }\n  }\n": typeof types.RestoreVersionDocument,
    "\n  query Records(\n    $shape: String!\n    $where: JSON\n    $timeZone: String\n    $search: String\n    $orderBy: [Order!]\n    $integrationKey: String\n    $includeDeleted: Boolean\n    $first: Int!\n    $after: String\n    $viewer: String!\n    $hasViewer: Boolean!\n    $asOf: Time!\n    $isPast: Boolean!\n  ) {\n    records(\n      shape: $shape\n      where: $where\n      timeZone: $timeZone\n      search: $search\n      orderBy: $orderBy\n      integrationKey: $integrationKey\n      includeDeleted: $includeDeleted\n      first: $first\n      after: $after\n    ) {\n      totalCount\n      nodes {\n        ...RecordRow\n        asOf(time: $asOf) @include(if: $isPast) {\n          ...RecordRow\n        }\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n\n  fragment RecordRow on Record {\n    hiveId\n    shape\n    isDeleted\n    isPlaceholder\n    data\n    view(integrationKey: $viewer) @include(if: $hasViewer)\n    identities {\n      integrationKey\n      externalId\n      isDeleted\n    }\n    links {\n      records {\n        hiveId\n        shape\n        data\n      }\n    }\n  }\n": typeof types.RecordsDocument,
    "\n  query Groups(\n    $shape: String!\n    $where: JSON\n    $timeZone: String\n    $search: String\n    $integrationKey: String\n    $groupBy: [String!]\n    $sum: [String!]\n    $average: [String!]\n    $minimum: [String!]\n    $maximum: [String!]\n  ) {\n    aggregate(\n      shape: $shape\n      where: $where\n      timeZone: $timeZone\n      search: $search\n      integrationKey: $integrationKey\n      groupBy: $groupBy\n      sum: $sum\n      average: $average\n      minimum: $minimum\n      maximum: $maximum\n    ) {\n      group\n      count\n      sum\n      average\n      minimum\n      maximum\n    }\n  }\n": typeof types.GroupsDocument,
    "\n  query Csv($header: [String!]!, $rows: [[JSON]!]!) {\n    csv(header: $header, rows: $rows)\n  }\n": typeof types.CsvDocument,
    "\n  query DeliveryStatus($integrationKey: String!) {\n    deliveryStatus(integrationKey: $integrationKey) {\n      areMessagesPaused\n      areDeliveriesPaused\n      isCatchingUp\n      secretRotatedAt\n      counts {\n        state\n        count\n      }\n    }\n  }\n": typeof types.DeliveryStatusDocument,
    "\n  query Feeds($integrationKey: String!, $state: FeedState, $first: Int, $after: String) {\n    feeds(integrationKey: $integrationKey, state: $state, first: $first, after: $after) {\n      nodes {\n        id\n        shape\n        hiveId\n        messageId\n        state\n        action\n        at\n        waitsFor\n        withheldBy\n        attempts\n        failures {\n          at\n          reason\n        }\n        delivery {\n          id\n          payload\n        }\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n": typeof types.FeedsDocument,
    "\n  mutation RetryDeliveries($integrationKey: String!, $ids: [ID!], $state: FeedState) {\n    retryDeliveries(integrationKey: $integrationKey, ids: $ids, state: $state)\n  }\n": typeof types.RetryDeliveriesDocument,
    "\n  mutation ReleaseDeliveries($integrationKey: String!, $ids: [ID!], $state: FeedState) {\n    releaseDeliveries(integrationKey: $integrationKey, ids: $ids, state: $state)\n  }\n": typeof types.ReleaseDeliveriesDocument,
    "\n  mutation PauseIntegration($integrationKey: String!, $messages: Boolean, $deliveries: Boolean) {\n    pauseIntegration(integrationKey: $integrationKey, messages: $messages, deliveries: $deliveries) {\n      areMessagesPaused\n    }\n  }\n": typeof types.PauseIntegrationDocument,
    "\n  mutation RotateWebhookSecret($integrationKey: String!) {\n    rotateWebhookSecret(integrationKey: $integrationKey)\n  }\n": typeof types.RotateWebhookSecretDocument,
    "\n  mutation TestWebhook($integrationKey: String!) {\n    testWebhook(integrationKey: $integrationKey) {\n      status\n      failure\n    }\n  }\n": typeof types.TestWebhookDocument,
    "\n  query ShapeTree($integrationKey: String!, $under: String) {\n    shapeTree(integrationKey: $integrationKey, under: $under, draft: true) {\n      ...RuleNode\n      children {\n        ...RuleNode\n        children {\n          ...RuleNode\n        }\n      }\n    }\n  }\n\n  fragment RuleNode on RuleNode {\n    path\n    name\n    shape\n    rule\n    isDefault\n    isChanged\n    isList\n    isOwned\n    isRecursive\n    hasChildren\n    waitingCount\n    failedCount\n  }\n": typeof types.ShapeTreeDocument,
    "\n  mutation SetRule($integrationKey: String!, $path: String!, $rule: Rule!, $revision: Int!) {\n    setRule(integrationKey: $integrationKey, path: $path, rule: $rule, revision: $revision) {\n      revision\n    }\n  }\n": typeof types.SetRuleDocument,
    "\n  fragment Effect on Effect {\n    recordsChanged\n    recordsDeleted\n    recordsRestored\n    identitiesWithdrawn\n    messagesDiscarded\n    toDelete {\n      hiveId\n      shape\n      isDeleted\n      data\n    }\n    reviewCount\n    review(first: 1000) {\n      hiveId\n      shape\n      isDeleted\n      data\n    }\n  }\n": typeof types.EffectFragmentDoc,
    "\n  mutation TryUndo($integrationKey: String!, $since: Time!) {\n    undo(integrationKey: $integrationKey, since: $since, dryRun: true) {\n      ...Effect\n    }\n  }\n": typeof types.TryUndoDocument,
    "\n  mutation StartUndo($integrationKey: String!, $since: Time!) {\n    undo(integrationKey: $integrationKey, since: $since) {\n      jobId\n    }\n  }\n": typeof types.StartUndoDocument,
    "\n  query UndoJob($id: ID!) {\n    job(id: $id) {\n      ...Job\n      actor\n      since\n      startedAt\n      effect {\n        ...Effect\n      }\n    }\n  }\n": typeof types.UndoJobDocument,
    "\n  query Messages($filter: MessageFilter!, $first: Int!, $after: String) {\n    messages(filter: $filter, first: $first, after: $after) {\n      totalCount\n      nodes {\n        id\n        status\n        integrationKey\n        shape\n        hiveId\n        receivedAt\n        problems {\n          message\n        }\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n": typeof types.MessagesDocument,
    "\n  query MessageCount($filter: MessageFilter!) {\n    messages(filter: $filter, first: 1) {\n      totalCount\n    }\n  }\n": typeof types.MessageCountDocument,
    "\n  query Message($id: ID!) {\n    message(id: $id) {\n      ...Fate\n      shape\n      messageId\n      payload\n      retries\n      receivedAt\n      nextRetryAt\n    }\n  }\n\n  fragment Fate on Message {\n    id\n    status\n    integrationKey\n    isDuplicate\n    hiveId\n    objects {\n      path\n      shape\n      hiveId\n      outcome\n      fields {\n        field\n        verdict\n      }\n    }\n    problems {\n      code\n      path\n      message\n      identifiers\n      candidates\n    }\n  }\n": typeof types.MessageDocument,
    "\n  query WaitingGroups($integrationKey: String, $first: Int!) {\n    waitingGroups(integrationKey: $integrationKey, first: $first) {\n      id\n      integrationKey\n      shape\n      identifier\n      count\n      oldestAt\n    }\n  }\n": typeof types.WaitingGroupsDocument,
    "\n  mutation Ingest($meta: Meta!, $data: JSON!, $dryRun: Boolean!) {\n    ingest(meta: $meta, data: $data, dryRun: $dryRun) {\n      ...Fate\n    }\n  }\n": typeof types.IngestDocument,
    "\n  mutation ReplayMessages($filter: MessageFilter!) {\n    replayMessages(filter: $filter) {\n      total\n      counts {\n        accepted\n      }\n    }\n  }\n": typeof types.ReplayMessagesDocument,
    "\n  mutation DiscardMessages($filter: MessageFilter!) {\n    discardMessages(filter: $filter) {\n      total\n    }\n  }\n": typeof types.DiscardMessagesDocument,
    "\n  query ErasePreview($hiveId: ID!) {\n    erasePreview(hiveId: $hiveId) {\n      messageCount\n      referrerCount\n      referrers {\n        hiveId\n        shape\n        isDeleted\n        data\n      }\n    }\n  }\n": typeof types.ErasePreviewDocument,
    "\n  mutation EraseRecord($hiveId: ID!) {\n    eraseRecord(hiveId: $hiveId)\n  }\n": typeof types.EraseRecordDocument,
    "\n  mutation MergeInto($keep: ID!, $absorb: ID!, $dryRun: Boolean!) {\n    mergeRecords(keep: $keep, absorb: $absorb, dryRun: $dryRun) {\n      ...Outcome\n    }\n  }\n": typeof types.MergeIntoDocument,
    "\n  query RecordToAbsorb($hiveId: ID!) {\n    record(hiveId: $hiveId) {\n      ...Outcome\n    }\n  }\n": typeof types.RecordToAbsorbDocument,
    "\n  query Candidates($shape: String!, $search: String!, $first: Int!) {\n    records(shape: $shape, search: $search, includeDeleted: true, first: $first) {\n      nodes {\n        ...Outcome\n        isDeleted\n      }\n      pageInfo {\n        hasNextPage\n      }\n    }\n  }\n": typeof types.CandidatesDocument,
    "\n  fragment Outcome on Record {\n    hiveId\n    shape\n    data\n    identities {\n      integrationKey\n      externalId\n    }\n  }\n": typeof types.OutcomeFragmentDoc,
    "\n  fragment Parting on SplitPreview {\n    isReturn\n    referrersMoved\n    from {\n      ...Outcome\n    }\n    to {\n      ...Outcome\n    }\n  }\n": typeof types.PartingFragmentDoc,
    "\n  mutation PinValue($hiveId: ID!, $field: String!, $value: JSON) {\n    pinValue(hiveId: $hiveId, field: $field, value: $value) {\n      version\n    }\n  }\n": typeof types.PinValueDocument,
    "\n  mutation UnpinValue($hiveId: ID!, $field: String!) {\n    unpinValue(hiveId: $hiveId, field: $field) {\n      version\n    }\n  }\n": typeof types.UnpinValueDocument,
    "\n  query SplitPreview($hiveId: ID!, $integrationKey: String!, $externalId: String!) {\n    splitPreview(hiveId: $hiveId, integrationKey: $integrationKey, externalId: $externalId) {\n      ...Parting\n    }\n  }\n": typeof types.SplitPreviewDocument,
    "\n  mutation SplitRecord($hiveId: ID!, $integrationKey: String!, $externalId: String!) {\n    splitRecord(hiveId: $hiveId, integrationKey: $integrationKey, externalId: $externalId) {\n      hiveId\n    }\n  }\n": typeof types.SplitRecordDocument,
    "\n  query RecordFeeds($hiveId: ID!) {\n    recordFeeds(hiveId: $hiveId) {\n      integrationKey\n      state\n      version\n    }\n  }\n": typeof types.RecordFeedsDocument,
    "\n  query UnmergePreview($hiveId: ID!) {\n    unmergePreview(hiveId: $hiveId) {\n      ...Parting\n    }\n  }\n": typeof types.UnmergePreviewDocument,
    "\n  mutation UnmergeRecord($hiveId: ID!) {\n    unmergeRecord(hiveId: $hiveId) {\n      hiveId\n    }\n  }\n": typeof types.UnmergeRecordDocument,
    "\n  query Record($hiveId: ID!) {\n    record(hiveId: $hiveId) {\n      hiveId\n      shape\n      version\n      isDeleted\n      isErased\n      isPlaceholder\n      data\n      owner {\n        hiveId\n        shape\n      }\n      identities {\n        integrationKey\n        externalId\n        isDeleted\n      }\n      views {\n        integrationKey\n        view\n      }\n      links {\n        field\n        isOwned\n        records {\n          hiveId\n          shape\n          isDeleted\n          data\n          links {\n            records {\n              hiveId\n              shape\n              data\n            }\n          }\n        }\n      }\n      lineage {\n        field\n        value\n        source\n        pinnedBy\n        messageId\n        updatedAt\n        strategy\n        claims {\n          integrationKey\n          externalIds\n          value\n          updatedAt\n          messageId\n          verdict\n          reason\n        }\n        otherCopies {\n          integrationKey\n          externalIds\n          value\n          updatedAt\n          messageId\n          verdict\n          reason\n        }\n      }\n    }\n  }\n": typeof types.RecordDocument,
    "\n  query Merges($hiveId: ID!) {\n    merges(hiveId: $hiveId) {\n      hiveId\n      into\n      at\n      actor\n      source\n      messageId\n      data\n      identities {\n        integrationKey\n        externalId\n      }\n    }\n  }\n": typeof types.MergesDocument,
    "\n  query History($hiveId: ID!, $first: Int!, $before: Int) {\n    record(hiveId: $hiveId) {\n      history(first: $first, before: $before) {\n        version\n        at\n        cause\n        actor\n        source\n        messageId\n        changes {\n          field\n          before\n          after\n        }\n      }\n    }\n  }\n": typeof types.HistoryDocument,
    "\n    query Review {\n      scoredShapes\n      ambiguous: messages(filter: { status: REJECTED, problemCode: AMBIGUOUS_MATCH }, first: 0) {\n        totalCount\n      }\n      conflicts: messages(filter: { status: REJECTED, problemCode: IDENTITY_CONFLICT }, first: 0) {\n        totalCount\n      }\n    }\n  ": typeof types.ReviewDocument,
    "\n  query Suggestions($shape: String!, $minProbability: Float!, $first: Int!, $after: String) {\n    suggestions(shape: $shape, minProbability: $minProbability, first: $first, after: $after) {\n      isScoring\n      scoredAt\n      totalCount\n      nodes {\n        id\n        probability\n        evidence {\n          field\n          weight\n        }\n        records {\n          ...Compared\n        }\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n\n  fragment Compared on Record {\n    hiveId\n    shape\n    data\n    identities {\n      integrationKey\n      externalId\n    }\n    links {\n      records {\n        hiveId\n        shape\n        data\n      }\n    }\n  }\n": typeof types.SuggestionsDocument,
    "\n  query Disputes($code: ProblemCode!, $first: Int!, $after: String) {\n    messages(filter: { status: REJECTED, problemCode: $code }, first: $first, after: $after) {\n      totalCount\n      nodes {\n        id\n        integrationKey\n        shape\n        receivedAt\n        problems {\n          code\n          message\n          candidates\n        }\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n": typeof types.DisputesDocument,
    "\n  query Dispute($first: ID!, $second: ID!) {\n    first: record(hiveId: $first) {\n      ...Compared\n    }\n    second: record(hiveId: $second) {\n      ...Compared\n    }\n  }\n": typeof types.DisputeDocument,
    "\n  mutation FindDuplicates($shape: String!) {\n    findDuplicates(shape: $shape)\n  }\n": typeof types.FindDuplicatesDocument,
    "\n  mutation DismissSuggestion($id: ID!) {\n    dismissSuggestion(id: $id)\n  }\n": typeof types.DismissSuggestionDocument,
    "\n  mutation MergePair($keep: ID!, $absorb: ID!, $dryRun: Boolean!) {\n    mergeRecords(keep: $keep, absorb: $absorb, dryRun: $dryRun) {\n      ...Compared\n    }\n  }\n": typeof types.MergePairDocument,
    "\n  mutation KeepDisputeApart($id: ID!, $dryRun: Boolean!) {\n    keepApart(messageId: $id, dryRun: $dryRun) {\n      status\n    }\n  }\n": typeof types.KeepDisputeApartDocument,
    "\n  query DisputedPayload($id: ID!) {\n    message(id: $id) {\n      payload\n    }\n  }\n": typeof types.DisputedPayloadDocument,
    "\n  mutation TryDisputed($meta: Meta!, $data: JSON!) {\n    ingest(meta: $meta, data: $data, dryRun: true) {\n      problems {\n        code\n        message\n        candidates\n      }\n    }\n  }\n": typeof types.TryDisputedDocument,
    "\n    query RecordCounts {\n      config {\n        shapes {\n          name\n          recordCount\n        }\n      }\n    }\n  ": typeof types.RecordCountsDocument,
    "\n  query ProposeShapes($name: String!, $sample: JSON!) {\n    proposeShapes(name: $name, sample: $sample) {\n      shapes\n      integrationShapes\n    }\n  }\n": typeof types.ProposeShapesDocument,
    "\n  mutation AddProposedShapes(\n    $name: String!\n    $sample: JSON!\n    $integrationKey: String!\n    $leaveOut: [String!]\n    $revision: Int\n  ) {\n    addProposedShapes(\n      name: $name\n      sample: $sample\n      integrationKey: $integrationKey\n      leaveOut: $leaveOut\n      revision: $revision\n    ) {\n      revision\n    }\n  }\n": typeof types.AddProposedShapesDocument,
    "\n    query Revision {\n      config {\n        revision\n      }\n    }\n  ": typeof types.RevisionDocument,
    "\n    query RunningJobs {\n      jobs(isRunning: true) {\n        ...Job\n      }\n    }\n  ": typeof types.RunningJobsDocument,
    "\n  query ApiKeys($integrationKey: String) {\n    apiKeys(integrationKey: $integrationKey) {\n      id\n      name\n      role\n      integrationKey\n      prefix\n      createdAt\n    }\n  }\n": typeof types.ApiKeysDocument,
    "\n  mutation RevokeApiKey($id: ID!) {\n    revokeApiKey(id: $id) {\n      id\n    }\n  }\n": typeof types.RevokeApiKeyDocument,
    "\n  mutation CreateApiKey($role: Role!, $integrationKey: String, $name: String!) {\n    createApiKey(role: $role, integrationKey: $integrationKey, name: $name) {\n      token\n    }\n  }\n": typeof types.CreateApiKeyDocument,
    "\n  fragment Job on Job {\n    id\n    kind\n    integrationKey\n    finishedAt\n    progress\n  }\n": typeof types.JobFragmentDoc,
};
const documents: Documents = {
    "\n  mutation ReplayMessage($id: ID!) {\n    replayMessage(id: $id) {\n      status\n    }\n  }\n": types.ReplayMessageDocument,
    "\n  mutation DiscardMessage($id: ID!) {\n    discardMessage(id: $id) {\n      status\n    }\n  }\n": types.DiscardMessageDocument,
    "\n  query Overview($steps: Int!, $stepSeconds: Int!, $fit: Boolean!) {\n    overview(steps: $steps, stepSeconds: $stepSeconds, fit: $fit) {\n      hasMessages\n      traffic {\n        at\n        counts {\n          accepted\n          waiting\n          rejected\n          failed\n          discarded\n        }\n      }\n      integrations {\n        integrationKey\n        health\n        lastMessageAt\n        waiting\n        rejected\n        failed\n        recent {\n          accepted\n        }\n      }\n      attention {\n        kind\n        summary\n        integrationKey\n      }\n    }\n  }\n": types.OverviewDocument,
    "\n  query Viewer {\n    viewer {\n      role\n      name\n      keyId\n      hubVersion\n    }\n  }\n": types.ViewerDocument,
    "\n  query ChangesBetween($from: JSON!, $to: JSON!) {\n    configDiff(from: { document: $from }, to: { document: $to }) {\n      changes {\n        ...Change\n      }\n    }\n  }\n": types.ChangesBetweenDocument,
    "\n  mutation SaveDraft($document: JSON!, $revision: Int) {\n    saveDraft(document: $document, revision: $revision) {\n      revision\n    }\n  }\n": types.SaveDraftDocument,
    "\n  mutation PublishAhead($document: JSON!, $draft: JSON, $revision: Int!) {\n    publishAhead(document: $document, draft: $draft, revision: $revision) {\n      revision\n    }\n  }\n": types.PublishAheadDocument,
    "\n    query Configuration {\n      config {\n        ...Config\n      }\n      draft {\n        ...Config\n      }\n      configDiff {\n        changes {\n          ...Change\n        }\n      }\n    }\n\n    fragment Change on ConfigChange {\n      kind\n      path\n      before\n      after\n    }\n\n    fragment Config on Config {\n      version\n      revision\n      isOutdated\n      savedAt\n      savedBy\n      document\n      shapes {\n        name\n        isPart\n        deletedBy\n        keys {\n          fields\n          ignoreCase\n          ignore\n        }\n        fields {\n          name\n          type\n          ref\n          isList\n          isOwned\n          isWhole\n          dropsTime\n          isIndexed\n          canBeKey\n          authority {\n            strategy\n            source\n            rejectEmptyValues\n            rejectEmptyStrings\n          }\n        }\n      }\n      integrations {\n        key\n        timeZone\n        nulls\n        ignoreIds\n        merges\n        sends\n        ignoresUnknownFields\n        webhook\n        echoWindow\n        retry {\n          limit\n          first\n          longest\n        }\n        shapes {\n          shape\n          subscribe\n          where\n          sees\n          seesAll\n          writes\n          names {\n            theirs\n            ours\n          }\n          values {\n            field\n            theirs\n            ours\n          }\n        }\n      }\n    }\n  ": types.ConfigurationDocument,
    "\n  query AuditLog($action: AuditAction, $hiveId: ID, $first: Int!, $after: String) {\n    auditLog(action: $action, hiveId: $hiveId, first: $first, after: $after) {\n      totalCount\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        id\n        at\n        actor\n        action\n        summary\n        hiveIds\n        job {\n          ...Job\n        }\n      }\n    }\n  }\n": types.AuditLogDocument,
    "\n  query Diff($from: ConfigChoice!, $to: ConfigChoice!) {\n    configDiff(from: $from, to: $to) {\n      before\n      after\n      changes {\n        ...Change\n      }\n    }\n  }\n": types.DiffDocument,
    "\n  query Preview {\n    previewDraft {\n      refusal\n      needsAllowDrop\n      messagesTried\n      messages {\n        message {\n          id\n          integrationKey\n          shape\n        }\n        published {\n          ...PreviewedFate\n        }\n        draft {\n          ...PreviewedFate\n        }\n      }\n      valueCount\n      values {\n        hiveId\n        shape\n        field\n        before\n        after\n        sourceBefore\n        sourceAfter\n      }\n    }\n  }\n\n  fragment PreviewedFate on Message {\n    status\n    problems {\n      message\n    }\n    objects {\n      path\n      outcome\n      fields {\n        field\n        verdict\n      }\n    }\n  }\n": types.PreviewDocument,
    "\n    query Versions {\n      configVersions(first: 1000) {\n        version\n        savedAt\n        savedBy\n      }\n    }\n  ": types.VersionsDocument,
    "\n  mutation PublishDraft($revision: Int!, $redecide: Boolean!, $allowDrop: Boolean!) {\n    publishDraft(revision: $revision, redecide: $redecide, allowDrop: $allowDrop) {\n      version\n    }\n  }\n": types.PublishDraftDocument,
    "\n  mutation DiscardDraft($revision: Int!) {\n    discardDraft(revision: $revision) {\n      version\n    }\n  }\n": types.DiscardDraftDocument,
    "\n  mutation RestoreVersion($version: Int!, $revision: Int!) {\n    restoreVersion(version: $version, revision: $revision) {\n      version\n    }\n  }\n": types.RestoreVersionDocument,
    "\n  query Records(\n    $shape: String!\n    $where: JSON\n    $timeZone: String\n    $search: String\n    $orderBy: [Order!]\n    $integrationKey: String\n    $includeDeleted: Boolean\n    $first: Int!\n    $after: String\n    $viewer: String!\n    $hasViewer: Boolean!\n    $asOf: Time!\n    $isPast: Boolean!\n  ) {\n    records(\n      shape: $shape\n      where: $where\n      timeZone: $timeZone\n      search: $search\n      orderBy: $orderBy\n      integrationKey: $integrationKey\n      includeDeleted: $includeDeleted\n      first: $first\n      after: $after\n    ) {\n      totalCount\n      nodes {\n        ...RecordRow\n        asOf(time: $asOf) @include(if: $isPast) {\n          ...RecordRow\n        }\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n\n  fragment RecordRow on Record {\n    hiveId\n    shape\n    isDeleted\n    isPlaceholder\n    data\n    view(integrationKey: $viewer) @include(if: $hasViewer)\n    identities {\n      integrationKey\n      externalId\n      isDeleted\n    }\n    links {\n      records {\n        hiveId\n        shape\n        data\n      }\n    }\n  }\n": types.RecordsDocument,
    "\n  query Groups(\n    $shape: String!\n    $where: JSON\n    $timeZone: String\n    $search: String\n    $integrationKey: String\n    $groupBy: [String!]\n    $sum: [String!]\n    $average: [String!]\n    $minimum: [String!]\n    $maximum: [String!]\n  ) {\n    aggregate(\n      shape: $shape\n      where: $where\n      timeZone: $timeZone\n      search: $search\n      integrationKey: $integrationKey\n      groupBy: $groupBy\n      sum: $sum\n      average: $average\n      minimum: $minimum\n      maximum: $maximum\n    ) {\n      group\n      count\n      sum\n      average\n      minimum\n      maximum\n    }\n  }\n": types.GroupsDocument,
    "\n  query Csv($header: [String!]!, $rows: [[JSON]!]!) {\n    csv(header: $header, rows: $rows)\n  }\n": types.CsvDocument,
    "\n  query DeliveryStatus($integrationKey: String!) {\n    deliveryStatus(integrationKey: $integrationKey) {\n      areMessagesPaused\n      areDeliveriesPaused\n      isCatchingUp\n      secretRotatedAt\n      counts {\n        state\n        count\n      }\n    }\n  }\n": types.DeliveryStatusDocument,
    "\n  query Feeds($integrationKey: String!, $state: FeedState, $first: Int, $after: String) {\n    feeds(integrationKey: $integrationKey, state: $state, first: $first, after: $after) {\n      nodes {\n        id\n        shape\n        hiveId\n        messageId\n        state\n        action\n        at\n        waitsFor\n        withheldBy\n        attempts\n        failures {\n          at\n          reason\n        }\n        delivery {\n          id\n          payload\n        }\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n": types.FeedsDocument,
    "\n  mutation RetryDeliveries($integrationKey: String!, $ids: [ID!], $state: FeedState) {\n    retryDeliveries(integrationKey: $integrationKey, ids: $ids, state: $state)\n  }\n": types.RetryDeliveriesDocument,
    "\n  mutation ReleaseDeliveries($integrationKey: String!, $ids: [ID!], $state: FeedState) {\n    releaseDeliveries(integrationKey: $integrationKey, ids: $ids, state: $state)\n  }\n": types.ReleaseDeliveriesDocument,
    "\n  mutation PauseIntegration($integrationKey: String!, $messages: Boolean, $deliveries: Boolean) {\n    pauseIntegration(integrationKey: $integrationKey, messages: $messages, deliveries: $deliveries) {\n      areMessagesPaused\n    }\n  }\n": types.PauseIntegrationDocument,
    "\n  mutation RotateWebhookSecret($integrationKey: String!) {\n    rotateWebhookSecret(integrationKey: $integrationKey)\n  }\n": types.RotateWebhookSecretDocument,
    "\n  mutation TestWebhook($integrationKey: String!) {\n    testWebhook(integrationKey: $integrationKey) {\n      status\n      failure\n    }\n  }\n": types.TestWebhookDocument,
    "\n  query ShapeTree($integrationKey: String!, $under: String) {\n    shapeTree(integrationKey: $integrationKey, under: $under, draft: true) {\n      ...RuleNode\n      children {\n        ...RuleNode\n        children {\n          ...RuleNode\n        }\n      }\n    }\n  }\n\n  fragment RuleNode on RuleNode {\n    path\n    name\n    shape\n    rule\n    isDefault\n    isChanged\n    isList\n    isOwned\n    isRecursive\n    hasChildren\n    waitingCount\n    failedCount\n  }\n": types.ShapeTreeDocument,
    "\n  mutation SetRule($integrationKey: String!, $path: String!, $rule: Rule!, $revision: Int!) {\n    setRule(integrationKey: $integrationKey, path: $path, rule: $rule, revision: $revision) {\n      revision\n    }\n  }\n": types.SetRuleDocument,
    "\n  fragment Effect on Effect {\n    recordsChanged\n    recordsDeleted\n    recordsRestored\n    identitiesWithdrawn\n    messagesDiscarded\n    toDelete {\n      hiveId\n      shape\n      isDeleted\n      data\n    }\n    reviewCount\n    review(first: 1000) {\n      hiveId\n      shape\n      isDeleted\n      data\n    }\n  }\n": types.EffectFragmentDoc,
    "\n  mutation TryUndo($integrationKey: String!, $since: Time!) {\n    undo(integrationKey: $integrationKey, since: $since, dryRun: true) {\n      ...Effect\n    }\n  }\n": types.TryUndoDocument,
    "\n  mutation StartUndo($integrationKey: String!, $since: Time!) {\n    undo(integrationKey: $integrationKey, since: $since) {\n      jobId\n    }\n  }\n": types.StartUndoDocument,
    "\n  query UndoJob($id: ID!) {\n    job(id: $id) {\n      ...Job\n      actor\n      since\n      startedAt\n      effect {\n        ...Effect\n      }\n    }\n  }\n": types.UndoJobDocument,
    "\n  query Messages($filter: MessageFilter!, $first: Int!, $after: String) {\n    messages(filter: $filter, first: $first, after: $after) {\n      totalCount\n      nodes {\n        id\n        status\n        integrationKey\n        shape\n        hiveId\n        receivedAt\n        problems {\n          message\n        }\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n": types.MessagesDocument,
    "\n  query MessageCount($filter: MessageFilter!) {\n    messages(filter: $filter, first: 1) {\n      totalCount\n    }\n  }\n": types.MessageCountDocument,
    "\n  query Message($id: ID!) {\n    message(id: $id) {\n      ...Fate\n      shape\n      messageId\n      payload\n      retries\n      receivedAt\n      nextRetryAt\n    }\n  }\n\n  fragment Fate on Message {\n    id\n    status\n    integrationKey\n    isDuplicate\n    hiveId\n    objects {\n      path\n      shape\n      hiveId\n      outcome\n      fields {\n        field\n        verdict\n      }\n    }\n    problems {\n      code\n      path\n      message\n      identifiers\n      candidates\n    }\n  }\n": types.MessageDocument,
    "\n  query WaitingGroups($integrationKey: String, $first: Int!) {\n    waitingGroups(integrationKey: $integrationKey, first: $first) {\n      id\n      integrationKey\n      shape\n      identifier\n      count\n      oldestAt\n    }\n  }\n": types.WaitingGroupsDocument,
    "\n  mutation Ingest($meta: Meta!, $data: JSON!, $dryRun: Boolean!) {\n    ingest(meta: $meta, data: $data, dryRun: $dryRun) {\n      ...Fate\n    }\n  }\n": types.IngestDocument,
    "\n  mutation ReplayMessages($filter: MessageFilter!) {\n    replayMessages(filter: $filter) {\n      total\n      counts {\n        accepted\n      }\n    }\n  }\n": types.ReplayMessagesDocument,
    "\n  mutation DiscardMessages($filter: MessageFilter!) {\n    discardMessages(filter: $filter) {\n      total\n    }\n  }\n": types.DiscardMessagesDocument,
    "\n  query ErasePreview($hiveId: ID!) {\n    erasePreview(hiveId: $hiveId) {\n      messageCount\n      referrerCount\n      referrers {\n        hiveId\n        shape\n        isDeleted\n        data\n      }\n    }\n  }\n": types.ErasePreviewDocument,
    "\n  mutation EraseRecord($hiveId: ID!) {\n    eraseRecord(hiveId: $hiveId)\n  }\n": types.EraseRecordDocument,
    "\n  mutation MergeInto($keep: ID!, $absorb: ID!, $dryRun: Boolean!) {\n    mergeRecords(keep: $keep, absorb: $absorb, dryRun: $dryRun) {\n      ...Outcome\n    }\n  }\n": types.MergeIntoDocument,
    "\n  query RecordToAbsorb($hiveId: ID!) {\n    record(hiveId: $hiveId) {\n      ...Outcome\n    }\n  }\n": types.RecordToAbsorbDocument,
    "\n  query Candidates($shape: String!, $search: String!, $first: Int!) {\n    records(shape: $shape, search: $search, includeDeleted: true, first: $first) {\n      nodes {\n        ...Outcome\n        isDeleted\n      }\n      pageInfo {\n        hasNextPage\n      }\n    }\n  }\n": types.CandidatesDocument,
    "\n  fragment Outcome on Record {\n    hiveId\n    shape\n    data\n    identities {\n      integrationKey\n      externalId\n    }\n  }\n": types.OutcomeFragmentDoc,
    "\n  fragment Parting on SplitPreview {\n    isReturn\n    referrersMoved\n    from {\n      ...Outcome\n    }\n    to {\n      ...Outcome\n    }\n  }\n": types.PartingFragmentDoc,
    "\n  mutation PinValue($hiveId: ID!, $field: String!, $value: JSON) {\n    pinValue(hiveId: $hiveId, field: $field, value: $value) {\n      version\n    }\n  }\n": types.PinValueDocument,
    "\n  mutation UnpinValue($hiveId: ID!, $field: String!) {\n    unpinValue(hiveId: $hiveId, field: $field) {\n      version\n    }\n  }\n": types.UnpinValueDocument,
    "\n  query SplitPreview($hiveId: ID!, $integrationKey: String!, $externalId: String!) {\n    splitPreview(hiveId: $hiveId, integrationKey: $integrationKey, externalId: $externalId) {\n      ...Parting\n    }\n  }\n": types.SplitPreviewDocument,
    "\n  mutation SplitRecord($hiveId: ID!, $integrationKey: String!, $externalId: String!) {\n    splitRecord(hiveId: $hiveId, integrationKey: $integrationKey, externalId: $externalId) {\n      hiveId\n    }\n  }\n": types.SplitRecordDocument,
    "\n  query RecordFeeds($hiveId: ID!) {\n    recordFeeds(hiveId: $hiveId) {\n      integrationKey\n      state\n      version\n    }\n  }\n": types.RecordFeedsDocument,
    "\n  query UnmergePreview($hiveId: ID!) {\n    unmergePreview(hiveId: $hiveId) {\n      ...Parting\n    }\n  }\n": types.UnmergePreviewDocument,
    "\n  mutation UnmergeRecord($hiveId: ID!) {\n    unmergeRecord(hiveId: $hiveId) {\n      hiveId\n    }\n  }\n": types.UnmergeRecordDocument,
    "\n  query Record($hiveId: ID!) {\n    record(hiveId: $hiveId) {\n      hiveId\n      shape\n      version\n      isDeleted\n      isErased\n      isPlaceholder\n      data\n      owner {\n        hiveId\n        shape\n      }\n      identities {\n        integrationKey\n        externalId\n        isDeleted\n      }\n      views {\n        integrationKey\n        view\n      }\n      links {\n        field\n        isOwned\n        records {\n          hiveId\n          shape\n          isDeleted\n          data\n          links {\n            records {\n              hiveId\n              shape\n              data\n            }\n          }\n        }\n      }\n      lineage {\n        field\n        value\n        source\n        pinnedBy\n        messageId\n        updatedAt\n        strategy\n        claims {\n          integrationKey\n          externalIds\n          value\n          updatedAt\n          messageId\n          verdict\n          reason\n        }\n        otherCopies {\n          integrationKey\n          externalIds\n          value\n          updatedAt\n          messageId\n          verdict\n          reason\n        }\n      }\n    }\n  }\n": types.RecordDocument,
    "\n  query Merges($hiveId: ID!) {\n    merges(hiveId: $hiveId) {\n      hiveId\n      into\n      at\n      actor\n      source\n      messageId\n      data\n      identities {\n        integrationKey\n        externalId\n      }\n    }\n  }\n": types.MergesDocument,
    "\n  query History($hiveId: ID!, $first: Int!, $before: Int) {\n    record(hiveId: $hiveId) {\n      history(first: $first, before: $before) {\n        version\n        at\n        cause\n        actor\n        source\n        messageId\n        changes {\n          field\n          before\n          after\n        }\n      }\n    }\n  }\n": types.HistoryDocument,
    "\n    query Review {\n      scoredShapes\n      ambiguous: messages(filter: { status: REJECTED, problemCode: AMBIGUOUS_MATCH }, first: 0) {\n        totalCount\n      }\n      conflicts: messages(filter: { status: REJECTED, problemCode: IDENTITY_CONFLICT }, first: 0) {\n        totalCount\n      }\n    }\n  ": types.ReviewDocument,
    "\n  query Suggestions($shape: String!, $minProbability: Float!, $first: Int!, $after: String) {\n    suggestions(shape: $shape, minProbability: $minProbability, first: $first, after: $after) {\n      isScoring\n      scoredAt\n      totalCount\n      nodes {\n        id\n        probability\n        evidence {\n          field\n          weight\n        }\n        records {\n          ...Compared\n        }\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n\n  fragment Compared on Record {\n    hiveId\n    shape\n    data\n    identities {\n      integrationKey\n      externalId\n    }\n    links {\n      records {\n        hiveId\n        shape\n        data\n      }\n    }\n  }\n": types.SuggestionsDocument,
    "\n  query Disputes($code: ProblemCode!, $first: Int!, $after: String) {\n    messages(filter: { status: REJECTED, problemCode: $code }, first: $first, after: $after) {\n      totalCount\n      nodes {\n        id\n        integrationKey\n        shape\n        receivedAt\n        problems {\n          code\n          message\n          candidates\n        }\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n": types.DisputesDocument,
    "\n  query Dispute($first: ID!, $second: ID!) {\n    first: record(hiveId: $first) {\n      ...Compared\n    }\n    second: record(hiveId: $second) {\n      ...Compared\n    }\n  }\n": types.DisputeDocument,
    "\n  mutation FindDuplicates($shape: String!) {\n    findDuplicates(shape: $shape)\n  }\n": types.FindDuplicatesDocument,
    "\n  mutation DismissSuggestion($id: ID!) {\n    dismissSuggestion(id: $id)\n  }\n": types.DismissSuggestionDocument,
    "\n  mutation MergePair($keep: ID!, $absorb: ID!, $dryRun: Boolean!) {\n    mergeRecords(keep: $keep, absorb: $absorb, dryRun: $dryRun) {\n      ...Compared\n    }\n  }\n": types.MergePairDocument,
    "\n  mutation KeepDisputeApart($id: ID!, $dryRun: Boolean!) {\n    keepApart(messageId: $id, dryRun: $dryRun) {\n      status\n    }\n  }\n": types.KeepDisputeApartDocument,
    "\n  query DisputedPayload($id: ID!) {\n    message(id: $id) {\n      payload\n    }\n  }\n": types.DisputedPayloadDocument,
    "\n  mutation TryDisputed($meta: Meta!, $data: JSON!) {\n    ingest(meta: $meta, data: $data, dryRun: true) {\n      problems {\n        code\n        message\n        candidates\n      }\n    }\n  }\n": types.TryDisputedDocument,
    "\n    query RecordCounts {\n      config {\n        shapes {\n          name\n          recordCount\n        }\n      }\n    }\n  ": types.RecordCountsDocument,
    "\n  query ProposeShapes($name: String!, $sample: JSON!) {\n    proposeShapes(name: $name, sample: $sample) {\n      shapes\n      integrationShapes\n    }\n  }\n": types.ProposeShapesDocument,
    "\n  mutation AddProposedShapes(\n    $name: String!\n    $sample: JSON!\n    $integrationKey: String!\n    $leaveOut: [String!]\n    $revision: Int\n  ) {\n    addProposedShapes(\n      name: $name\n      sample: $sample\n      integrationKey: $integrationKey\n      leaveOut: $leaveOut\n      revision: $revision\n    ) {\n      revision\n    }\n  }\n": types.AddProposedShapesDocument,
    "\n    query Revision {\n      config {\n        revision\n      }\n    }\n  ": types.RevisionDocument,
    "\n    query RunningJobs {\n      jobs(isRunning: true) {\n        ...Job\n      }\n    }\n  ": types.RunningJobsDocument,
    "\n  query ApiKeys($integrationKey: String) {\n    apiKeys(integrationKey: $integrationKey) {\n      id\n      name\n      role\n      integrationKey\n      prefix\n      createdAt\n    }\n  }\n": types.ApiKeysDocument,
    "\n  mutation RevokeApiKey($id: ID!) {\n    revokeApiKey(id: $id) {\n      id\n    }\n  }\n": types.RevokeApiKeyDocument,
    "\n  mutation CreateApiKey($role: Role!, $integrationKey: String, $name: String!) {\n    createApiKey(role: $role, integrationKey: $integrationKey, name: $name) {\n      token\n    }\n  }\n": types.CreateApiKeyDocument,
    "\n  fragment Job on Job {\n    id\n    kind\n    integrationKey\n    finishedAt\n    progress\n  }\n": types.JobFragmentDoc,
};

/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ReplayMessage($id: ID!) {\n    replayMessage(id: $id) {\n      status\n    }\n  }\n"): typeof import('./graphql').ReplayMessageDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation DiscardMessage($id: ID!) {\n    discardMessage(id: $id) {\n      status\n    }\n  }\n"): typeof import('./graphql').DiscardMessageDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Overview($steps: Int!, $stepSeconds: Int!, $fit: Boolean!) {\n    overview(steps: $steps, stepSeconds: $stepSeconds, fit: $fit) {\n      hasMessages\n      traffic {\n        at\n        counts {\n          accepted\n          waiting\n          rejected\n          failed\n          discarded\n        }\n      }\n      integrations {\n        integrationKey\n        health\n        lastMessageAt\n        waiting\n        rejected\n        failed\n        recent {\n          accepted\n        }\n      }\n      attention {\n        kind\n        summary\n        integrationKey\n      }\n    }\n  }\n"): typeof import('./graphql').OverviewDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Viewer {\n    viewer {\n      role\n      name\n      keyId\n      hubVersion\n    }\n  }\n"): typeof import('./graphql').ViewerDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ChangesBetween($from: JSON!, $to: JSON!) {\n    configDiff(from: { document: $from }, to: { document: $to }) {\n      changes {\n        ...Change\n      }\n    }\n  }\n"): typeof import('./graphql').ChangesBetweenDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SaveDraft($document: JSON!, $revision: Int) {\n    saveDraft(document: $document, revision: $revision) {\n      revision\n    }\n  }\n"): typeof import('./graphql').SaveDraftDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation PublishAhead($document: JSON!, $draft: JSON, $revision: Int!) {\n    publishAhead(document: $document, draft: $draft, revision: $revision) {\n      revision\n    }\n  }\n"): typeof import('./graphql').PublishAheadDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query Configuration {\n      config {\n        ...Config\n      }\n      draft {\n        ...Config\n      }\n      configDiff {\n        changes {\n          ...Change\n        }\n      }\n    }\n\n    fragment Change on ConfigChange {\n      kind\n      path\n      before\n      after\n    }\n\n    fragment Config on Config {\n      version\n      revision\n      isOutdated\n      savedAt\n      savedBy\n      document\n      shapes {\n        name\n        isPart\n        deletedBy\n        keys {\n          fields\n          ignoreCase\n          ignore\n        }\n        fields {\n          name\n          type\n          ref\n          isList\n          isOwned\n          isWhole\n          dropsTime\n          isIndexed\n          canBeKey\n          authority {\n            strategy\n            source\n            rejectEmptyValues\n            rejectEmptyStrings\n          }\n        }\n      }\n      integrations {\n        key\n        timeZone\n        nulls\n        ignoreIds\n        merges\n        sends\n        ignoresUnknownFields\n        webhook\n        echoWindow\n        retry {\n          limit\n          first\n          longest\n        }\n        shapes {\n          shape\n          subscribe\n          where\n          sees\n          seesAll\n          writes\n          names {\n            theirs\n            ours\n          }\n          values {\n            field\n            theirs\n            ours\n          }\n        }\n      }\n    }\n  "): typeof import('./graphql').ConfigurationDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query AuditLog($action: AuditAction, $hiveId: ID, $first: Int!, $after: String) {\n    auditLog(action: $action, hiveId: $hiveId, first: $first, after: $after) {\n      totalCount\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        id\n        at\n        actor\n        action\n        summary\n        hiveIds\n        job {\n          ...Job\n        }\n      }\n    }\n  }\n"): typeof import('./graphql').AuditLogDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Diff($from: ConfigChoice!, $to: ConfigChoice!) {\n    configDiff(from: $from, to: $to) {\n      before\n      after\n      changes {\n        ...Change\n      }\n    }\n  }\n"): typeof import('./graphql').DiffDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Preview {\n    previewDraft {\n      refusal\n      needsAllowDrop\n      messagesTried\n      messages {\n        message {\n          id\n          integrationKey\n          shape\n        }\n        published {\n          ...PreviewedFate\n        }\n        draft {\n          ...PreviewedFate\n        }\n      }\n      valueCount\n      values {\n        hiveId\n        shape\n        field\n        before\n        after\n        sourceBefore\n        sourceAfter\n      }\n    }\n  }\n\n  fragment PreviewedFate on Message {\n    status\n    problems {\n      message\n    }\n    objects {\n      path\n      outcome\n      fields {\n        field\n        verdict\n      }\n    }\n  }\n"): typeof import('./graphql').PreviewDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query Versions {\n      configVersions(first: 1000) {\n        version\n        savedAt\n        savedBy\n      }\n    }\n  "): typeof import('./graphql').VersionsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation PublishDraft($revision: Int!, $redecide: Boolean!, $allowDrop: Boolean!) {\n    publishDraft(revision: $revision, redecide: $redecide, allowDrop: $allowDrop) {\n      version\n    }\n  }\n"): typeof import('./graphql').PublishDraftDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation DiscardDraft($revision: Int!) {\n    discardDraft(revision: $revision) {\n      version\n    }\n  }\n"): typeof import('./graphql').DiscardDraftDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RestoreVersion($version: Int!, $revision: Int!) {\n    restoreVersion(version: $version, revision: $revision) {\n      version\n    }\n  }\n"): typeof import('./graphql').RestoreVersionDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Records(\n    $shape: String!\n    $where: JSON\n    $timeZone: String\n    $search: String\n    $orderBy: [Order!]\n    $integrationKey: String\n    $includeDeleted: Boolean\n    $first: Int!\n    $after: String\n    $viewer: String!\n    $hasViewer: Boolean!\n    $asOf: Time!\n    $isPast: Boolean!\n  ) {\n    records(\n      shape: $shape\n      where: $where\n      timeZone: $timeZone\n      search: $search\n      orderBy: $orderBy\n      integrationKey: $integrationKey\n      includeDeleted: $includeDeleted\n      first: $first\n      after: $after\n    ) {\n      totalCount\n      nodes {\n        ...RecordRow\n        asOf(time: $asOf) @include(if: $isPast) {\n          ...RecordRow\n        }\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n\n  fragment RecordRow on Record {\n    hiveId\n    shape\n    isDeleted\n    isPlaceholder\n    data\n    view(integrationKey: $viewer) @include(if: $hasViewer)\n    identities {\n      integrationKey\n      externalId\n      isDeleted\n    }\n    links {\n      records {\n        hiveId\n        shape\n        data\n      }\n    }\n  }\n"): typeof import('./graphql').RecordsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Groups(\n    $shape: String!\n    $where: JSON\n    $timeZone: String\n    $search: String\n    $integrationKey: String\n    $groupBy: [String!]\n    $sum: [String!]\n    $average: [String!]\n    $minimum: [String!]\n    $maximum: [String!]\n  ) {\n    aggregate(\n      shape: $shape\n      where: $where\n      timeZone: $timeZone\n      search: $search\n      integrationKey: $integrationKey\n      groupBy: $groupBy\n      sum: $sum\n      average: $average\n      minimum: $minimum\n      maximum: $maximum\n    ) {\n      group\n      count\n      sum\n      average\n      minimum\n      maximum\n    }\n  }\n"): typeof import('./graphql').GroupsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Csv($header: [String!]!, $rows: [[JSON]!]!) {\n    csv(header: $header, rows: $rows)\n  }\n"): typeof import('./graphql').CsvDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query DeliveryStatus($integrationKey: String!) {\n    deliveryStatus(integrationKey: $integrationKey) {\n      areMessagesPaused\n      areDeliveriesPaused\n      isCatchingUp\n      secretRotatedAt\n      counts {\n        state\n        count\n      }\n    }\n  }\n"): typeof import('./graphql').DeliveryStatusDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Feeds($integrationKey: String!, $state: FeedState, $first: Int, $after: String) {\n    feeds(integrationKey: $integrationKey, state: $state, first: $first, after: $after) {\n      nodes {\n        id\n        shape\n        hiveId\n        messageId\n        state\n        action\n        at\n        waitsFor\n        withheldBy\n        attempts\n        failures {\n          at\n          reason\n        }\n        delivery {\n          id\n          payload\n        }\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n"): typeof import('./graphql').FeedsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RetryDeliveries($integrationKey: String!, $ids: [ID!], $state: FeedState) {\n    retryDeliveries(integrationKey: $integrationKey, ids: $ids, state: $state)\n  }\n"): typeof import('./graphql').RetryDeliveriesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ReleaseDeliveries($integrationKey: String!, $ids: [ID!], $state: FeedState) {\n    releaseDeliveries(integrationKey: $integrationKey, ids: $ids, state: $state)\n  }\n"): typeof import('./graphql').ReleaseDeliveriesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation PauseIntegration($integrationKey: String!, $messages: Boolean, $deliveries: Boolean) {\n    pauseIntegration(integrationKey: $integrationKey, messages: $messages, deliveries: $deliveries) {\n      areMessagesPaused\n    }\n  }\n"): typeof import('./graphql').PauseIntegrationDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RotateWebhookSecret($integrationKey: String!) {\n    rotateWebhookSecret(integrationKey: $integrationKey)\n  }\n"): typeof import('./graphql').RotateWebhookSecretDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation TestWebhook($integrationKey: String!) {\n    testWebhook(integrationKey: $integrationKey) {\n      status\n      failure\n    }\n  }\n"): typeof import('./graphql').TestWebhookDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ShapeTree($integrationKey: String!, $under: String) {\n    shapeTree(integrationKey: $integrationKey, under: $under, draft: true) {\n      ...RuleNode\n      children {\n        ...RuleNode\n        children {\n          ...RuleNode\n        }\n      }\n    }\n  }\n\n  fragment RuleNode on RuleNode {\n    path\n    name\n    shape\n    rule\n    isDefault\n    isChanged\n    isList\n    isOwned\n    isRecursive\n    hasChildren\n    waitingCount\n    failedCount\n  }\n"): typeof import('./graphql').ShapeTreeDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SetRule($integrationKey: String!, $path: String!, $rule: Rule!, $revision: Int!) {\n    setRule(integrationKey: $integrationKey, path: $path, rule: $rule, revision: $revision) {\n      revision\n    }\n  }\n"): typeof import('./graphql').SetRuleDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Effect on Effect {\n    recordsChanged\n    recordsDeleted\n    recordsRestored\n    identitiesWithdrawn\n    messagesDiscarded\n    toDelete {\n      hiveId\n      shape\n      isDeleted\n      data\n    }\n    reviewCount\n    review(first: 1000) {\n      hiveId\n      shape\n      isDeleted\n      data\n    }\n  }\n"): typeof import('./graphql').EffectFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation TryUndo($integrationKey: String!, $since: Time!) {\n    undo(integrationKey: $integrationKey, since: $since, dryRun: true) {\n      ...Effect\n    }\n  }\n"): typeof import('./graphql').TryUndoDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation StartUndo($integrationKey: String!, $since: Time!) {\n    undo(integrationKey: $integrationKey, since: $since) {\n      jobId\n    }\n  }\n"): typeof import('./graphql').StartUndoDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query UndoJob($id: ID!) {\n    job(id: $id) {\n      ...Job\n      actor\n      since\n      startedAt\n      effect {\n        ...Effect\n      }\n    }\n  }\n"): typeof import('./graphql').UndoJobDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Messages($filter: MessageFilter!, $first: Int!, $after: String) {\n    messages(filter: $filter, first: $first, after: $after) {\n      totalCount\n      nodes {\n        id\n        status\n        integrationKey\n        shape\n        hiveId\n        receivedAt\n        problems {\n          message\n        }\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n"): typeof import('./graphql').MessagesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query MessageCount($filter: MessageFilter!) {\n    messages(filter: $filter, first: 1) {\n      totalCount\n    }\n  }\n"): typeof import('./graphql').MessageCountDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Message($id: ID!) {\n    message(id: $id) {\n      ...Fate\n      shape\n      messageId\n      payload\n      retries\n      receivedAt\n      nextRetryAt\n    }\n  }\n\n  fragment Fate on Message {\n    id\n    status\n    integrationKey\n    isDuplicate\n    hiveId\n    objects {\n      path\n      shape\n      hiveId\n      outcome\n      fields {\n        field\n        verdict\n      }\n    }\n    problems {\n      code\n      path\n      message\n      identifiers\n      candidates\n    }\n  }\n"): typeof import('./graphql').MessageDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query WaitingGroups($integrationKey: String, $first: Int!) {\n    waitingGroups(integrationKey: $integrationKey, first: $first) {\n      id\n      integrationKey\n      shape\n      identifier\n      count\n      oldestAt\n    }\n  }\n"): typeof import('./graphql').WaitingGroupsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation Ingest($meta: Meta!, $data: JSON!, $dryRun: Boolean!) {\n    ingest(meta: $meta, data: $data, dryRun: $dryRun) {\n      ...Fate\n    }\n  }\n"): typeof import('./graphql').IngestDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ReplayMessages($filter: MessageFilter!) {\n    replayMessages(filter: $filter) {\n      total\n      counts {\n        accepted\n      }\n    }\n  }\n"): typeof import('./graphql').ReplayMessagesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation DiscardMessages($filter: MessageFilter!) {\n    discardMessages(filter: $filter) {\n      total\n    }\n  }\n"): typeof import('./graphql').DiscardMessagesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ErasePreview($hiveId: ID!) {\n    erasePreview(hiveId: $hiveId) {\n      messageCount\n      referrerCount\n      referrers {\n        hiveId\n        shape\n        isDeleted\n        data\n      }\n    }\n  }\n"): typeof import('./graphql').ErasePreviewDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation EraseRecord($hiveId: ID!) {\n    eraseRecord(hiveId: $hiveId)\n  }\n"): typeof import('./graphql').EraseRecordDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation MergeInto($keep: ID!, $absorb: ID!, $dryRun: Boolean!) {\n    mergeRecords(keep: $keep, absorb: $absorb, dryRun: $dryRun) {\n      ...Outcome\n    }\n  }\n"): typeof import('./graphql').MergeIntoDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RecordToAbsorb($hiveId: ID!) {\n    record(hiveId: $hiveId) {\n      ...Outcome\n    }\n  }\n"): typeof import('./graphql').RecordToAbsorbDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Candidates($shape: String!, $search: String!, $first: Int!) {\n    records(shape: $shape, search: $search, includeDeleted: true, first: $first) {\n      nodes {\n        ...Outcome\n        isDeleted\n      }\n      pageInfo {\n        hasNextPage\n      }\n    }\n  }\n"): typeof import('./graphql').CandidatesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Outcome on Record {\n    hiveId\n    shape\n    data\n    identities {\n      integrationKey\n      externalId\n    }\n  }\n"): typeof import('./graphql').OutcomeFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Parting on SplitPreview {\n    isReturn\n    referrersMoved\n    from {\n      ...Outcome\n    }\n    to {\n      ...Outcome\n    }\n  }\n"): typeof import('./graphql').PartingFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation PinValue($hiveId: ID!, $field: String!, $value: JSON) {\n    pinValue(hiveId: $hiveId, field: $field, value: $value) {\n      version\n    }\n  }\n"): typeof import('./graphql').PinValueDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UnpinValue($hiveId: ID!, $field: String!) {\n    unpinValue(hiveId: $hiveId, field: $field) {\n      version\n    }\n  }\n"): typeof import('./graphql').UnpinValueDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query SplitPreview($hiveId: ID!, $integrationKey: String!, $externalId: String!) {\n    splitPreview(hiveId: $hiveId, integrationKey: $integrationKey, externalId: $externalId) {\n      ...Parting\n    }\n  }\n"): typeof import('./graphql').SplitPreviewDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SplitRecord($hiveId: ID!, $integrationKey: String!, $externalId: String!) {\n    splitRecord(hiveId: $hiveId, integrationKey: $integrationKey, externalId: $externalId) {\n      hiveId\n    }\n  }\n"): typeof import('./graphql').SplitRecordDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RecordFeeds($hiveId: ID!) {\n    recordFeeds(hiveId: $hiveId) {\n      integrationKey\n      state\n      version\n    }\n  }\n"): typeof import('./graphql').RecordFeedsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query UnmergePreview($hiveId: ID!) {\n    unmergePreview(hiveId: $hiveId) {\n      ...Parting\n    }\n  }\n"): typeof import('./graphql').UnmergePreviewDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UnmergeRecord($hiveId: ID!) {\n    unmergeRecord(hiveId: $hiveId) {\n      hiveId\n    }\n  }\n"): typeof import('./graphql').UnmergeRecordDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Record($hiveId: ID!) {\n    record(hiveId: $hiveId) {\n      hiveId\n      shape\n      version\n      isDeleted\n      isErased\n      isPlaceholder\n      data\n      owner {\n        hiveId\n        shape\n      }\n      identities {\n        integrationKey\n        externalId\n        isDeleted\n      }\n      views {\n        integrationKey\n        view\n      }\n      links {\n        field\n        isOwned\n        records {\n          hiveId\n          shape\n          isDeleted\n          data\n          links {\n            records {\n              hiveId\n              shape\n              data\n            }\n          }\n        }\n      }\n      lineage {\n        field\n        value\n        source\n        pinnedBy\n        messageId\n        updatedAt\n        strategy\n        claims {\n          integrationKey\n          externalIds\n          value\n          updatedAt\n          messageId\n          verdict\n          reason\n        }\n        otherCopies {\n          integrationKey\n          externalIds\n          value\n          updatedAt\n          messageId\n          verdict\n          reason\n        }\n      }\n    }\n  }\n"): typeof import('./graphql').RecordDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Merges($hiveId: ID!) {\n    merges(hiveId: $hiveId) {\n      hiveId\n      into\n      at\n      actor\n      source\n      messageId\n      data\n      identities {\n        integrationKey\n        externalId\n      }\n    }\n  }\n"): typeof import('./graphql').MergesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query History($hiveId: ID!, $first: Int!, $before: Int) {\n    record(hiveId: $hiveId) {\n      history(first: $first, before: $before) {\n        version\n        at\n        cause\n        actor\n        source\n        messageId\n        changes {\n          field\n          before\n          after\n        }\n      }\n    }\n  }\n"): typeof import('./graphql').HistoryDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query Review {\n      scoredShapes\n      ambiguous: messages(filter: { status: REJECTED, problemCode: AMBIGUOUS_MATCH }, first: 0) {\n        totalCount\n      }\n      conflicts: messages(filter: { status: REJECTED, problemCode: IDENTITY_CONFLICT }, first: 0) {\n        totalCount\n      }\n    }\n  "): typeof import('./graphql').ReviewDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Suggestions($shape: String!, $minProbability: Float!, $first: Int!, $after: String) {\n    suggestions(shape: $shape, minProbability: $minProbability, first: $first, after: $after) {\n      isScoring\n      scoredAt\n      totalCount\n      nodes {\n        id\n        probability\n        evidence {\n          field\n          weight\n        }\n        records {\n          ...Compared\n        }\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n\n  fragment Compared on Record {\n    hiveId\n    shape\n    data\n    identities {\n      integrationKey\n      externalId\n    }\n    links {\n      records {\n        hiveId\n        shape\n        data\n      }\n    }\n  }\n"): typeof import('./graphql').SuggestionsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Disputes($code: ProblemCode!, $first: Int!, $after: String) {\n    messages(filter: { status: REJECTED, problemCode: $code }, first: $first, after: $after) {\n      totalCount\n      nodes {\n        id\n        integrationKey\n        shape\n        receivedAt\n        problems {\n          code\n          message\n          candidates\n        }\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n"): typeof import('./graphql').DisputesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Dispute($first: ID!, $second: ID!) {\n    first: record(hiveId: $first) {\n      ...Compared\n    }\n    second: record(hiveId: $second) {\n      ...Compared\n    }\n  }\n"): typeof import('./graphql').DisputeDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation FindDuplicates($shape: String!) {\n    findDuplicates(shape: $shape)\n  }\n"): typeof import('./graphql').FindDuplicatesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation DismissSuggestion($id: ID!) {\n    dismissSuggestion(id: $id)\n  }\n"): typeof import('./graphql').DismissSuggestionDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation MergePair($keep: ID!, $absorb: ID!, $dryRun: Boolean!) {\n    mergeRecords(keep: $keep, absorb: $absorb, dryRun: $dryRun) {\n      ...Compared\n    }\n  }\n"): typeof import('./graphql').MergePairDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation KeepDisputeApart($id: ID!, $dryRun: Boolean!) {\n    keepApart(messageId: $id, dryRun: $dryRun) {\n      status\n    }\n  }\n"): typeof import('./graphql').KeepDisputeApartDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query DisputedPayload($id: ID!) {\n    message(id: $id) {\n      payload\n    }\n  }\n"): typeof import('./graphql').DisputedPayloadDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation TryDisputed($meta: Meta!, $data: JSON!) {\n    ingest(meta: $meta, data: $data, dryRun: true) {\n      problems {\n        code\n        message\n        candidates\n      }\n    }\n  }\n"): typeof import('./graphql').TryDisputedDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query RecordCounts {\n      config {\n        shapes {\n          name\n          recordCount\n        }\n      }\n    }\n  "): typeof import('./graphql').RecordCountsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ProposeShapes($name: String!, $sample: JSON!) {\n    proposeShapes(name: $name, sample: $sample) {\n      shapes\n      integrationShapes\n    }\n  }\n"): typeof import('./graphql').ProposeShapesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AddProposedShapes(\n    $name: String!\n    $sample: JSON!\n    $integrationKey: String!\n    $leaveOut: [String!]\n    $revision: Int\n  ) {\n    addProposedShapes(\n      name: $name\n      sample: $sample\n      integrationKey: $integrationKey\n      leaveOut: $leaveOut\n      revision: $revision\n    ) {\n      revision\n    }\n  }\n"): typeof import('./graphql').AddProposedShapesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query Revision {\n      config {\n        revision\n      }\n    }\n  "): typeof import('./graphql').RevisionDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query RunningJobs {\n      jobs(isRunning: true) {\n        ...Job\n      }\n    }\n  "): typeof import('./graphql').RunningJobsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ApiKeys($integrationKey: String) {\n    apiKeys(integrationKey: $integrationKey) {\n      id\n      name\n      role\n      integrationKey\n      prefix\n      createdAt\n    }\n  }\n"): typeof import('./graphql').ApiKeysDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RevokeApiKey($id: ID!) {\n    revokeApiKey(id: $id) {\n      id\n    }\n  }\n"): typeof import('./graphql').RevokeApiKeyDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CreateApiKey($role: Role!, $integrationKey: String, $name: String!) {\n    createApiKey(role: $role, integrationKey: $integrationKey, name: $name) {\n      token\n    }\n  }\n"): typeof import('./graphql').CreateApiKeyDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Job on Job {\n    id\n    kind\n    integrationKey\n    finishedAt\n    progress\n  }\n"): typeof import('./graphql').JobFragmentDoc;


export function graphql(source: string) {
  return (documents as any)[source] ?? {};
}
