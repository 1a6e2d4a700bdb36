package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// collectorRoom lets the heap grow to five times what is live, since a message leaves little but garbage.
	collectorRoom = 400
	// softMemoryLimit ends that room, and leaves SQLite's caches their share of 300 MB.
	softMemoryLimit = 160 << 20
)

// giveWriterAThread adds to the threads that run Go code. The writer's sleeps in each commit, and keeps its place for a
// while as it does, so without a spare one a core idles while requests wait.
func giveWriterAThread() {
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + 1)
	}
}

// giveCollectorRoom trades memory for speed, unless the operator has made that choice.
func giveCollectorRoom() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(collectorRoom)
		followLiveHeap(struct{}{})
	}
}

// followLiveHeap runs again after each collection. A limit that stayed put would make the
// collector run without pause once a large job needs more than that.
func followLiveHeap(struct{}) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetMemoryLimit(max(softMemoryLimit, int64(live[0].Value.Uint64())*5/4))
	runtime.AddCleanup(new(*byte), followLiveHeap, struct{}{})
}
