package querysql_test

import (
	"database/sql"
	"path/filepath"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/store"
	"github.com/skephub/skep/internal/store/querysql"
)

func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

func TestSQLiteReadsAFieldsIndexOnlyWhereThatHelps(t *testing.T) {
	cfg := must(config.Compile(must(config.Parse([]byte(
		`shapes: {Product: {fields: {price: {type: decimal, indexed: true}, name: text, twin: {ref: Product}}}}`))), config.Catalog{}))
	file := filepath.Join(t.TempDir(), "skep.db")
	defer must(store.Open(t.Context(), file)).Close()
	db := must(sql.Open("skep-sqlite", file))
	defer db.Close()
	for _, create := range querysql.Indexes(querysql.SQLite, cfg) {
		must(db.ExecContext(t.Context(), create))
	}
	scope := filter.Scope{Shape: cfg.Shape("Product")}
	where := func(text string) querysql.Selection {
		return querysql.Selection{Shape: scope.Shape, Where: must(scope.Where(text))}
	}
	byPrice := must(scope.OrderBy([]filter.Order{{Field: "price", Descending: true}}))
	inRange := where(`{"price": {"gt": 5}}`)

	for name, statements := range map[string][]querysql.Statement{
		"equal":        querysql.Page(querysql.SQLite, where(`{"price": {"eq": 5}}`), nil, nil, 50),
		"through":      querysql.Page(querysql.SQLite, where(`{"twin.price": {"eq": 5}}`), nil, nil, 50),
		"in a range":   querysql.Page(querysql.SQLite, inRange, querysql.NaturalOrder(inRange), nil, 50),
		"a first page": querysql.Page(querysql.SQLite, where(""), byPrice, nil, 50),
		"a later page": querysql.Page(querysql.SQLite, where(""), byPrice, &querysql.Position{Record: 9, Keys: []*string{new("5")}}, 50),
	} {
		for _, statement := range statements {
			if plan := planOf(t, db, statement); !strings.Contains(plan, "records_by_f") || strings.Contains(plan, "TEMP B-TREE") {
				t.Errorf("%s does not just read the index:\n%s%s", name, plan, statement.SQL)
			}
		}
	}
	if plan := planOf(t, db, querysql.Count(querysql.SQLite, where(`{"name": {"eq": "x"}}`))); strings.Contains(plan, "records_by_f") {
		t.Errorf("a scan goes by the index:\n%s", plan)
	}
}

func planOf(t *testing.T, db *sql.DB, statement querysql.Statement) (plan string) {
	t.Helper()
	rows := must(db.QueryContext(t.Context(), "EXPLAIN QUERY PLAN "+statement.SQL, statement.Args...))
	defer rows.Close()
	for rows.Next() {
		var step string
		if err := rows.Scan(new(int), new(int), new(int), &step); err != nil {
			t.Fatal(err)
		}
		plan += step + "\n"
	}
	return must(plan, rows.Err())
}
