package hub

import "github.com/skephub/skep/internal/model"

const (
	// microsecondsPerRecord allows for 100,000 new records a second, which is more than a hub keeps up.
	microsecondsPerRecord = 10
	// mostSkipped keeps a clock that is years wrong from using up the numbers. It is what a month takes.
	mostSkipped = 1 << 38
)

// skipLostNumbers passes over all record numbers that could have been handed out since the database was last written.
// No hub can tell that it starts on a restored backup, whose lost records' hiveIds other systems still hold.
// Given out again, those would lead their messages to the wrong records.
func (w *work) skipLostNumbers() {
	if w.State.Clock != 0 {
		w.world.LastRecordID += model.RecordID(min((w.world.Clock-w.State.Clock)/microsecondsPerRecord, mostSkipped))
	}
}
