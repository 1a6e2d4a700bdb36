package model

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha256"
	"encoding/binary"
	"strconv"
	"strings"
)

// FirstTrialID is where the numbers of records that are never stored begin, as in a dry run.
// So no hiveId that a dry run shows will ever name a real record.
const FirstTrialID RecordID = 1 << 47

const (
	hiveIDLength  = 12
	halfBits      = 24
	halfMask      = 1<<halfBits - 1
	feistelRounds = 6
)

// HiveIDs turns record numbers into hiveIds and back. It is a keyed permutation of 48 bits,
// so a hiveId looks random, is unique, and needs no index.
type HiveIDs struct {
	block   cipher.Block
	sealKey *[sha256.Size]byte
}

// NewHiveIDs returns the permutation of a hub's secret.
func NewHiveIDs(secret [16]byte) HiveIDs {
	block, _ := aes.NewCipher(secret[:]) // It fails only on a key of another length.
	return HiveIDs{block, new(sha256.Sum256(append([]byte("seal "), secret[:]...)))}
}

// Format returns a record's hiveId.
func (h HiveIDs) Format(id RecordID) string {
	var scratch [aes.BlockSize]byte
	left, right := uint64(id)>>halfBits&halfMask, uint64(id)&halfMask
	for round := range feistelRounds {
		left, right = right, left^h.mix(&scratch, round, right)
	}
	scrambled := left<<halfBits | right
	for i := range hiveIDLength {
		scratch[i] = "0123456789ABCDEF"[scrambled>>(4*(hiveIDLength-1-i))&0xF]
	}
	return string(scratch[:hiveIDLength])
}

// Parse returns the number behind a hiveId in either letter case. No record need have that number.
func (h HiveIDs) Parse(hiveID string) (RecordID, bool) {
	hiveID = strings.TrimSpace(hiveID)
	scrambled, err := strconv.ParseUint(hiveID, 16, 64)
	if err != nil || len(hiveID) != hiveIDLength {
		return 0, false
	}
	var scratch [aes.BlockSize]byte
	left, right := scrambled>>halfBits, scrambled&halfMask
	for round := feistelRounds - 1; round >= 0; round-- {
		left, right = right^h.mix(&scratch, round, left), left
	}
	return RecordID(left<<halfBits | right), true
}

func (h HiveIDs) mix(scratch *[aes.BlockSize]byte, round int, half uint64) uint64 {
	binary.LittleEndian.PutUint64(scratch[:], half)
	binary.LittleEndian.PutUint64(scratch[8:], uint64(round))
	h.block.Encrypt(scratch[:], scratch[:])
	return binary.LittleEndian.Uint64(scratch[:]) & halfMask
}
