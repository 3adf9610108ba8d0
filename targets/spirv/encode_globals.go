package spirv

import (
	"math/bits"
	"slices"

	"github.com/strata-compiler/strata/dialects/spirv"
)

// A globalIndex finds a type or a constant by its words. A large array has millions, so it only points into the section.
type globalIndex struct {
	slots []globalSlot // The high bits of a hash choose the slot, so that growing moves them in order.
	count int
}

type globalSlot struct {
	hash  uint32
	place uint32 // One more than the offset of the instruction; 0 in an empty slot.
}

// find returns the first slot of a hash that is empty, or whose instruction matches.
func (x *globalIndex) find(hash uint32, matches func(offset int) bool) *globalSlot {
	for i := int(uint64(hash) * uint64(len(x.slots)) >> 32); ; i = (i + 1) & (len(x.slots) - 1) {
		if slot := &x.slots[i]; slot.place == 0 || slot.hash == hash && matches(int(slot.place-1)) {
			return slot
		}
	}
}

// makeRoom keeps a quarter of the slots empty after one more is filled.
func (x *globalIndex) makeRoom() {
	if 4*x.count < 3*len(x.slots) {
		return
	}
	old := x.slots
	x.slots = make([]globalSlot, max(64, 2*len(old)))
	for _, slot := range old {
		if slot.place != 0 {
			*x.find(slot.hash, func(int) bool { return false }) = slot
		}
	}
}

func hashOf(first, typeID uint32, operands []uint32) uint32 {
	const odd = 0x9E3779B97F4A7C15
	hash := (uint64(first)<<32 | uint64(typeID)) * odd
	for _, word := range operands {
		hash = (bits.RotateLeft64(hash, 32) ^ uint64(word)) * odd
	}
	return uint32(hash >> 32)
}

// global emits a type or a constant, unless an equal one exists. typeID is 0 for a type.
func (e *encoder) global(opcode spirv.Opcode, typeID uint32, operands ...uint32) uint32 {
	before := 2 // The words before the operands, of which the id is the last.
	if typeID != 0 {
		before++
	}
	size := before + len(operands)
	first := e.firstWord(opcode, size-1)
	hash := hashOf(first, typeID, operands)
	e.unique.makeRoom()
	slot := e.unique.find(hash, func(offset int) bool {
		words := e.globals[offset:]
		return words[0] == first && (typeID == 0 || words[1] == typeID) && slices.Equal(words[before:size], operands)
	})
	if slot.place != 0 {
		return e.globals[int(slot.place-1)+before-1]
	}
	*slot = globalSlot{hash, uint32(len(e.globals) + 1)}
	e.unique.count++
	return e.distinct(opcode, typeID, operands...)
}

// distinct is global for something that decorations may tell apart from its equals.
func (e *encoder) distinct(opcode spirv.Opcode, typeID uint32, operands ...uint32) uint32 {
	id := e.newID()
	words := make([]uint32, 0, 8)
	if typeID != 0 {
		words = append(words, typeID)
	}
	e.emit(&e.globals, opcode, append(append(words, id), operands...)...)
	return id
}
