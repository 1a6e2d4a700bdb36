package model

// KeyDigest stands for one value of one key of one shape. Equal digests mean one record, so it is a cryptographic hash.
type KeyDigest [16]byte

// KeyMark is enough of a digest to tell the key values of a few records apart. It is stored.
type KeyMark string

// Mark takes the end, since the digests of running numbers begin alike.
func (d KeyDigest) Mark() KeyMark { return KeyMark(d[10:]) }

// KeyHolder is who has a key value: one live record or, once it is marked as shared, none.
type KeyHolder struct {
	Record   RecordID
	IsShared bool
	// Sharers counts the live records that have a shared value. The sum of their numbers names the last one that is left.
	Sharers      int
	SumOfSharers RecordID
}

// SharedWith returns the holder once the value is marked as shared, with more records that have it.
func (h KeyHolder) SharedWith(records ...RecordID) KeyHolder {
	for _, id := range append(records, h.Record) {
		if id != 0 {
			h.Sharers, h.SumOfSharers = h.Sharers+1, h.SumOfSharers+id
		}
	}
	h.Record, h.IsShared = 0, true
	return h
}

// Without returns the holder once a record no longer has the value. The mark goes when at most one is left.
func (h KeyHolder) Without(record RecordID) KeyHolder {
	switch {
	case h.Record == record:
		return KeyHolder{}
	case !h.IsShared:
		return h
	case h.Sharers <= 2:
		return KeyHolder{Record: h.SumOfSharers - record}
	default:
		h.Sharers, h.SumOfSharers = h.Sharers-1, h.SumOfSharers-record
		return h
	}
}
