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

// filled is the share of records that have a value in the field.
func (s *Set) filled(field int) float64 {
	count := 0
	for _, record := range s.records {
		if record.phrase(field).text != "" {
			count++
		}
	}
	return float64(count) / float64(max(len(s.records), 1))
}
