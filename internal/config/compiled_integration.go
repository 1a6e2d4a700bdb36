package config

import (
	"slices"
	"time"

	"github.com/tidwall/gjson"
)

// IntegrationID names an integration in storage.
type IntegrationID int32

// Integration is a connected system.
type Integration struct {
	ID                   IntegrationID
	Key                  string
	TimeZone             *time.Location // nil if it has none
	Nulls                []string
	IgnoreIDs            []string
	Merges               bool
	Retry                Retry
	IgnoresUnknownFields bool
	Webhook              string
	EchoWindow           time.Duration
	Rules                map[string]Rule // by path; only those that the document sets

	sends     map[ShapeID]bool // nil for all
	ruleTrees map[ShapeID]*ruleTree
	mappings  map[ShapeID]*Mapping
}

// IsNull reports whether the integration means null by a value.
func (i *Integration) IsNull(node gjson.Result) bool {
	return node.Type == gjson.Null || node.Type == gjson.String && slices.Contains(i.Nulls, node.Str)
}

// Rule is what an object does when it matches nothing.
type Rule string

// The rules.
const (
	CreateIfNotFound Rule = "CREATE_IF_NOT_FOUND"
	FailIfNotFound   Rule = "FAIL_IF_NOT_FOUND"
	RetryIfNotFound  Rule = "RETRY_IF_NOT_FOUND"
)

// Retry is how often and how long a waiting message or a failing delivery is tried again.
type Retry struct {
	Limit          int
	First, Longest time.Duration
}

// Delay is the wait after this many retries: First, then twice as long each time up to Longest.
func (r Retry) Delay(retries int) time.Duration {
	delay := r.First
	for ; retries > 0 && delay < r.Longest; retries-- {
		delay *= 2
	}
	return min(delay, r.Longest)
}
