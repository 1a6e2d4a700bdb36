package deliver

import (
	"strconv"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
)

// Post is a delivery on its way to a webhook.
type Post struct {
	URL     string
	Secrets []string // each signs it
	ID      string
	Body    []byte
}

// Reply is what came of a Post. It acknowledges the delivery with these IDs, unless it has a Failure.
type Reply struct {
	Status int // 0 if there was no answer
	decide.GivenIDs
	Failure *Failure
}

// PostBody returns a delivery as the JSON that a webhook gets.
func PostBody(id string, handed Handed, hiveIDs model.HiveIDs) []byte {
	hiveID, version := "null", "null"
	if handed.Record != 0 {
		hiveID = `"` + hiveIDs.Format(handed.Record) + `"`
	}
	if handed.Version != 0 {
		version = strconv.Itoa(handed.Version)
	}
	return []byte(`{"id":"` + id + `","action":"` + handed.Action.String() + `","hiveId":` + hiveID + `,"version":` + version + `,"payload":` + handed.Payload + "}")
}
