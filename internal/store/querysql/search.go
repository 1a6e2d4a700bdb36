package querysql

import (
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

const (
	// A term is common if it finds commonFrom of a shape's sampledAtEachEnd oldest and newest records.
	sampledAtEachEnd = 100
	commonFrom       = 3
	// nearRecords is how many records a search for common words reads before it turns to the index.
	nearRecords = 4000
)

// Search finds the records that have a word for each of its terms, and the Named ones besides.
// Both databases read all the entries of a term before they give one, so common terms are checked instead wherever that is possible.
type Search struct {
	Rare, Common []string
	Named        []model.RecordID
}

// Word returns a word or a term as the index has it. With its shape in front, a search reads no other shape's entries.
func Word(shape config.ShapeID, word string) string { return number(shape) + "x" + word }

// AreCommon returns the statement that selects, in one row, whether each of the terms is common.
func AreCommon(d Dialect, shape *config.Shape, terms []string) Statement {
	b := &builder{Dialect: d}
	answers := xslices.Map(terms, func(term string) string {
		return "count(*) FILTER (WHERE " + b.checkWords(b, term) + ") >= " + number(commonFrom)
	})
	ends := xslices.Map([]bool{false, true}, func(isNewest bool) string {
		return "SELECT id FROM (SELECT id" + b.from() + " WHERE " + ofShape(Selection{Shape: shape}) +
			" ORDER BY id" + direction(isNewest) + " LIMIT " + number(sampledAtEachEnd) + ") one_end"
	})
	return b.statement("SELECT " + strings.Join(answers, ", ") + " FROM (" + strings.Join(ends, " UNION ") + ") sample CROSS JOIN record_words WHERE docid = sample.id")
}

func (s *Search) isCommon() bool {
	return s != nil && len(s.Common) > 0 && len(s.Rare)+len(s.Named) == 0
}

func (b *builder) found(search *Search) string {
	sources := xslices.Map(search.Named, func(id model.RecordID) string { return "SELECT CAST(" + number(id) + " AS bigint)" })
	lookedUp, checked := search.Rare, search.Common
	if len(lookedUp) == 0 {
		lookedUp, checked = checked, nil
	}
	if len(lookedUp) > 0 {
		sources = append(sources, "SELECT docid FROM record_words WHERE "+b.lookUpWords(b, lookedUp)+" AND "+b.checkEach(checked))
	}
	if len(sources) == 0 {
		return "false"
	}
	return root + ".id IN (" + strings.Join(sources, " UNION ALL ") + ")"
}

func (b *builder) checkEach(terms []string) string {
	return allOf(xslices.Map(terms, func(term string) string { return b.checkWords(b, term) })...)
}

// commonSearchPage first reads on from the position, where common words are likely to fill the page.
func commonSearchPage(d Dialect, s Selection, after *Position, limit int) []Statement {
	next := func(p *pager) string {
		return "SELECT " + root + ".id FROM records " + root + " WHERE " + allOf(ofShape(s), p.isAfter()) + " ORDER BY " + root + ".id"
	}
	lastNear := func(p *pager) string {
		return "coalesce((" + next(p) + " LIMIT 1 OFFSET " + number(nearRecords-1) + "), " + number(NoEnd) + ")"
	}
	near := stretch{condition: func(p *pager) string {
		return allOf(p.isAfter(), root+".id <= "+lastNear(p), "(SELECT "+p.checkEach(s.Search.Common)+" FROM record_words WHERE docid = "+root+".id)")
	}}
	far := stretch{condition: func(p *pager) string { return root + ".id > " + lastNear(p) }}
	unsearched := s
	unsearched.Search = nil
	return []Statement{newPager(d, nil, after).list(unsearched, near, limit), newPager(d, nil, after).list(s, far, limit)}
}
