package importer

import (
	"context"
	"fmt"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/rows"
	"github.com/skephub/skep/internal/value"
)

func isEnvelopeName(name string) bool { return name == "meta" || name == "data" }

// checkHoldsMessages tells a user who forgot --shape so once, and not for every row.
func checkHoldsMessages(ctx context.Context, file *rows.File) error {
	for row, err := range file.All(ctx) {
		if err != nil || gjson.Get(row.JSON, "meta").Exists() {
			return err
		}
	}
	if file.Len() == 0 {
		return nil
	}
	return fault.New(fault.Invalid, "it holds no {meta, data} messages; to import rows, say what they are with --integration and --shape")
}

// readMessage returns the message in a row, or why it holds none.
func readMessage(row rows.Row) (payload model.Payload, cause string) {
	if row.Fault != "" {
		return payload, row.Fault
	}
	for name, member := range gjson.Parse(row.JSON).ForEach {
		switch name.Str {
		case "meta":
			if payload.Meta, cause = readMeta(member); cause != "" {
				return payload, cause
			}
		case "data":
			payload.Data = member.Raw
		case rows.ProblemColumn:
		default:
			return payload, fmt.Sprintf("a message has meta and data, but no %s", fault.Quote(name.Str))
		}
	}
	if payload.Meta.IntegrationKey == "" || payload.Meta.Shape == "" || payload.Data == "" {
		return payload, "a message needs meta.integrationKey, meta.shape and data"
	}
	return payload, ""
}

func readMeta(object gjson.Result) (meta model.Meta, cause string) {
	texts := map[string]*string{"integrationKey": &meta.IntegrationKey, "shape": &meta.Shape, "messageId": &meta.MessageID, "updatedAt": &meta.UpdatedAt}
	for name, member := range object.ForEach {
		text, err := value.TextOf(member)
		switch target := texts[name.Str]; {
		case member.Type == gjson.Null:
		case name.Str == "isSnapshot" && member.IsBool():
			meta.IsSnapshot = member.Bool()
		case target != nil && err == nil && (member.Type == gjson.String || member.Type == gjson.Number):
			*target = text
		default:
			return meta, fmt.Sprintf("meta cannot have %s: %s; it takes the strings integrationKey, shape, messageId and updatedAt, and the boolean isSnapshot",
				fault.Quote(name.Str), fault.Cut(member.Raw))
		}
	}
	return meta, ""
}
