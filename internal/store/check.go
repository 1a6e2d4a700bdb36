package store

import (
	"database/sql"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"entgo.io/ent/dialect"
	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/ent/message"
	"github.com/skephub/skep/ent/record"
	"github.com/skephub/skep/ent/recordkey"
	"github.com/skephub/skep/ent/revision"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store/querysql"
	"github.com/skephub/skep/internal/xslices"
)

// Report takes one sentence about something that is wrong in the database.
type Report func(format string, args ...any)

// tableRules are the invariants that SQL can check alone. Each query returns one column, for the sentence, of the rows that break it.
var tableRules = []struct{ sentence, query string }{
	{"Record %s has a number that the hub would hand out again.", "SELECT id FROM records WHERE id > (SELECT last_record_id FROM hub_states)"},
	{"Message %s has a number that the hub would hand out again.", "SELECT id FROM messages WHERE id > (SELECT last_message_id FROM hub_states)"},
	{"Revision %s has a number that the hub would hand out again.", "SELECT id FROM revisions WHERE id > (SELECT last_revision_id FROM hub_states)"},
	{"Message %s waits without a time for its next try, or has one without waiting.", "SELECT id FROM messages WHERE (" + isWaiting + ") <> (due_at IS NOT NULL)"},
	{"Message %s is listed as lacking a record, but is gone or has another status.",
		"SELECT DISTINCT message_id FROM gaps WHERE NOT EXISTS (SELECT 1 FROM messages WHERE messages.id = gaps.message_id AND messages.status = gaps.status)"},
}

var sqliteRules = []struct{ sentence, query string }{
	{"SQLite finds its file damaged: %s.", "SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'"},
	{"A row of the table %s refers to one that is gone.", `SELECT "table" FROM pragma_foreign_key_check`},
}

// CheckTables reports what is wrong with the file, the counters and the lists of waiting messages.
func (r *Reader) CheckTables(report Report) error {
	rules := tableRules
	if r.dialect == dialect.SQLite {
		rules = slices.Concat(sqliteRules, rules)
	}
	for _, rule := range rules {
		err := r.each(querysql.Statement{SQL: rule.query}, func(row *sql.Rows) error {
			culprit, err := scanOne[string](row)
			report(rule.sentence, culprit)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// EachRecordPage visits all records that can be read, and reports the others.
func (r *Reader) EachRecordPage(report Report, visit func([]*model.Record) error) error {
	return eachReadablePage(r, record.Table, recordColumns, r.scanRecord, report, visit)
}

// EachRevisionPage is EachRecordPage for revisions.
func (r *Reader) EachRevisionPage(report Report, visit func([]*model.Revision) error) error {
	return eachReadablePage(r, revision.Table, revisionColumns, scanRevision, report, visit)
}

// EachMessagePage is EachRecordPage for messages, without their payloads.
func (r *Reader) EachMessagePage(report Report, visit func([]*model.Message) error) error {
	return eachReadablePage(r, message.Table, withoutPayload, scanMessage, report, visit)
}

func eachReadablePage[T any](r *Reader, table string, columns []string, scan func(*sql.Rows) (T, error), report Report, visit func([]T) error) error {
	const pageSize = 500
	for rest := (span{table: table, through: math.MaxInt64}); rest.after < rest.through; {
		next, err := r.firstPortion(rest, pageSize)
		if err != nil {
			return err
		}
		var page []T
		if err := r.each(r.selectSpan(next, columns...), intoIfReadable(&page, scan, report)); err != nil {
			return err
		}
		if err := visit(page); err != nil {
			return err
		}
		rest.after = next.through
	}
	return nil
}

func intoIfReadable[T any](all *[]T, scan func(*sql.Rows) (T, error), report Report) func(*sql.Rows) error {
	return func(row *sql.Rows) error {
		one, err := scan(row)
		if bad, isInRow := errors.AsType[rowError](err); isInRow && errors.Is(err, errDamaged) {
			report("The row of %s %d cannot be read.", bad.kind, bad.id)
			return nil
		}
		*all = append(*all, one)
		return err
	}
}

// ReadableRecords is Records, but it leaves out the damaged ones.
func (r *Reader) ReadableRecords(ids []model.RecordID) (records []*model.Record, err error) {
	err = r.eachIn(record.Table, recordColumns, record.FieldID, numbers(ids), intoIfReadable(&records, r.scanRecord, func(string, ...any) {}))
	return records, err
}

// IndexSizes counts the rows that lead to records.
type IndexSizes struct{ Identities, Keys, Links int }

// IndexSizes leaves out the keys of other shapes than these, which were dropped, and the key values that are marked as shared.
func (r *Reader) IndexSizes(shapes []*config.Shape) (sizes IndexSizes, err error) {
	if sizes.Identities, err = r.ent.ExternalIdentity.Query().Count(r.ctx); err != nil {
		return sizes, err
	}
	if sizes.Links, err = r.ent.Link.Query().Count(r.ctx); err != nil {
		return sizes, err
	}
	ids := xslices.Map(shapes, func(shape *config.Shape) int32 { return int32(shape.ID) })
	sizes.Keys, err = r.ent.RecordKey.Query().Where(recordkey.ShapeIDIn(ids...), recordkey.RecordIDNotNil()).Count(r.ctx)
	return sizes, err
}

// MissingLinks returns those of the links that the index lacks.
func (r *Reader) MissingLinks(links []model.Link) (missing []model.Link, err error) {
	const query = `WITH wanted (source, target, field, agreed) AS (VALUES %s) SELECT * FROM wanted WHERE NOT EXISTS
		(SELECT 1 FROM links WHERE target_id = target AND field_id = field AND source_id = source AND is_agreed = agreed)`
	for chunk := range slices.Chunk(links, largestChunk) {
		values := xslices.Map(chunk, func(l model.Link) string {
			return fmt.Sprintf("(%d, %d, %d, %t)", l.Source, l.Target, l.Field, l.IsAgreed)
		})
		err := r.each(querysql.Statement{SQL: fmt.Sprintf(query, strings.Join(values, ", "))}, into(&missing, func(row *sql.Rows) (l model.Link, err error) {
			err = row.Scan(&l.Source, &l.Target, &l.Field, &l.IsAgreed)
			return l, err
		}))
		if err != nil {
			return nil, err
		}
	}
	return missing, nil
}

// NewestVersions returns the highest version in the history of each record from one number to another.
func (r *Reader) NewestVersions(from, to model.RecordID) (map[model.RecordID]int, error) {
	versions := map[model.RecordID]int{}
	query := r.sql().Select(revision.FieldRecordID, entsql.Max(revision.FieldVersion)).From(entsql.Table(revision.Table)).
		Where(entsql.And(entsql.GTE(revision.FieldRecordID, from), entsql.LTE(revision.FieldRecordID, to))).GroupBy(revision.FieldRecordID)
	return versions, r.each(query, func(row *sql.Rows) error {
		var id model.RecordID
		var version int
		err := row.Scan(&id, &version)
		versions[id] = version
		return err
	})
}
