package store

import (
	"strings"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/ent/revision"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store/querysql"
	"github.com/skephub/skep/internal/xslices"
)

// The search index is made from the records, and ent cannot describe its tables, so only the migrations
// have them. It follows the revisions up to the one in search_progress.
const (
	wordsTable    = "record_words"
	progressTable = "search_progress"
)

// LastIndexed returns the last revision that the search index knows of.
func (r *Reader) LastIndexed() (int64, error) {
	return first(r, r.sql().Select("revision_id").From(entsql.Table(progressTable)), scanOne[int64])
}

// TakeUnindexed returns the records whose words the next revisions, at most limit, may have changed.
// It counts them as indexed, so the caller must PutWords. A part's words are its owner's.
func (tx *Tx) TakeUnindexed(limit int) ([]model.RecordID, error) {
	indexed, err := tx.LastIndexed()
	if err != nil {
		return nil, err
	}
	last := min(indexed+int64(limit), tx.State.LastRevisionID)
	revised, err := collect(tx.Reader, tx.sql().Select(revision.FieldRecordID).From(entsql.Table(revision.Table)).
		Where(entsql.And(entsql.GT(revision.FieldID, indexed), entsql.LTE(revision.FieldID, last), entsql.IsFalse(revision.FieldIsRepeat))),
		scanOne[model.RecordID])
	if err != nil {
		return nil, err
	}
	records, err := tx.outermost(revised)
	if err != nil {
		return nil, err
	}
	// FTS4 writes a new segment whenever the numbers step back.
	return xslices.SortedSet(records), tx.setLastIndexed(last)
}

// outermost replaces each part by the record that it belongs to, through all its owners.
func (r *Reader) outermost(ids []model.RecordID) (records []model.RecordID, _ error) {
	for len(ids) > 0 {
		heads, err := r.Heads(ids)
		if err != nil {
			return nil, err
		}
		ids = nil
		for id, head := range heads {
			if head.Owner == 0 {
				records = append(records, id)
			} else {
				ids = append(ids, head.Owner)
			}
		}
	}
	return records, nil
}

func (tx *Tx) setLastIndexed(revisionID int64) error {
	return tx.exec(tx.sql().Update(progressTable).Set("revision_id", revisionID))
}

// IndexAgain has the search index read every record once more.
func (tx *Tx) IndexAgain() error { return tx.setLastIndexed(0) }

// RecordWords is what a search finds one record by.
type RecordWords struct {
	Record model.RecordID
	Shape  config.ShapeID
	Words  []string
}

var wordRows = &bulk{table: wordsTable, columns: []string{"docid", "words"}}

// PutWords replaces the words of records.
func (tx *Tx) PutWords(records []RecordWords) error {
	values := make([]any, 0, len(records)*len(wordRows.columns))
	for _, r := range records {
		if prefix := querysql.Word(r.Shape, ""); len(r.Words) > 0 {
			values = append(values, int64(r.Record), prefix+strings.Join(r.Words, " "+prefix))
		}
	}
	if err := tx.DeleteWords(xslices.Map(records, func(r RecordWords) model.RecordID { return r.Record })); err != nil {
		return err
	}
	return wordRows.write(tx, values)
}

// DeleteWords takes records out of the search index.
func (tx *Tx) DeleteWords(ids []model.RecordID) error {
	return tx.deleteIn(wordsTable, "docid", numbers(ids))
}

// mergeWords rewrites SQLite's whole index, whose older segments keep what was deleted from them.
const mergeWords = "INSERT INTO record_words (record_words) VALUES ('optimize')"

// Search returns the search of a shape for terms, and for the named records besides.
func (r *Reader) Search(shape *config.Shape, terms []string, named []model.RecordID) (*querysql.Search, error) {
	search := &querysql.Search{Named: named}
	if len(terms) == 0 {
		return search, nil
	}
	terms = xslices.Map(terms, func(term string) string { return querysql.Word(shape.ID, term) })
	areCommon, err := first(r, querysql.AreCommon(r.queries(), shape, terms), scanAll[bool])
	for i, isCommon := range areCommon {
		if isCommon {
			search.Common = append(search.Common, terms[i])
		} else {
			search.Rare = append(search.Rare, terms[i])
		}
	}
	return search, err
}
