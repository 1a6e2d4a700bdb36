package model_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/model"
)

func TestEachNumberHasAHiveIDOfItsOwn(t *testing.T) {
	ours, theirs := model.NewHiveIDs([16]byte{1}), model.NewHiveIDs([16]byte{2})
	form := regexp.MustCompile(`^[0-9A-F]{12}$`)
	for id := model.RecordID(1); id < 1<<48; id += id/7 + 1 {
		hiveID := ours.Format(id)
		if back, ok := ours.Parse(strings.ToLower(hiveID)); !ok || back != id || !form.MatchString(hiveID) || hiveID == theirs.Format(id) {
			t.Fatalf("%d is %s, which is %d", id, hiveID, back)
		}
	}
}

func TestHiveIDsNeverChange(t *testing.T) {
	if got := model.NewHiveIDs([16]byte{1}).Format(1); got != "1BEE84D2AE36" {
		t.Errorf("record 1 is now %s", got)
	}
}
