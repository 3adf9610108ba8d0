package asm

import (
	"math/bits"
	"math/rand/v2"
)

// A textTable maps short strings to values. The parser and the printer look up a name or a type for nearly every token,
// and this takes half the time of a Go map. The zero textTable is empty.
type textTable[V any] struct {
	entries chunks[textEntry[V]] // In the order of their addition, so that recent names are close together.
	slots   []textSlot
	seed    uint64 // Random, so that no input can be written to collide.
}

type textEntry[V any] struct {
	key   string
	value V
}

type textSlot struct {
	hash  uint32
	entry int32 // One more than an index into entries, or 0 if the slot is free.
}

// Most names differ from the one before only in their last digit. hashText gives them neighbouring slots, which in a
// large table spares most cache misses; and a search steps over such a run, rather than through it.
const probeStep = 17

func hashText[T string | []byte](seed uint64, text T) uint32 {
	mix := func(hash, word uint64) uint64 {
		high, low := bits.Mul64(hash^word, 0x9E3779B97F4A7C15)
		return high ^ low
	}
	if len(text) == 0 {
		return 0
	}
	text, last := text[:len(text)-1], text[len(text)-1]
	hash := seed + uint64(len(text))
	for ; len(text) >= 8; text = text[8:] {
		hash = mix(hash, uint64(text[0])|uint64(text[1])<<8|uint64(text[2])<<16|uint64(text[3])<<24|
			uint64(text[4])<<32|uint64(text[5])<<40|uint64(text[6])<<48|uint64(text[7])<<56)
	}
	var tail uint64
	for i := range len(text) {
		tail = tail<<8 | uint64(text[i])
	}
	return uint32(mix(hash, tail)) + uint32(last)
}

// search returns the key's slot, or the free one where it belongs.
func search[V any, T string | []byte](t *textTable[V], key T) (slot *textSlot, hash uint32) {
	hash = hashText(t.seed, key)
	for i := hash; ; i += probeStep {
		slot = &t.slots[i&uint32(len(t.slots)-1)]
		if slot.entry == 0 || slot.hash == hash && t.entries.at(slot.entry-1).key == string(key) {
			return slot, hash
		}
	}
}

// find returns a key's value, or nil. It changes nothing.
func (t *textTable[V]) find(key string) *V {
	if len(t.slots) > 0 {
		if slot, _ := search(t, key); slot.entry != 0 {
			return &t.entries.at(slot.entry - 1).value
		}
	}
	return nil
}

// indexOf returns the index of a key's entry, which it adds with the zero value if the key is new.
func indexOf[V any, T string | []byte](t *textTable[V], key T) int32 {
	if 2*int(t.entries.len) >= len(t.slots) {
		t.resize(max(16, 2*len(t.slots)))
	}
	slot, hash := search(t, key)
	if slot.entry == 0 {
		t.entries.add(textEntry[V]{key: string(key)})
		*slot = textSlot{hash, t.entries.len}
	}
	return slot.entry - 1
}

// slotOf returns the value in the entry that indexOf gives. The pointer is valid until the table next gains a key.
func slotOf[V any, T string | []byte](t *textTable[V], key T) *V {
	return &t.entries.at(indexOf(t, key)).value
}

// reserve makes room for so many more keys.
func (t *textTable[V]) reserve(keys int) {
	if size := 1 << bits.Len(2*uint(int(t.entries.len)+keys)); size > len(t.slots) {
		t.resize(size)
	}
}

func (t *textTable[V]) resize(size int) {
	old := t.slots
	if t.slots = make([]textSlot, size); old == nil {
		t.seed = rand.Uint64()
	}
	for _, slot := range old {
		for i := slot.hash; slot.entry != 0; i += probeStep {
			if free := &t.slots[i&uint32(len(t.slots)-1)]; free.entry == 0 {
				*free = slot
				break
			}
		}
	}
}
