package hubtest

import (
	"maps"

	"github.com/skephub/skep/internal/hub"
)

// MessageFields are what Send selects.
const MessageFields = `id status isDuplicate hiveId retries problems { code path message identifiers candidates }
	objects { path shape hiveId outcome fields { field verdict } }`

// Configure publishes YAML or JSON text.
func (c *Client) Configure(document string) {
	c.t.Helper()
	c.Do(`mutation($document: JSON!) { applyConfig(document: $document) { isPublished } }`, Vars{"document": document})
}

// WithKey issues a key, and returns a client that uses it. integrationKey is "" for other roles than hub.Integration.
func (c *Client) WithKey(role hub.Role, integrationKey string) *Client {
	c.t.Helper()
	return c.As(c.Do(`mutation($role: Role!, $key: String) { createApiKey(role: $role, integrationKey: $key) { token } }`,
		Vars{"role": role, "key": integrationKey}).At("token").Str)
}

// Send sends a message with data as JSON text, and any further meta. It returns the MessageFields of the answer.
func (c *Client) Send(sender, shape, data string, further ...Vars) Value {
	c.t.Helper()
	meta := Vars{"integrationKey": sender, "shape": shape}
	for _, more := range further {
		maps.Copy(meta, more)
	}
	return c.Do(`mutation($meta: Meta!, $data: JSON!) { ingest(meta: $meta, data: $data) { `+MessageFields+` } }`, Vars{"meta": meta, "data": Raw(data)})
}

// Put is Send for a message that must be accepted. It returns the root's hiveId.
func (c *Client) Put(sender, shape, data string, further ...Vars) string {
	c.t.Helper()
	message := c.Send(sender, shape, data, further...)
	if message.At("status").Str != "ACCEPTED" {
		c.t.Fatalf("%s was not accepted: %s", data, message.Raw)
	}
	return message.At("hiveId").Str
}

// Record returns some fields of a record, such as "version data".
func (c *Client) Record(hiveID, fields string) Value {
	c.t.Helper()
	return c.Do(`query($id: ID!) { record(hiveId: $id) { `+fields+` } }`, Vars{"id": hiveID})
}

// Message returns some fields of a message of the log.
func (c *Client) Message(id, fields string) Value {
	c.t.Helper()
	return c.Do(`query($id: ID!) { message(id: $id) { `+fields+` } }`, Vars{"id": id})
}
