package store

import "context"

// Tx is a write transaction. It holds the hub-wide write lock, so nothing changes but through it.
type Tx struct {
	*Reader
	// State is saved with the commit.
	State State
}

// Write runs write in a transaction, and returns once that is durable. If write fails or panics, nothing is stored.
// ctx can end the wait for the lock, but not the transaction.
func (s *Store) Write(ctx context.Context, write func(*Tx) error) error {
	return s.writer.transact(ctx, func() error {
		before, err := s.writer.readState()
		if err != nil {
			return err
		}
		tx := &Tx{Reader: s.writer.reader, State: before}
		if err := write(tx); err != nil || tx.State == before {
			return err
		}
		if !s.IsShared() {
			s.writer.state = &tx.State
		}
		return tx.saveState()
	})
}

func (w *writer) readState() (State, error) {
	if w.state != nil {
		return *w.state, nil
	}
	return w.reader.ReadState()
}

// nextRowID returns a number for a row whose number means nothing.
func (tx *Tx) nextRowID() int64 {
	tx.State.lastRowID++
	return tx.State.lastRowID
}
