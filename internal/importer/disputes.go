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
	// justRejected are not yet among those, since the entries are read while the hub's answers are counted.
	justRejected []int64
	trimmed      int // values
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
		return lastWords.IsOutdated(next.number, parsed), nil
	}
	trimmed := lastWords.Trim(next.number, parsed, func(identity model.Identity) bool {
		isUnmatched, failure := j.hub.IsUnmatched(ctx, j.caller, identity)
		err = cmp.Or(err, failure)
		return isUnmatched
	})
	next.Data, next.trimmed = cmp.Or(trimmed.Data, next.Data), trimmed.Count
	return len(trimmed.Followers) > 0, err
}

// mostResendings bounds the passes over files in which row after row of one record is rejected.
const mostResendings = 5

// sendTrimmedInVain sends those rows again that lost a value to a later row which the hub then rejected.
// The hub may reject them too, and then it is the turn of those before them.
func (j *Job) sendTrimmedInVain(ctx context.Context) (err error) {
	if j.begun.Shape == nil || j.request.DryRun {
		return nil
	}
	for round := 0; len(j.disputes.justRejected) > 0 && round <= mostResendings; round++ {
		for _, number := range j.disputes.justRejected {
			j.disputes.rejected[number] = true
		}
		j.disputes.justRejected = nil
		former, cause := j.disputes.lastWords, ""
		if j.disputes.lastWords, err = j.findLastWords(ctx); err != nil {
			return err
		}
		if round == mostResendings {
			cause = "some of its values were left out for those of later rows, which are all rejected; import it again"
		}
		if err := j.sendEntries(ctx, j.retrimmedEntries(ctx, former, cause)); err != nil {
			return err
		}
	}
	return nil
}

// retrimmedEntries returns the entries that the former last words trimmed otherwise, and those that must follow them.
// A cause becomes the Fault of each.
func (j *Job) retrimmedEntries(ctx context.Context, former *decide.LastWords, cause string) iter.Seq2[entry, error] {
	return func(yield func(entry, error) bool) {
		mustFollow, mustAllFollow := map[int64]bool{}, false
		for next, err := range j.entries(ctx) {
			if err == nil {
				if next.Fault != "" || j.disputes.rejected[next.number] {
					continue
				}
				parsed := j.parse(next)
				sent, due := former.Trim(next.number, parsed, nil), j.disputes.lastWords.Trim(next.number, parsed, nil)
				next.mustBeSent = (mustAllFollow || mustFollow[next.number]) && cause == ""
				if !next.mustBeSent && (sent.Count == 0 || due.Data == sent.Data) {
					continue
				}
				mustAllFollow = j.disputes.lastWords.MayAlias // Any later row may then be about this one's record.
				for _, follower := range due.Followers {
					mustFollow[follower] = true
				}
				next.Data, next.Fault, next.isDisputed, next.isResent = cmp.Or(due.Data, next.Data), cause, true, true
				j.disputes.trimmed -= sent.Count - due.Count
			}
			if !yield(next, err) {
				return
			}
		}
	}
}
