package intern

import (
	"sync"
	"sync/atomic"
)

// The table is open-addressed. A slot holds a value's number above its hash, and is set once. Adding a value writes
// to nothing else that cores share, since a lock or a counter would cost more than all the rest.
var (
	table   atomic.Pointer[[]uint64]
	growing sync.Mutex
)

const (
	free   = 0
	closed = 1 // Was free when the table began to grow.
	// A search that passes so many other hashes shows that the table is about half full.
	longestSearch = 64
)

func canonical[T any](hash uint32, equal func(*T) bool, create func() *T) *T {
	var created *T
	var entry uint64
	for slots := table.Load(); ; slots = grow(slots) {
		for i, others := hash, 0; slots != nil && others < longestSearch; i++ {
			slot := &(*slots)[i&uint32(len(*slots)-1)]
			found := atomic.LoadUint64(slot)
			if found == free {
				if created == nil {
					created = create()
					entry = uint64(keep(created))<<32 | uint64(hash)
				}
				if atomic.CompareAndSwapUint64(slot, free, entry) {
					return created
				}
				found = atomic.LoadUint64(slot)
			}
			if found == closed {
				break
			}
			if uint32(found) != hash {
				others++
			} else if p, ok := kept(uint32(found >> 32)).(*T); ok && equal(p) {
				return p
			}
		}
	}
}

// grow returns the table that follows old, which it builds unless another goroutine has.
func grow(old *[]uint64) *[]uint64 {
	growing.Lock()
	defer growing.Unlock()
	if current := table.Load(); current != old {
		return current
	}
	if old == nil {
		old = new([]uint64)
	}
	grown := make([]uint64, max(1024, 2*len(*old)))
	mask := uint64(len(grown) - 1)
	for i := range *old {
		slot := &(*old)[i]
		if atomic.LoadUint64(slot) == free && atomic.CompareAndSwapUint64(slot, free, closed) {
			continue
		}
		entry := atomic.LoadUint64(slot)
		place := entry & mask
		for grown[place] != free {
			place = (place + 1) & mask
		}
		grown[place] = entry
	}
	table.Store(&grown)
	return &grown
}

// The values are numbered by their places in pages, of which each core fills its own.
var (
	pages      atomic.Pointer[[]*page]
	addingPage sync.Mutex
	cursors    sync.Pool
)

const pageSize = 128

type page [pageSize]any

type cursor struct {
	_    [48]byte // Gives it a cache line of its own.
	page *page
	next uint32
}

func kept(number uint32) any { return (*pages.Load())[number/pageSize-1][number%pageSize] }

// keep returns a number for a value, which is never 0.
func keep(value any) uint32 {
	c, _ := cursors.Get().(*cursor)
	if c == nil || c.next%pageSize == 0 {
		c = addPage()
	}
	number := c.next
	c.page[number%pageSize], c.next = value, number+1
	cursors.Put(c)
	return number
}

func addPage() *cursor {
	addingPage.Lock()
	defer addingPage.Unlock()
	var all []*page
	if known := pages.Load(); known != nil {
		all = *known
	}
	all = append(all, new(page))
	pages.Store(&all)
	return &cursor{page: all[len(all)-1], next: uint32(len(all)) * pageSize}
}
