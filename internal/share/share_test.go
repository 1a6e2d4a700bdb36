package share

import "testing"

func flood(pool *Pool[string], holder string) (taken int) {
	for pool.Take(holder, 10) {
		taken += 10
	}
	return taken
}

func TestFloodersLeaveRoomForAModestHolder(t *testing.T) {
	pool := NewPool[string](1200)
	if first, second := flood(pool, "shop"), flood(pool, "crm"); first != 600 || second != 300 {
		t.Errorf("the flooders took %d and %d, want 600 and 300", first, second)
	}
	if !pool.Take("erp", 100) {
		t.Error("a modest holder was refused")
	}
	if got := pool.Lent(); got != 1000 {
		t.Errorf("%d is lent, want 1000", got)
	}
}

func TestWhatIsReturnedCanBeTakenAgain(t *testing.T) {
	pool := NewPool[string](1200)
	pool.Return("shop", flood(pool, "shop"))
	if len(pool.held) != 0 {
		t.Errorf("the pool still remembers %v", pool.held)
	}
	if got := flood(pool, "shop"); got != 600 {
		t.Errorf("took %d, want 600", got)
	}
}
