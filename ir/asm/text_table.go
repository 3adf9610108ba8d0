package asm

import (
	"math/bits"
	"math/rand/v2"
)

// A textTable maps short strings to values. The parser and the printer look up a name or a type for nearly every token,
// and this takes half the time of a Go map. The zero textTable is empty.
type textTable[V any] struct {
	slots []textSlot[V]
	count int
	seed  uint64 // Random, so that no input can be written to collide.
}

type textSlot[V any] struct {
	hash  uint64 // Never 0, unless the slot is free.
	key   string
	value V
}

func hashText[T string | []byte](seed uint64, text T) uint64 {
	mix := func(hash, word uint64) uint64 {
		high, low := bits.Mul64(hash^word, 0x9E3779B97F4A7C15)
		return high ^ low
	}
	hash := seed + uint64(len(text))
	for ; len(text) >= 8; text = text[8:] {
		hash = mix(hash, uint64(text[0])|uint64(text[1])<<8|uint64(text[2])<<16|uint64(text[3])<<24|
			uint64(text[4])<<32|uint64(text[5])<<40|uint64(text[6])<<48|uint64(text[7])<<56)
	}
	var tail uint64
	for i := range len(text) {
		tail = tail<<8 | uint64(text[i])
	}
	return mix(hash, tail) | 1<<63
}

// slotOf returns a key's value, which it adds as zero if the key is new. The pointer is valid until the next call.
func slotOf[V any, T string | []byte](t *textTable[V], key T) *V {
	if 2*t.count >= len(t.slots) {
		t.grow()
	}
	hash := hashText(t.seed, key)
	for i := hash; ; i++ {
		slot := &t.slots[i&uint64(len(t.slots)-1)]
		if slot.hash == 0 {
			slot.hash, slot.key = hash, string(key)
			t.count++
			return &slot.value
		}
		if slot.hash == hash && slot.key == string(key) {
			return &slot.value
		}
	}
}

func (t *textTable[V]) grow() {
	old := t.slots
	if t.slots = make([]textSlot[V], max(32, 2*len(old))); old == nil {
		t.seed = rand.Uint64()
	}
	for _, slot := range old {
		for i := slot.hash; slot.hash != 0; i++ {
			if free := &t.slots[i&uint64(len(t.slots)-1)]; free.hash == 0 {
				*free = slot
				break
			}
		}
	}
}
