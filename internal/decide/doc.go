// Package decide is the rules as plain functions: parse a message, match its objects,
// judge its fields. It has no clock and stores nothing. It works on a World, which collects
// the changes of many messages for its caller to store in one transaction.
//
// A message passes through these files, in this order. Each also stands for those that begin with its name.
//
//   - parse, object: its JSON becomes a tree of objects.
//   - match, resolve, not_found, keys: each object gets its record, or a problem.
//   - await, queue: it may wait for its sender's acknowledgements.
//   - apply, presence, parts: the object's IDs, deletion and fields are put to the record.
//   - echo, resent, reorder, tone: each value is told to be an edit or a repeat.
//   - judge, copies, overtaken: the field's authority gives the verdict.
//   - step, settle, changes: keys, parts and versions follow, or all is taken back.
//
// An acknowledgement goes through acknowledge and twin. The repairs are merge, unmerge, split, apart, pin, undo and erase.
// They rewrite a record's statements (journal) and judge it again (restate, rejudge).
// A publication uses retype and rekey, and an import rehearsal, series and fingerprints.
package decide
