// Package deliver works out what each subscriber is due, hands it out and settles it.
// Like package decide it has no clock and stores nothing: it works on a World.
//
// A delivery passes through these files:
//
//   - plan: the subscriptions of one configuration. desk: what follows them on one World.
//   - post: a change marks the feeds that it bears on. sweep does so in steps where those are many.
//   - review, compare, order, loop: a feed is due if its view differs, unless it must wait.
//   - handout, notice, id: it gets its content, its lease and its ID.
//   - settle, fail: the subscriber's answer ends it, or it backs off.
//
// repair and erase follow the repairs, admin retries and releases, and check verifies feeds.
package deliver
