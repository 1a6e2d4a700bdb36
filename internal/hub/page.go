package hub

import (
	"math"
	"strconv"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
)

// Latest is a bound that lies past every version.
const Latest = math.MaxInt32

// PageRequest asks for the First rows After a cursor, or from the start.
type PageRequest struct {
	First int
	After string
	// IsTrial asks only whether a question about records would be refused.
	IsTrial bool
}

// Page is some rows of a longer list.
type Page[T any] struct {
	Items     []T
	HasNext   bool
	EndCursor string // "" if there are no items
}

func checkPageSize(size int) error {
	switch {
	case size < 0:
		return fault.New(fault.Invalid, "A page cannot have %d rows.", size)
	case size > model.MaxPage:
		return fault.New(fault.TooLarge, "A page has at most %d rows, not %d.", model.MaxPage, size)
	default:
		return nil
	}
}

func badCursor(cursor string) error {
	return fault.New(fault.Invalid, "%s is not an endCursor of this list.", fault.Quote(cursor))
}

// numberCursor reads the cursor of a list that is ordered by number. It is 0 at the start.
func numberCursor[ID ~int64](cursor string) (ID, error) {
	if cursor == "" {
		return 0, nil
	}
	number, err := strconv.ParseInt(cursor, 10, 64)
	if err != nil || number <= 0 {
		return 0, badCursor(cursor)
	}
	return ID(number), nil
}
