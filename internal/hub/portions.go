package hub

import (
	"errors"

	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
)

// eachPortion visits records, as many at a time as can be loaded together.
func eachPortion(r *store.Reader, ids []model.RecordID, visit func([]model.RecordID) error) error {
	for len(ids) > 0 {
		some, err := r.Portion(ids)
		if err == nil {
			err = visit(some)
		}
		if err != nil {
			return err
		}
		ids = ids[len(some):]
	}
	return nil
}

// halveToFit has try work on up to count things, and on half as many as it tried for as long as those are past a portion.
// A try that fails must leave no trace.
func halveToFit(count int, try func(count int) (tried int, err error)) (int, error) {
	for {
		tried, err := try(count)
		if tried < 2 || !errors.Is(err, store.ErrPastPortion) {
			return tried, err
		}
		count = tried / 2
	}
}

// loadFirst returns the first of the items, as many as load can fetch in one portion. Unlike Portion it counts all that
// they lead to: parts, referred records and feeds.
func loadFirst[T any](r *store.Reader, items []T, load func([]T) error) ([]T, error) {
	count, err := halveToFit(len(items), func(count int) (int, error) {
		return count, r.InOnePortion(count, func() error { return load(items[:count]) })
	})
	return items[:count], err
}

// eachLoaded visits all the items, as many at a time as loadFirst has loaded.
func eachLoaded[T any](r *store.Reader, items []T, load, visit func([]T) error) error {
	for count := len(items); len(items) > 0; {
		some, err := loadFirst(r, items[:min(count, len(items))], load)
		if err == nil {
			err = visit(some)
		}
		if err != nil {
			return err
		}
		items, count = items[len(some):], 2*len(some)
	}
	return nil
}

// loadAtOnce returns what load gives, or refuses it as too large.
func loadAtOnce[T any](s *snapshot, load func() (T, error)) (result T, err error) {
	err = s.AtOnce(func() (err error) {
		result, err = load()
		return err
	})
	return result, err
}
