package spirv

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
)

// A plan pairs each operand of an instruction with a part of the op that mirrors it.
type plan struct {
	*spirv.Instruction
	kind  *ir.OpKind
	def   *ir.OpDef
	steps []step
}

type step struct {
	letter byte // Of the instruction's layout.
	index  int  // Of the group of operands, or of the property.
	// A group has the type of this field, as far as the declaration goes; the binary form lets their signs differ.
	sameAs ir.Field
}

// resultClass is the letter for a literal that no property holds: the storage class of the result.
const resultClass = 'r'

// planOf returns how to encode a kind of op. Its Instruction is nil if it mirrors none.
func planOf(kind *ir.OpKind) *plan { return ir.Memo(kind, compilePlan) }

func compilePlan(kind *ir.OpKind) *plan {
	p := &plan{Instruction: spirv.InstructionOf(kind), kind: kind, def: kind.Def()}
	if p.Instruction == nil {
		return p
	}
	group, prop := 0, 0
	for _, letter := range []byte(p.Layout) {
		switch {
		case letter == 'i' && group < len(p.def.Operands):
			p.steps = append(p.steps, step{letter, group, sameAs(p.def, ir.Field(group))})
			group++
		case letter == 'i':
		case prop == len(p.def.Props):
			p.steps = append(p.steps, step{letter: resultClass})
		default:
			p.steps = append(p.steps, step{letter: letter, index: prop})
			if prop++; letter == 'm' {
				prop++
			}
		}
	}
	return p
}

// sameAs returns the result whose type an operand must have, or else the first such operand.
func sameAs(def *ir.OpDef, operand ir.Field) ir.Field {
	for _, trait := range def.Traits {
		if names, ok := trait.(ir.SameType); ok && slices.Contains(names, def.Operands[operand].Name) {
			if last := def.Field(names[len(names)-1]); int(last) == len(def.Operands) {
				return last
			}
			return def.Field(names[0])
		}
	}
	return ir.NoField
}

// The memory accesses that are followed by a scope, which the dialect does not keep.
const scopedAccesses = spirv.MemoryAccessMakePointerAvailable | spirv.MemoryAccessMakePointerVisible

// The memory accesses whose operands the dialect cannot express.
const aliasingAccesses = spirv.MemoryAccessAliasScopeINTELMask | spirv.MemoryAccessNoAliasINTELMask

// The loop controls that take no operand.
const plainLoopControls = spirv.LoopControlUnroll | spirv.LoopControlDontUnroll | spirv.LoopControlDependencyInfinite
