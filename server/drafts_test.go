package server_test

import (
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hubtest"
)

const (
	saveDraft = `mutation($document: JSON!, $revision: Int) { saveDraft(document: $document, revision: $revision) { version revision isDraft } }`
	failOrder = `mutation($revision: Int) { setRule(integrationKey: "erp", path: "Order", rule: FAIL_IF_NOT_FOUND, revision: $revision) { revision } }`
	publish   = `mutation($revision: Int) { publishDraft(revision: $revision) { version isDraft savedBy } }`
)

func revisionOf(config hubtest.Value) hubtest.Vars {
	return hubtest.Vars{"revision": config.At("revision").Int()}
}

func TestADraftCountsOnlyOnceItIsPublished(t *testing.T) {
	h := hubtest.Start(t, company)
	h.Do(`{ draft { version } }`).Is(`null`)
	h.Do(failOrder)
	h.Put("erp", "Order", `{"externalId": "1"}`)
	h.Do(`{ configDiff { changes { kind path } } }`).Is(`{"changes": [{"kind": "ADDED", "path": "integrations.erp.rules"}]}`)

	h.Restart()
	h.Do(publish).Is(`{"version": 2, "isDraft": false, "savedBy": "SKEP_ADMIN_TOKEN"}`)
	h.Do(publish).At("version").Is(`2`)
	h.Do(`{ draft { version } }`).Is(`null`)
	h.Send("erp", "Order", `{"externalId": "2"}`).At("status").Is(`"REJECTED"`)

	h.Do(`mutation { restoreVersion(version: 1) { version isDraft } }`).Is(`{"version": 3, "isDraft": true}`)
	h.Do(`{ configDiff(from: {version: 1}) { changes { kind } } }`).Is(`{"changes": []}`)
	h.Do(`mutation { discardDraft { version isDraft } }`).Is(`{"version": 2, "isDraft": false}`)
	h.Do(`{ configVersions { version } }`).Is(`[{"version": 2}, {"version": 1}]`)
	h.Do(`{ configVersions(first: 0) { version } }`).Is(`[]`)
	h.Refused(fault.NotFound, `mutation { restoreVersion(version: 9) { version } }`)
}

func TestTwoAdminsNeverOverwriteEachOtherUnseen(t *testing.T) {
	h := hubtest.Start(t, company)
	seenByBoth := revisionOf(h.Do(`{ config { revision } }`))
	seenByFirst := revisionOf(h.Do(failOrder, seenByBoth))

	h.Refused(fault.Conflict, saveDraft, hubtest.Vars{"document": company, "revision": seenByBoth["revision"]})
	h.Refused(fault.Conflict, `mutation($revision: Int) { discardDraft(revision: $revision) { version } }`, seenByBoth)
	h.Refused(fault.Conflict, publish, seenByBoth)
	h.Do(publish, seenByFirst).At("version").Is(`2`)
	h.Refused(fault.Conflict, failOrder, seenByFirst)
}

func TestApplyLeavesTheDraftWhichThenCannotTakeItBackUnseen(t *testing.T) {
	h := hubtest.Start(t, company)
	const apply = `mutation($document: JSON!, $dry: Boolean) { applyConfig(document: $document, dryRun: $dry) { isPublished config { version } changes { summary } } }`
	const added = `"changes": [{"summary": "Add the integration pos."}]`
	seenBefore := revisionOf(h.Do(failOrder))

	h.Do(apply, hubtest.Vars{"document": company}).Is(`{"isPublished": false, "config": {"version": 1}, "changes": []}`)
	h.Do(apply, hubtest.Vars{"document": company + "  pos: {}", "dry": true}).Is(`{"isPublished": false, "config": {"version": 1}, ` + added + `}`)
	h.Do(apply, hubtest.Vars{"document": company + "  pos: {}"}).Is(`{"isPublished": true, "config": {"version": 2}, ` + added + `}`)

	draft := h.Do(`{ draft { isOutdated revision document } }`)
	draft.At("[isOutdated,document.integrations.erp.rules.Order]").Is(`[true, "FAIL_IF_NOT_FOUND"]`)
	h.Refused(fault.Conflict, publish)
	h.Refused(fault.Conflict, publish, seenBefore)
	h.Do(publish, revisionOf(draft)).At("version").Is(`3`)
}

func TestPublishingAheadKeepsTheDraftCurrentAndOverwritesNobody(t *testing.T) {
	h := hubtest.Start(t, "integrations: {erp: {}}")
	const ahead = `mutation($document: JSON!, $draft: JSON, $revision: Int!) {
		publishAhead(document: $document, draft: $draft, revision: $revision) { version isDraft isOutdated revision } }`
	adding := func(shapes string, seen hubtest.Value) hubtest.Vars {
		start := "shapes: {" + shapes + "}\nintegrations: {erp: {}"
		return hubtest.Vars{"document": start + "}", "draft": start + ", pos: {}}", "revision": seen.At("revision").Int()}
	}
	before := h.Do(`{ config { revision } }`)
	saved := h.Do(saveDraft, hubtest.Vars{"document": "integrations: {erp: {}, pos: {}}"})
	h.Refused(fault.Conflict, ahead, adding("Tag: {}", before))

	crossed := adding("Tag: {}", saved)
	crossed["draft"] = "integrations: {erp: {was: pos}, pos: {was: pos}}"
	h.Refused(fault.Invalid, ahead, crossed)
	h.Do(`{ config { version } }`).Is(`{"version": 1}`)

	current := h.Do(ahead, adding("Tag: {}", saved))
	current.At("[version,isDraft,isOutdated]").Is(`[3, true, false]`)
	h.Do(`{ configDiff { changes { path } } }`).Is(`{"changes": [{"path": "integrations.pos"}]}`)

	withoutDraft := adding("Tag: {}, Label: {}", current)
	delete(withoutDraft, "draft")
	outdated := h.Do(ahead, withoutDraft)
	outdated.At("[version,isOutdated]").Is(`[4, true]`)
	h.Do(ahead, adding("Tag: {}, Label: {}, Note: {}", outdated)).At("[version,isOutdated]").Is(`[5, true]`)
}

func TestProposedShapesJoinADraftThatRenames(t *testing.T) {
	h := hubtest.Start(t, "shapes: {Tag: {fields: {a: text, b: text}}}")
	h.Do(saveDraft, hubtest.Vars{"document": "shapes: {Label: {was: Tag, fields: {b: {type: text, was: a}, c: {type: text, was: b}}}}"})
	h.Do(`mutation { addProposedShapes(name: "Label", sample: {id: 1, d: true}, integrationKey: "pos") { document } }`).At("document").Is(`{
		"shapes": {"Label": {"was": "Tag", "fields": {"b": {"type": "text", "was": "a"}, "c": {"type": "text", "was": "b"}, "d": "boolean"}}},
		"integrations": {"pos": {"shapes": {"Label": {"names": {"id": "externalId"}}}}}}`)
	h.Refused(fault.Invalid, `mutation { addProposedShapes(name: "Label", sample: {id: 1}, integrationKey: "") { version } }`)
}

func TestABadDocumentIsRefusedWithItsLines(t *testing.T) {
	h := hubtest.Start(t, "")
	response := h.Try(saveDraft, hubtest.Vars{"document": "shapes:\n  Product:\n    fields: {name: txet}"})
	if got := gjson.Get(response.Body, "errors.0.extensions.[code,mistakes.0.line,mistakes.0.path]").Raw; got != `["INVALID",3,"shapes.Product.fields.name"]` {
		t.Errorf("got %s", response.Body)
	}
	h.Refused(fault.Invalid, saveDraft, hubtest.Vars{"document": company + "  pos: {shapes: {Product: {subscribe: ALL, sees: ALL, where: {prize: {gt: 1}}}}}"})
	h.Refused(fault.Invalid, saveDraft, hubtest.Vars{"document": nil})
	h.Do(`{ draft { version } }`).Is(`null`)
}

func TestARefusedPublicationKeepsTheDraft(t *testing.T) {
	h := hubtest.Start(t, company)
	h.Put("erp", "Product", `{"sku": "K"}`)
	h.Do(saveDraft, hubtest.Vars{"document": hubtest.Vars{}})
	h.Do(`{ previewDraft { needsAllowDrop } }`).Is(`{"needsAllowDrop": true}`)
	wantIn(t, h.Refused(fault.Invalid, publish), "allowDrop")
	h.Do(`mutation { publishDraft(allowDrop: true) { version document } }`).Is(`{"version": 2, "document": {}}`)
}

func TestAPreviewShowsWhatWouldChangeAndStoresNothing(t *testing.T) {
	h := hubtest.Start(t, company)
	jug := h.Put("shop", "Product", `{"sku": "J", "name": "Jug"}`)
	h.Put("erp", "Product", `{"sku": "J", "name": "JUG-01"}`)
	h.Send("erp", "Order", `{"externalId": "O", "remark": "Gift"}`)
	h.Do(saveDraft, hubtest.Vars{"document": strings.Replace(company, "note: text", "note: text\n      remark: text", 1)})
	h.Do(`mutation { setAuthority(shape: "Product", field: "name", authority: {strategy: SELECTED_SOURCE, source: ["shop"]}) { version } }`)

	preview := h.Do(`{ previewDraft { refusal messagesTried valueCount values { field before after sourceBefore sourceAfter }
		messages { message { id } published { status } draft { status objects { fields { field verdict } } } } } }`)
	preview.At("[refusal,messagesTried,valueCount,values]").Is(`[null, 3, 1, [{"field": "name", "before": "JUG-01", "after": "Jug", "sourceBefore": "erp", "sourceAfter": "shop"}]]`)
	preview.At(`messages.#(message.id=="3").{published,draft}`).Is(`{"published": {"status": "REJECTED"},
		"draft": {"status": "ACCEPTED", "objects": [{"fields": [{"field": "remark", "verdict": "WRITTEN"}]}]}}`)
	h.Record(jug, "data").At("data.name").Is(`"JUG-01"`)

	h.Do(`mutation { publishDraft(redecide: true) { version } }`).Is(`{"version": 2}`)
	h.Record(jug, "data").At("data.name").Is(`"Jug"`)
}

func TestAPreviewShowsTheMessagesThatARenameWouldRefuse(t *testing.T) {
	h := hubtest.Start(t, "shapes: {Product: {fields: {name: text}}, Part: {fields: {}}}\nintegrations: {erp: {}}")
	h.Put("erp", "Product", `{"externalId": 1, "name": "Jug"}`)
	h.Put("erp", "Part", `{"externalId": 1}`)
	h.Do(saveDraft, hubtest.Vars{"document": "shapes: {Product: {fields: {title: {type: text, was: name}}}, Piece: {was: Part, fields: {}}}\nintegrations: {erp: {}}"})

	h.Do(`{ previewDraft { messages { draft { problems { code } } } } }`).At("messages.#.draft.problems.0.code").Is(`["UNKNOWN_FIELD", "UNKNOWN_SHAPE"]`)
}

func TestTheConfigurationIsDescribedWithItsDefaults(t *testing.T) {
	h := hubtest.Start(t, company)
	h.Put("erp", "Product", `{"sku": "K"}`)
	config := h.Do(`{ config {
		shapes { isPart recordCount fields { type ref canBeKey authority { strategy source rejectEmptyValues } } }
		integrations { sends echoWindow retry { limit first longest } shapes { sees writes names { theirs ours } values { field theirs ours } } } } }`)
	config.At("shapes.#.[isPart,recordCount]").Is(`[[false, 1], [true, 0], [false, 0]]`)
	config.At("shapes.0.fields.2").Is(`{"type": "decimal", "ref": null, "canBeKey": true, "authority": {"strategy": "SELECTED_SOURCE", "source": ["erp"], "rejectEmptyValues": true}}`)
	config.At("shapes.1.fields.0").Is(`{"type": "ref", "ref": "Product", "canBeKey": true, "authority": {"strategy": "LATEST_CHANGE", "source": [], "rejectEmptyValues": false}}`)
	config.At("integrations.1.[sends,echoWindow,retry,shapes.0.sees]").Is(`[["Product", "Order"], "1m", {"limit": 180, "first": "1m", "longest": "1h30m"}, null]`)
	config.At("integrations.2.shapes.0").Is(`{"sees": ["sku", "name"], "writes": ["sku", "name", "price", "extra"],
		"names": [{"theirs": "title", "ours": "name"}], "values": [{"field": "name", "theirs": "Krug", "ours": "Jug"}]}`)
}

func TestTheShapeTreeMarksDefaultsChangesAndStuckMessages(t *testing.T) {
	h := hubtest.Start(t, company)
	h.Send("shop", "Order", `{"externalId": "1", "lines": [{"product": "A"}, {"product": "B"}]}`)
	h.Send("shop", "Order", `{"externalId": "2", "previous": "0"}`)
	h.Do(`mutation { setRule(integrationKey: "shop", path: "Order.lines.product", rule: FAIL_IF_NOT_FOUND) { version } }`)
	const tree = `query($draft: Boolean) { shapeTree(integrationKey: "shop", under: "Order", draft: $draft) { ...node children { ...node } } }
		fragment node on RuleNode { path rule isDefault isChanged isRecursive waitingCount failedCount }`
	const columns = ".[path,rule,isDefault,isChanged,isRecursive,waitingCount,failedCount]"

	published := h.Do(tree)
	published.At("#" + columns).Is(`[["Order.lines", "CREATE_IF_NOT_FOUND", true, false, false, 0, 0], ["Order.previous", "FAIL_IF_NOT_FOUND", false, false, true, 0, 1]]`)
	published.At("0.children.0" + columns).Is(`["Order.lines.product", "RETRY_IF_NOT_FOUND", false, false, false, 1, 0]`)
	h.Do(tree, hubtest.Vars{"draft": true}).At("0.children.0" + columns).Is(`["Order.lines.product", "FAIL_IF_NOT_FOUND", false, true, false, 1, 0]`)
	h.Do(`{ shapeTree(integrationKey: "shop") { name } }`).Is(`[{"name": "Product"}, {"name": "Order"}]`)
}
