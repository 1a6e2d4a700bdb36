// Package hub is Skep's use cases and their transactions. Who may do what is checked here, once, for every door.
//
// Each of these files also stands for those that begin with its name.
//
//   - The frame: hub, caller, authenticate, transaction (writes), snapshot (reads), portions (memory), worker and jobs.
//   - A message's way: ingest, intake, court, and salvage if that fails. Later come retry, replay and retention.
//   - Deliveries: pull and push, which share commits in errands and hand out in lease. sweeps makes many records due, feeds shows them, and pause stops them.
//   - The configuration: drafts and apply lead to publish, and that to adopt and redecide. preview tries a draft, and editions reads versions.
//   - Repairs: repairs, merges, split, apart, pin, undo and erase, after which scrub rewrites the file. check verifies it all.
//   - Reading: record, records, questions, aggregate, search, history, lineage, log and overview.
//   - Files are in imports and export, and likely duplicates in duplicates and scorer.
package hub
