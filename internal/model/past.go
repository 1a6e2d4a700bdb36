package model

// TakeBack gives the record the values that it had before its latest version. It is for a copy
// that shows the past: who claims and holds what stays as it is now.
func (r *Record) TakeBack(version *Revision) {
	r.Version, r.IsDeleted = version.Version-1, version.WasDeleted
	r.MergedInto = 0 // Being absorbed is a record's last version.
	for _, change := range version.Changes {
		if r.Cell(change.Field) == nil {
			r.Cells = append(r.Cells, Cell{Field: change.Field})
		}
		r.Cell(change.Field).Agreed.Value = change.Before
	}
}
