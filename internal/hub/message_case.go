package hub

import (
	"log/slog"
	"runtime/debug"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
)

// messageCase is a message on its way to a result.
type messageCase struct {
	message *model.Message
	parsed  *decide.Parsed // may be nil or outdated
	// original is the earlier message that this one repeats, if it does.
	original *model.Message
	// isRow is set if an import has made it from a file.
	isRow bool
	// isSpoiled is set once Skep itself has failed on the message.
	isSpoiled bool
	// failure is why the message is not in the log.
	failure error
	// isQueued is set if it waits behind an earlier message of its sender's.
	isQueued bool
	// keepsApart is set if an admin has answered its conflicts. disputes are those that this settled.
	keepsApart bool
	disputes   []decide.Dispute
}

// read parses a message, and spoils it if that panics.
func (c *messageCase) read(cfg *config.Config, logger *slog.Logger, parse func(*config.Config, *model.Message) *decide.Parsed) {
	defer func() {
		if cause := recover(); cause != nil {
			logger.Error("panic while reading a message", "cause", cause, "stack", string(debug.Stack()))
			c.spoil(cfg)
		}
	}()
	c.parsed = parse(cfg, c.message)
}

// spoil has a message rejected unread.
func (c *messageCase) spoil(cfg *config.Config) {
	meta := c.message.Meta
	c.isSpoiled, c.parsed = true, &decide.Parsed{Config: cfg, Sender: cfg.Integration(meta.IntegrationKey), Shape: cfg.Shape(meta.Shape)}
}

func fail(cases []*messageCase, err error) {
	for _, c := range cases {
		c.failure = err
	}
}

func repliesTo(cases []*messageCase) []*model.Message {
	messages := make([]*model.Message, len(cases))
	for i, c := range cases {
		if messages[i] = c.message; c.original != nil {
			duplicate := *c.original
			duplicate.IsDuplicate, messages[i] = true, &duplicate
		}
	}
	return messages
}
