package engine

import (
	"context"
	"errors"
	"log/slog"
	"maps"

	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/skephub/skep/internal/fault"
)

const maxQueryErrors = 20

// DetailedError is a refusal that has more for programs to read, in `extensions`.
type DetailedError struct {
	Refusal    error
	Extensions map[string]any
}

func (d *DetailedError) Error() string { return d.Refusal.Error() }
func (d *DetailedError) Unwrap() error { return d.Refusal }

// Present returns what a caller is shown of err. Anything but a refusal is logged, and shown as internal.
func Present(ctx context.Context, logger *slog.Logger, err error) *gqlerror.Error {
	shown := &gqlerror.Error{Extensions: map[string]any{"code": fault.CodeOf(err)}}
	if placed, ok := errors.AsType[*gqlerror.Error](err); ok {
		shown.Path, shown.Locations = placed.Path, placed.Locations
	}
	if detailed, ok := errors.AsType[*DetailedError](err); ok {
		maps.Copy(shown.Extensions, detailed.Extensions)
	}
	refusal, isRefusal := errors.AsType[*fault.Error](err)
	switch {
	case isRefusal && refusal.Code != fault.Internal:
		shown.Message = refusal.Message
		if refusal.Causes != nil {
			shown.Extensions["causes"] = refusal.Causes
		}
	case ctx.Err() != nil:
		shown.Message, shown.Extensions["code"] = "The request was cancelled.", fault.Unavailable
	default:
		logger.ErrorContext(ctx, "a request failed", "error", err)
		shown.Message = "The hub failed on this request. Its log has the cause."
	}
	return shown
}

func (e *Engine) present(ctx context.Context, err error) *gqlerror.Error {
	return Present(ctx, e.logger, err)
}

// CodeOf returns the code of an error that Present returned.
func CodeOf(shown *gqlerror.Error) fault.Code {
	code, _ := shown.Extensions["code"].(fault.Code)
	return code
}

// invalidQuery marks the parser's and the validator's errors. They quote values of any length, so they are cut.
func invalidQuery(errs ...*gqlerror.Error) gqlerror.List {
	errs = errs[:min(len(errs), maxQueryErrors)]
	for _, err := range errs {
		if runes := []rune(err.Message); len(runes) > 400 {
			err.Message = string(runes[:400]) + "…"
		}
		err.Extensions = map[string]any{"code": fault.Invalid}
	}
	return errs
}
