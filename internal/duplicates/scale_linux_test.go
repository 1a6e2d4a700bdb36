package duplicates

import (
	"flag"
	"syscall"
	"testing"
	"time"

	"github.com/skephub/skep/internal/duplicates/duplicatestest"
)

var benchmarkRecords = flag.Int("records", 100_000, "how many records BenchmarkScoring scores")

// BenchmarkScoring indexes, learns and scores. Its peak memory is the whole process's, so run it alone:
//
//	go test ./internal/duplicates -run '^$' -bench Scoring -benchtime 1x -records 1000000
func BenchmarkScoring(b *testing.B) {
	kind := duplicatestest.People
	for b.Loop() {
		set := setOf(kind.Fields, kind.Rows(duplicatestest.Plan{Seed: 1, Rows: *benchmarkRecords, Copied: 0.1, MostCopies: 2}))
		precision, recall := set.quality(set.suggested(b, set.Learn()))
		b.ReportMetric(precision, "precision")
		b.ReportMetric(recall, "recall")
	}
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(usage.Maxrss)/1024, "peak-MB")
	b.ReportMetric(time.Duration(usage.Utime.Nano()+usage.Stime.Nano()).Seconds()/float64(b.N), "cpu-s/op")
}
