package model

import "github.com/skephub/skep/internal/config"

// Changes is what one transaction does to the records.
type Changes struct {
	Records    []*Record // new or changed, whole
	Revisions  []*Revision
	Identities []IdentityChange
	Keys       []KeyChange
	// Unlinks are removed before Links are added.
	Unlinks, Links []Link
	Feeds          []*Feed
	// Tokens announce what waiting messages may have lacked.
	Tokens []Token
}

// IdentityChange gives an identity to a record, or with Record 0 withdraws it.
type IdentityChange struct {
	Identity
	Record RecordID
}

// KeyChange gives a key value a holder, or with the zero KeyHolder frees it.
type KeyChange struct {
	Digest KeyDigest
	Shape  config.ShapeID
	KeyHolder
}
