package store

import (
	"context"
	"crypto/rand"
	"database/sql"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/ent/hubstate"
	"github.com/skephub/skep/internal/model"
)

const stateID = 1

// State is the hub's counters. Numbers come from here and not from the tables, so that none is ever used twice.
type State struct {
	ConfigVersion  int
	Clock          model.Instant
	LastRecordID   model.RecordID
	LastMessageID  model.MessageID
	LastRevisionID int64
	lastRowID      int64
	Pauses         model.Pauses
	HasErasures    bool
}

var stateColumns = []string{
	hubstate.FieldConfigVersion, hubstate.FieldClock, hubstate.FieldLastRecordID,
	hubstate.FieldLastMessageID, hubstate.FieldLastRevisionID, hubstate.FieldLastRowID, hubstate.FieldPauses, hubstate.FieldHasErasures,
}

// ReadState returns the counters as they are stored.
func (r *Reader) ReadState() (State, error) {
	var s State
	err := r.each(r.sql().Select(stateColumns...).From(entsql.Table(hubstate.Table)), func(row *sql.Rows) error {
		return row.Scan(&s.ConfigVersion, &s.Clock, &s.LastRecordID, &s.LastMessageID, &s.LastRevisionID, &s.lastRowID, &s.Pauses, &s.HasErasures)
	})
	return s, err
}

func (tx *Tx) saveState() error {
	s := tx.State
	values := []any{int64(s.ConfigVersion), int64(s.Clock), int64(s.LastRecordID), int64(s.LastMessageID), s.LastRevisionID, s.lastRowID, string(s.Pauses), s.HasErasures}
	return tx.exec(tx.reused(hubstate.Table, "save", values, func() entsql.Querier {
		update := tx.sql().Update(hubstate.Table)
		for i, column := range stateColumns {
			update.Set(column, values[i])
		}
		return update
	}))
}

// createState gives a new database its row of counters and its secret.
func (s *Store) createState(ctx context.Context) error {
	return s.Write(ctx, func(tx *Tx) error {
		secret := make([]byte, 16)
		_, _ = rand.Read(secret) // It never fails.
		return tx.ent.HubState.Create().SetID(stateID).SetHiveSecret(secret).OnConflictColumns(hubstate.FieldID).Ignore().Exec(tx.ctx)
	})
}

// HiveIDs returns this hub's permutation of record numbers.
func (r *Reader) HiveIDs() (model.HiveIDs, error) {
	state, err := r.ent.HubState.Get(r.ctx, stateID)
	if err != nil {
		return model.HiveIDs{}, err
	}
	return model.NewHiveIDs([16]byte(state.HiveSecret)), nil
}
