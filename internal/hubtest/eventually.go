package hubtest

import "time"

// Eventually waits for background work on a real clock. It ends the test if that takes half a minute.
func (c *Client) Eventually(isSo func() bool) {
	c.t.Helper()
	for giveUp := time.Now().Add(30 * time.Second); !isSo(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(giveUp) {
			c.t.Fatal("it did not come about")
		}
	}
}
