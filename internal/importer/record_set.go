package importer

import "github.com/skephub/skep/internal/model"

// recordSet has a bit for each of 64 neighbouring records.
type recordSet map[model.RecordID]uint64

func (s recordSet) add(record model.RecordID) (isNew bool) {
	word, bit := record>>6, uint64(1)<<(record&63)
	isNew = s[word]&bit == 0
	s[word] |= bit
	return isNew
}
