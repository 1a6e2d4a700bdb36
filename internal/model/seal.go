package model

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"strings"
)

// sealMark begins with a space, which no external ID does.
const sealMark = " erased:"

// Seal returns a keyed digest that stands in for an erased ID. The ID can be recognized by it, but not read from it.
// What is sealed already stays as it is.
func (h HiveIDs) Seal(id string) string {
	if strings.HasPrefix(id, sealMark) {
		return id
	}
	mac := hmac.New(sha256.New, h.sealKey[:])
	mac.Write([]byte(id))
	return sealMark + hex.EncodeToString(mac.Sum(nil)[:16])
}
