package duplicates

// Set is all records of one kind, in memory.
type Set struct {
	fields  []Field
	records []*Record
	index   *Index
}

// NewSet returns a set of no records.
func NewSet(fields []Field) *Set { return &Set{fields: fields, index: NewIndex()} }

// Add enters a record. All are added before Learn.
func (s *Set) Add(record *Record) {
	s.records = append(s.records, record)
	s.index.Add(record)
}

// Records returns all records.
func (s *Set) Records() []*Record { return s.records }

// Index returns the index of the records, which can outlive the set.
func (s *Set) Index() *Index { return s.index }

// Load returns the records with these IDs, which are in the set.
func (s *Set) Load(ids []int64) []*Record {
	records := make([]*Record, len(ids))
	for at, id := range ids {
		records[at] = s.records[s.place(id)]
	}
	return records
}

func (s *Set) place(id int64) int { return int(s.index.rows[id]) }

// profile is what a field's values are like.
type profile struct {
	filled      float64 // the share of records that have one
	words, bits float64 // their mean length and rarity
}

// profile needs the index sealed. It looks at a few thousand values for their means.
func (s *Set) profile(field int) (found profile) {
	step, count, measured := len(s.records)/4096+1, 0, 0.0
	for _, record := range s.records {
		value := record.phrase(field)
		if value.text == "" {
			continue
		}
		if count%step == 0 {
			found.words += float64(len(value.words))
			found.bits += s.index.rarity(len(s.index.postings(termOf(value.text))))
			measured++
		}
		count++
	}
	measured = max(measured, 1)
	return profile{float64(count) / float64(max(len(s.records), 1)), found.words / measured, found.bits / measured}
}
