package model

import "github.com/skephub/skep/internal/config"

// APIKeyID is an API key's number.
type APIKeyID int64

// SecretDigest is the SHA-256 of a token or a session's secret, which is all that is stored of it.
type SecretDigest [32]byte

// APIKey is a credential, without its token.
type APIKey struct {
	ID          APIKeyID
	Name        string
	Role        string
	Integration config.IntegrationID // 0 unless it acts for one
	Prefix      string               // the token's first characters
	CreatedAt   Instant
	RevokedAt   Instant // 0 while it is valid
}
