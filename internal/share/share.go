// Package share divides something scarce, such as memory, so that no caller can take it all.
package share

import "sync"

// Pool lends amounts to holders. A holder may have no more than it leaves free: one that floods
// stops at a half, two at a third each, and there is always room for a modest one.
type Pool[Holder comparable] struct {
	mutex      sync.Mutex
	size, free int
	held       map[Holder]int
}

// NewPool returns a pool of which nothing is lent.
func NewPool[Holder comparable](size int) *Pool[Holder] {
	return &Pool[Holder]{size: size, free: size, held: map[Holder]int{}}
}

// Take lends an amount, or reports false. It never waits.
func (p *Pool[Holder]) Take(holder Holder, amount int) bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.held[holder]+amount > p.free-amount {
		return false
	}
	p.held[holder] += amount
	p.free -= amount
	return true
}

// Return gives back what was taken.
func (p *Pool[Holder]) Return(holder Holder, amount int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.free += amount
	if p.held[holder] -= amount; p.held[holder] == 0 {
		delete(p.held, holder)
	}
}

// Lent is how much all holders have.
func (p *Pool[Holder]) Lent() int {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.size - p.free
}
