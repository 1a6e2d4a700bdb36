// Package decide is the rules as plain functions: parse a message, match its objects,
// judge its fields. It has no clock and stores nothing. It works on a World, which collects
// the changes of many messages for its caller to store in one transaction.
//
// A message passes through these files, in this order. Each also stands for those that begin with its name.
//
//   - parse, object: its JSON becomes a tree of objects.
//   - match, resolve, not_found, keys: each object gets its record, or a problem.
//   - apply, presence, parts: the object's IDs, deletion and fields are put to the record.
//   - echo, resent, reorder, tone: each value is told to be an edit or a repeat.
//   - judge, copies, overtaken: the field's authority gives the verdict.
//   - sight, regain: what the sender may be told, and what it is owed after bringing its copy back.
//   - await, queue: it may yet have to wait for its sender's acknowledgements.
//   - step, settle, changes: keys, parts and versions follow, or all is taken back.
//
// An acknowledgement goes through acknowledge and twin. The repairs are merge, unmerge, split, apart, pin, undo and erase.
// They find their record (repairable), rewrite its statements (journal) and judge it again (restate, rejudge).
// keys_marks tells them by which key value something was found, and standing explains the claims that are stored.
// A publication uses retype and rekey, and an import the files named imports.
// All read through world, index and feeds, which preload fills, and word their refusals in problems.
//
// Three words are not the manual's. A statement is what one object said about its record, a saying is its value for
// one field, and a tone is what was known of that value when it came: whether it was an edit, an echo or a file's row.
package decide
