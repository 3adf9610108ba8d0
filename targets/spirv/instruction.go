package spirv

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"unsafe"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
)

// An instruction is a cursor over the operands of one instruction.
type instruction struct {
	opcode spirv.Opcode
	offset int // In words, from the start of the binary.
	rest   []uint32
}

// An Error is a fault in a binary.
type Error struct {
	Offset  int // In words.
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("word %d: %s", e.Offset, e.Message) }

func failAt(offset int, format string, args ...any) {
	panic(failure{&Error{offset, ir.Sprintf(format, args...)}})
}

func (in *instruction) failf(format string, args ...any) {
	name := "opcode " + strconv.Itoa(int(in.opcode))
	if known := spirv.Core.Instruction(in.opcode); known != nil {
		name = "Op" + known.Name
	}
	failAt(in.offset, "%s %s", name, ir.Sprintf(format, args...))
}

// readAt makes in the instruction that starts at an offset, and returns the offset of the next.
func (in *instruction) readAt(words []uint32, offset int) (next int) {
	size := int(words[offset] >> 16)
	in.opcode, in.offset = spirv.Opcode(words[offset]), offset
	if size == 0 {
		in.failf("has a word count of 0")
	}
	if size > len(words)-offset {
		in.failf("has %d words, but the binary ends after %d", size, len(words)-offset)
	}
	in.rest = words[offset+1 : offset+size]
	return offset + size
}

func (in *instruction) more() bool { return len(in.rest) > 0 }

func (in *instruction) word() uint32 {
	if len(in.rest) == 0 {
		in.failf("has too few operands")
	}
	word := in.rest[0]
	in.rest = in.rest[1:]
	return word
}

func (in *instruction) end() {
	if in.more() {
		in.failf("has more operands than the spirv dialect can hold")
	}
}

func (in *instruction) text() string {
	var text []byte
	for {
		word := in.word()
		for range 4 {
			if byte(word) == 0 {
				return string(text)
			}
			text, word = append(text, byte(word)), word>>8
		}
	}
}

// number reads a literal of a scalar type.
func (in *instruction) number(t ir.Type) apint.Int {
	if !ir.IsNumber(t) || t == ir.I1 {
		in.failf("needs a number, but has the type %v", t)
	}
	value := uint64(in.word())
	if ir.BitWidth(t) == 64 {
		value |= uint64(in.word()) << 32
	}
	return apint.FromUint(64, value).ZResize(ir.BitWidth(t))
}

// checked returns a word that must be a value of an enum.
func (in *instruction) checked(enum *ir.EnumDef, word uint32) uint64 {
	if !enum.Allows(uint64(word)) {
		in.failf("has %d, which is no value of #%s", word, enum.Name)
	}
	return uint64(word)
}

func enumWord[T ~uint64](in *instruction, enum *ir.Enum[T]) T {
	return T(in.checked(enum.Def(), in.word()))
}

// wordsOf returns the words of a binary in either byte order, and checks its header. They may share its memory.
func wordsOf(data string) []uint32 {
	start := unsafe.Pointer(unsafe.StringData(data))
	if uintptr(start)%4 != 0 {
		aligned := make([]uint32, len(data)/4+1)
		start = unsafe.Pointer(&aligned[0])
		copy(unsafe.Slice((*byte)(start), len(data)), data)
	}
	words := unsafe.Slice((*uint32)(start), len(data)/4)
	if len(words) > 0 && words[0] == bits.ReverseBytes32(magic) {
		words = slices.Clone(words)
		for i, word := range words {
			words[i] = bits.ReverseBytes32(word)
		}
	}
	switch {
	case len(words) > 0 && words[0] != magic:
		failAt(0, "this is no SPIR-V binary: it does not begin with the magic number")
	case len(data)%4 != 0:
		failAt(len(words), "the binary ends in the middle of a word")
	case len(words) < headerWords:
		failAt(len(words), "the binary ends inside its header")
	case words[1]&^0xFF00 != 1<<16 || spirv.Version(byte(words[1]>>8)) > spirv.Version16:
		failAt(1, "version %#x is none of 1.0 to 1.6", words[1])
	}
	return words
}
