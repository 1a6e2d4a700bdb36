package importer

import (
	"cmp"
	"context"
	"iter"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
)

// disputes is what a job knows of where its files contradict themselves.
type disputes struct {
	lastWords *decide.LastWords
	rejected  map[int64]bool // the numbers of the disputed entries that the hub rejected
	trimmed   int            // values
}

func (j *Job) parse(next entry) *decide.Parsed {
	return decide.Parse(cmp.Or(j.begun.Config, j.hub.Config()), next.payload())
}

func (j *Job) findLastWords(ctx context.Context) (*decide.LastWords, error) {
	return decide.FindLastWords(func(visit func(int64, *decide.Parsed)) error {
		for next, err := range j.entries(ctx) {
			if err := cmp.Or(err, ctx.Err()); err != nil {
				return err
			}
			if next.Fault == "" && !j.disputes.rejected[next.number] {
				visit(next.number, j.parse(next))
			}
		}
		return nil
	})
}

// trimmedEntries leaves out of each row what a later row changes. Whole messages stay as they are.
func (j *Job) trimmedEntries(ctx context.Context) (entries iter.Seq2[entry, error], err error) {
	if j.begun.Shape == nil && j.waiting.IsEmpty() {
		return j.entries(ctx), nil
	}
	if j.disputes.lastWords, err = j.findLastWords(ctx); err != nil || j.disputes.lastWords.AreUndisputed() {
		return j.entries(ctx), err
	}
	return func(yield func(entry, error) bool) {
		hasSentOutdated := false
		for next, err := range j.entries(ctx) {
			if err == nil && next.Fault == "" {
				var isOutdated bool
				isOutdated, err = j.trim(ctx, &next)
				next.mustBeSent, hasSentOutdated = next.isDisputed && hasSentOutdated, hasSentOutdated || isOutdated
			}
			if !yield(next, err) {
				return
			}
		}
	}, nil
}

// trim reports whether the entry keeps a value that a later one changes.
func (j *Job) trim(ctx context.Context, next *entry) (isOutdated bool, err error) {
	lastWords, parsed := j.disputes.lastWords, j.parse(*next)
	if next.isDisputed = lastWords.IsDisputed(parsed); j.begun.Shape == nil {
		return lastWords.Outdated(next.number, parsed) > 0, nil
	}
	data, trimmed := lastWords.Trim(next.number, parsed, func(identity model.Identity) bool {
		isUnmatched, failure := j.hub.IsUnmatched(ctx, j.caller, identity)
		isOutdated, err = isOutdated || isUnmatched, cmp.Or(err, failure)
		return isUnmatched
	})
	next.Data, next.trimmed = cmp.Or(data, next.Data), trimmed
	return isOutdated, err
}

// sendTrimmedInVain sends those rows again that lost a value to a later row which the hub then rejected.
func (j *Job) sendTrimmedInVain(ctx context.Context) error {
	if len(j.disputes.rejected) == 0 || j.begun.Shape == nil || j.request.DryRun {
		return nil
	}
	standing, err := j.findLastWords(ctx)
	if err != nil {
		return err
	}
	return j.sendEntries(ctx, func(yield func(entry, error) bool) {
		for next, err := range j.entries(ctx) {
			if err == nil {
				if next.Fault != "" || j.disputes.rejected[next.number] {
					continue
				}
				parsed := j.parse(next)
				data, trimmed := standing.Trim(next.number, parsed, nil)
				restored := j.disputes.lastWords.Outdated(next.number, parsed) - trimmed
				if restored <= 0 {
					continue
				}
				next.Data, next.isResent = cmp.Or(data, next.Data), true
				j.disputes.trimmed -= restored
			}
			if !yield(next, err) {
				return
			}
		}
	})
}
