package model

import (
	"fmt"

	"github.com/skephub/skep/internal/config"
)

// Lack is what a group of one sender's waiting messages looks for.
type Lack struct {
	Sender config.IntegrationID
	Token  Token // one that all of them wait for
	// Wording is the TokenOf their gaps' Identifier. It stands in for that text, which not everyone may read.
	Wording Token
}

const lackFormat = "%d.%x.%x"

func (l Lack) String() string { return fmt.Sprintf(lackFormat, l.Sender, l.Token, l.Wording) }

// ParseLack reads what String wrote.
func ParseLack(text string) (lack Lack, ok bool) {
	_, err := fmt.Sscanf(text, lackFormat, &lack.Sender, &lack.Token, &lack.Wording)
	return lack, err == nil
}

// WaitingGroup is the waiting messages that have one Lack.
type WaitingGroup struct {
	Lack
	Shape      config.ShapeID
	Identifier string
	Count      int
	OldestAt   Instant
}
