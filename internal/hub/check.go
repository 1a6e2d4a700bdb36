package hub

import (
	"context"
	"fmt"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
)

const mostFindings = 100

// Findings are the result of checking a database.
type Findings struct {
	Database                     string
	Records, Revisions, Messages int
	// Problems are the first of ProblemCount sentences.
	Problems     []string
	ProblemCount int
}

func (f *Findings) report(format string, args ...any) {
	if f.ProblemCount++; f.ProblemCount <= mostFindings {
		f.Problems = append(f.Problems, fmt.Sprintf(format, args...))
	}
}

// Check verifies a database's invariants on one snapshot. It changes nothing, and a hub may be running.
// With an error come the findings up to there.
func Check(ctx context.Context, database string) (findings Findings, err error) {
	db, err := store.OpenToRead(ctx, database)
	if err != nil {
		return findings, err
	}
	defer db.Close()
	findings.Database = db.Name()
	h := &Hub{store: db}
	err = h.read(ctx, func(s *snapshot) (err error) {
		if h.hiveIDs, err = s.HiveIDs(); err != nil {
			return err
		}
		c := &checker{snapshot: s, Findings: &findings, world: s.trialWorld()}
		for _, check := range []func() error{c.tables, c.records, c.revisions, c.messages, c.feeds} {
			if err := check(); err != nil {
				return err
			}
		}
		return nil
	})
	return findings, err
}

type checker struct {
	*snapshot
	*Findings
	world   *decide.World
	indexed store.IndexSizes                    // what the records so far have in the indexes
	sharers map[model.KeyDigest]model.KeyHolder // of each shared value, among the records so far
}

func (c *checker) tables() error { return c.CheckTables(c.report) }

func (c *checker) revisions() error {
	return c.EachRevisionPage(c.report, func(page []*model.Revision) error {
		c.Revisions += len(page)
		return nil
	})
}

// messages finds one that was stored by half: in the log as accepted, but without its records.
func (c *checker) messages() error {
	return c.EachMessagePage(c.report, func(page []*model.Message) error {
		c.Messages += len(page)
		var named []model.RecordID
		for _, message := range page {
			for _, object := range message.Objects {
				named = append(named, object.Record)
			}
		}
		heads, err := c.Heads(named)
		for _, message := range page {
			for _, object := range message.Objects {
				if err == nil && !heads[object.Record].Exists {
					c.report("Message %d was accepted, but its record %s is missing.", message.ID, c.hub.hiveIDs.Format(object.Record))
				}
			}
		}
		return err
	})
}
