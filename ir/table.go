package ir

import (
	"math/bits"
	"slices"
	"unsafe"
)

// A Table maps pointers to values: the side table for ops, values and blocks. It is several times faster than a Go
// map, and offers no iteration, so its order cannot reach the output. The zero Table is empty.
type Table[K, V any] struct {
	slots []tableSlot[K, V]
	count int
	shift uint8
}

type tableSlot[K, V any] struct {
	value V // First, since an empty last field is padded.
	key   *K
}

// home hashes the address, which is stable: Go does not move what a heap object points to. Neighbours in memory get
// neighbouring slots, so a walk over the IR is a walk over the table, and seldom misses the cache.
func (t *Table[K, V]) home(key *K) int {
	const page = 4096
	address := uint64(uintptr(unsafe.Pointer(key)))
	start := address / page * 0x9E3779B97F4A7C15 >> (t.shift & 63)
	return int(start+address%page/max(uint64(unsafe.Sizeof(*key)), 16)) & (len(t.slots) - 1)
}

// A search steps far, to get clear of a run of neighbours. The two numbers are inverses modulo 2^32.
const probeStep, stepsPerSlot = 0x1E3779B1, 0x8E8B2F51

func (t *Table[K, V]) after(i int) int { return (i + probeStep) & (len(t.slots) - 1) }

func (t *Table[K, V]) steps(from, to int) int {
	return int(uint32(to-from)*stepsPerSlot) & (len(t.slots) - 1)
}

// Len returns the number of keys.
func (t *Table[K, V]) Len() int { return t.count }

// Find returns the key's value, or nil. The pointer is valid until the table next gains or loses a key.
func (t *Table[K, V]) Find(key *K) *V {
	if t.count == 0 {
		return nil
	}
	for i := t.home(key); ; i = t.after(i) {
		switch slot := &t.slots[i]; slot.key {
		case nil:
			return nil
		case key:
			return &slot.value
		}
	}
}

// Has reports whether the key is present.
func (t *Table[K, V]) Has(key *K) bool { return t.Find(key) != nil }

// Get returns the key's value, or the zero value.
func (t *Table[K, V]) Get(key *K) (value V) {
	if found := t.Find(key); found != nil {
		value = *found
	}
	return value
}

// Set stores the key's value.
func (t *Table[K, V]) Set(key *K, value V) { *t.Slot(key) = value }

// Slot is Find, but adds a missing key with the zero value.
func (t *Table[K, V]) Slot(key *K) *V {
	if 2*t.count >= len(t.slots) {
		t.grow()
	}
	for i := t.home(key); ; i = t.after(i) {
		switch slot := &t.slots[i]; slot.key {
		case nil:
			slot.key = key
			t.count++
			return &slot.value
		case key:
			return &slot.value
		}
	}
}

// Delete removes the key, if it is present.
func (t *Table[K, V]) Delete(key *K) {
	if t.count == 0 {
		return
	}
	hole := t.home(key)
	for ; t.slots[hole].key != key; hole = t.after(hole) {
		if t.slots[hole].key == nil {
			return
		}
	}
	// Pull later keys of the run into the hole, so that no search stops short of them.
	for i := t.after(hole); t.slots[i].key != nil; i = t.after(i) {
		if t.steps(t.home(t.slots[i].key), i) >= t.steps(hole, i) {
			t.slots[hole], hole = t.slots[i], i
		}
	}
	t.slots[hole] = tableSlot[K, V]{}
	t.count--
}

// Clear removes every key, in time proportional to their number.
func (t *Table[K, V]) Clear() {
	switch {
	case len(t.slots) > 1024 && len(t.slots) > 16*t.count:
		t.slots = nil
	case t.count > 0:
		clear(t.slots)
	}
	t.count = 0
}

// Reserve makes room for so many keys in all.
func (t *Table[K, V]) Reserve(keys int) {
	if 2*keys > len(t.slots) {
		t.resize(max(16, 1<<bits.Len(uint(2*keys-1))))
	}
}

func (t *Table[K, V]) grow() {
	if len(t.slots) < 1<<14 {
		t.resize(max(16, 4*len(t.slots)))
	} else {
		t.resize(2 * len(t.slots))
	}
}

func (t *Table[K, V]) resize(size int) {
	old := t.slots
	t.slots, t.count, t.shift = make([]tableSlot[K, V], size), 0, uint8(64-bits.TrailingZeros(uint(size)))
	for _, slot := range old {
		if slot.key != nil {
			*t.Slot(slot.key) = slot.value
		}
	}
}

// Push is append for a list that may grow with the input. It doubles the room, where append would add a quarter and
// leave four times the list's size as garbage.
func Push[T any](list []T, item T) []T {
	if len(list) == cap(list) {
		list = slices.Grow(list, len(list)+1)
	}
	return append(list, item)
}
