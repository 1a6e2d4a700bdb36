package store

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store/querysql"
	"github.com/skephub/skep/internal/testkit"
)

func TestSQLiteSearchesASendersLogByTheNarrowestIndex(t *testing.T) {
	s := mustOpen(t, filepath.Join(t.TempDir(), "skep.db"))
	testkit.Must(t, s.Read(t.Context(), func(r *Reader) error {
		for _, statuses := range [][]model.Status{nil, {model.Accepted}, {model.Waiting}, unaccepted} {
			want := "message_status_sender_id_id"
			if statuses == nil || slices.Contains(statuses, model.Accepted) {
				want = "message_sender_id_id"
			}
			for _, span := range [][2]model.MessageID{{0, 0}, {1, 0}, {0, 9}, {1, 9}} {
				query, err := r.selectMessages(LogQuery{Sender: 1, Statuses: statuses, From: span[0], Below: span[1]}, withoutPayload...)
				testkit.Must(t, err)
				text, args := query.OrderBy(entsql.Desc("id")).Limit(50).Query()
				plan, err := first(r, querysql.Statement{SQL: "EXPLAIN QUERY PLAN " + text, Args: args}, scanAll[string])
				testkit.Must(t, err)
				if step := plan[len(plan)-1]; !strings.Contains(step, want) {
					t.Errorf("the statuses %v in %v: %s", statuses, span, step)
				}
			}
		}
		return nil
	}))
}
