// Package spirv writes a spirv.module in SPIR-V's binary form, and reads one back.
//
// An op that mirrors an instruction is encoded and decoded by a [plan], which follows from its declaration and from the
// instruction's layout. Types, constants, symbols and control flow have code of their own.
package spirv

import (
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
)

const (
	magic       = 0x07230203
	headerWords = 5
	// maxInstructionWords is what the high half of an instruction's first word can count.
	maxInstructionWords = 0xFFFF
)

// The names under which a module imports the extended instruction sets.
var setNames = [...]string{spirv.GL: "GLSL.std.450", spirv.CL: "OpenCL.std"}

// A failure unwinds to Serialize or Deserialize.
type failure struct{ error }

func catch(err *error) {
	switch r := recover().(type) {
	case nil:
	case failure:
		*err = r.error
	default:
		panic(r)
	}
}

func i32(n uint32) ir.Attr { return ir.Integer(ir.I32, int64(n)) }

// appendString packs text into words, with at least one zero byte after it.
func appendString(words []uint32, text string) []uint32 {
	for i := 0; i <= len(text); i += 4 {
		var word uint32
		for j := i; j < min(i+4, len(text)); j++ {
			word |= uint32(text[j]) << (8 * (j - i))
		}
		words = append(words, word)
	}
	return words
}
