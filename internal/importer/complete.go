package importer

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/maphash"
	"slices"
	"time"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/model"
)

// presence remembers what the files hold, in eight bytes a row. Should two hashes ever be equal, an
// identity stays that could have gone.
type presence struct {
	seed   maphash.Seed
	hashes []uint64
}

func newPresence() *presence { return &presence{seed: maphash.MakeSeed()} }

// add takes a row's IDs. A row without one, which a key matched, speaks for its whole record.
func (p *presence) add(record model.RecordID, externalIDs []string) {
	if len(externalIDs) == 0 {
		p.hashes = append(p.hashes, maphash.Comparable(p.seed, record))
	}
	for _, id := range externalIDs {
		p.hashes = append(p.hashes, maphash.String(p.seed, id))
	}
}

// has needs the hashes sorted.
func (p *presence) has(held hub.HeldCopy) bool {
	_, hasID := slices.BinarySearch(p.hashes, maphash.String(p.seed, held.ExternalID))
	_, hasRecord := slices.BinarySearch(p.hashes, maphash.Comparable(p.seed, held.Record))
	return hasID || hasRecord
}

// complete deletes the sender's copies that the files lack, unless the files look incomplete.
func (j *Job) complete(ctx context.Context) error {
	if j.summary.Rejected+j.summary.Waiting > 0 {
		j.summary.Withheld = "not every row was accepted, so it is not certain what the files lack."
		return nil
	}
	slices.Sort(j.present.hashes)
	held, missing := 0, 0
	err := j.hub.EachCopy(ctx, j.begun, func(copies []hub.HeldCopy) error {
		held += len(copies)
		missing += len(j.missing(copies))
		return nil
	})
	if !j.request.DryRun {
		held -= j.summary.Created // The share is of what was there before, or a wrong file could make room for itself.
	}
	switch {
	case err != nil || missing == 0:
		return err
	case 10*missing > held && !j.request.Yes:
		j.summary.Withheld = fmt.Sprintf("%d of %d identities would go, which is more than a tenth. If that is right, add --yes.", missing, max(held, missing))
		return nil
	case j.request.DryRun:
		j.summary.Missing = missing
		return nil
	default:
		return j.hub.EachCopy(ctx, j.begun, func(copies []hub.HeldCopy) error { return j.delete(ctx, j.missing(copies)) })
	}
}

func (j *Job) missing(copies []hub.HeldCopy) []hub.HeldCopy {
	return slices.DeleteFunc(copies, func(held hub.HeldCopy) bool { return held.HeardAt > j.begun.Began || j.present.has(held) })
}

func (j *Job) delete(ctx context.Context, copies []hub.HeldCopy) error {
	for batch := range slices.Chunk(copies, model.MaxBatch) {
		payloads := make([]model.Payload, len(batch))
		for i, held := range batch {
			payloads[i] = j.deletion(held)
		}
		messages, err := j.ingest(ctx, payloads)
		if err != nil {
			return err
		}
		for _, message := range messages {
			if message.Status == model.Rejected {
				return fault.New(fault.Conflict, "The rows went in, but --complete stopped after %d deletions: %s", j.summary.Missing, describeProblems(message.Problems))
			}
			j.summary.Missing++
		}
	}
	return nil
}

// deletion is dated at the import's start, so that it loses to whatever the sender has said since.
func (j *Job) deletion(held hub.HeldCopy) model.Payload {
	object := map[string]any{config.IsDeleted: true, config.ExternalID: held.ExternalID}
	if held.ExternalID == "" {
		object = map[string]any{config.IsDeleted: true, config.HiveID: j.hub.HiveIDs().Format(held.Record)}
	}
	data, _ := json.Marshal(object) // It holds only text and a boolean.
	meta := model.Meta{IntegrationKey: j.begun.Sender.Key, Shape: j.begun.Shape.Name, UpdatedAt: j.begun.Began.Time().Format(time.RFC3339Nano)}
	return model.Payload{Meta: meta, Data: string(data)}
}
