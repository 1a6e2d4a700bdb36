package importer

import (
	"context"
	"errors"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/hub"
)

// A file of order lines has each order's ID but not its number. If it made the order, no key could join that to the
// shop's, and the order's own row would find both. So it waits for that row, provided that its sender has such rows.

var errFound = errors.New("found")

// deferSupplements marks the files that only add lists to records whose keys come in another, and puts them last.
func (j *Job) deferSupplements(ctx context.Context) error {
	isCandidate := func(from *source) bool {
		return from.layout != nil && from.layout.MissesKeys() && from.layout.FillsOnlyLists()
	}
	if !slices.ContainsFunc(j.sources, isCandidate) {
		return nil
	}
	if givesKeys, err := j.givesKeys(ctx); !givesKeys {
		return err
	}
	var others, supplements []*source
	for _, from := range j.sources {
		if from.isSupplement = isCandidate(from); from.isSupplement {
			supplements = append(supplements, from)
		} else {
			others = append(others, from)
		}
	}
	j.sources = slices.Concat(others, supplements)
	return nil
}

// givesKeys reports whether the sender gives a key of the shape in one of these files, or has given one before.
func (j *Job) givesKeys(ctx context.Context) (bool, error) {
	if slices.ContainsFunc(j.sources, func(from *source) bool { return !from.layout.MissesKeys() }) {
		return true, nil
	}
	hasKey := func(held hub.HeldCopy) bool {
		return slices.ContainsFunc(j.begun.Shape.Fields, func(field *config.Field) bool { return j.begun.Shape.IsInKey(field) && held.HasGiven(field.ID) })
	}
	err := j.hub.EachCopy(ctx, j.begun, func(copies []hub.HeldCopy) error {
		if slices.ContainsFunc(copies, hasKey) {
			return errFound
		}
		return nil
	})
	if errors.Is(err, errFound) {
		return true, nil
	}
	return false, err
}
