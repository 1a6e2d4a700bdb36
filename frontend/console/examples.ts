const welcome = `# Ctrl+Enter runs a query. Ctrl+Space completes a name.
# The other tabs have more examples.

query Shapes {
  config {
    version
    shapes {
      name
      fields {
        name
        type
      }
    }
  }
}
`;

const records = `query Records($shape: String!) {
  records(shape: $shape, first: 5) {
    totalCount
    nodes {
      hiveId
      data
      identities {
        integrationKey
        externalId
      }
    }
  }
}
`;

const lineage = `# Who set each value, and why the other claims lost.
query Lineage($shape: String!) {
  records(shape: $shape, first: 1) {
    nodes {
      lineage {
        field
        value
        source
        claims {
          integrationKey
          value
          verdict
          reason
        }
      }
    }
  }
}
`;

const waiting = `query Waiting {
  messages(status: WAITING, first: 5) {
    totalCount
    nodes {
      id
      nextRetryAt
      problems {
        path
        message
      }
    }
  }
}
`;

const dryRun = `# Without dryRun, the message is stored.
mutation TryMessage($meta: Meta!, $data: JSON!) {
  ingest(meta: $meta, data: $data, dryRun: true) {
    status
    problems {
      path
      message
    }
    objects {
      path
      outcome
    }
  }
}
`;

/** The tabs of a first visit, with this hub's own names in their variables. */
export function exampleTabs(isAdmin: boolean, shape = "Product", integrationKey = "shop") {
  const variables = (values: object) => JSON.stringify(values, null, 2);
  const message = { meta: { integrationKey, shape }, data: { externalId: "example-1" } };
  return [
    { query: welcome },
    { query: records, variables: variables({ shape }) },
    { query: lineage, variables: variables({ shape }) },
    { query: waiting },
    ...(isAdmin ? [{ query: dryRun, variables: variables(message) }] : []),
  ];
}

export const typedExample = `# Each published shape is a field here. Ctrl+Space lists them.
{
  _configVersion
}
`;
