// Package nvvmtollvm lowers the nvvm ops for which LLVM has no intrinsic to inline PTX.
package nvvmtollvm

import (
	"slices"
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/nvvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
)

// Pass is convert-nvvm-to-llvm.
var Pass = pass.Def[pass.NoOptions]{
	Name:  "convert-nvvm-to-llvm",
	Doc:   "Lowers the nvvm ops that have no intrinsic to inline PTX.",
	Scope: pass.Local,
	Conversion: func(pass.NoOptions) *convert.Conversion {
		return convert.New(convert.Config{Patterns: Patterns(), Target: convert.Target{Legal: []ir.Dialect{llvm.Dialect{}}}})
	},
}

// Patterns lower the ops for which [nvvm.NeedsInlinePTX] holds.
func Patterns() []convert.Pattern {
	return []convert.Pattern{
		convert.On(lowerInlinePTX), convert.On(lowerWgmma),
		instruction(barrierArrive), instruction(mbarrierInit), instruction(arriveExpecting), instruction(waitForParity),
		instruction(prefetchMap), instruction(tensorLoad), instruction(tensorStore),
	}
}

// instruction lowers an op that only reads its operands, which its text names $0, $1 and so on.
func instruction[T ir.View](text func(op T) string) convert.Pattern {
	return convert.On(func(rw *convert.Rewriter, view T) bool {
		op := view.Operation()
		if !nvvm.NeedsInlinePTX(op) {
			return false
		}
		a := assembly{text: text(view), inputs: rw.ConvertedAll(op.Operands()...), guarded: nvvm.OperandNamed(op, "predicate") != nil}
		a.build(rw)
		rw.Erase(op)
		return true
	})
}

// An assembly is PTX text and its registers, which it numbers from 0: the outputs, and then the inputs.
type assembly struct {
	text    string
	outputs []ir.Type
	inputs  []*ir.Value
	// guarded makes the last input a predicate for the text.
	guarded bool
	// initial holds the values with which the first outputs start. LLVM wants them among the inputs: after the others,
	// unless initialFirst is set.
	initial      []*ir.Value
	initialFirst bool
}

// build returns the only output, or a struct of them, or nil.
func (a assembly) build(site ir.Site) *ir.Value {
	var written, read, tied []string
	for _, t := range a.outputs {
		written = append(written, "="+constraintOf(t))
	}
	for _, input := range a.inputs {
		if _, constant := ir.DefinedBy[llvm.ConstantOp](input); constant && ir.IsInt(input.Type()) && input.Type() != ir.Type(ir.I1) {
			read = append(read, "n")
		} else {
			read = append(read, constraintOf(input.Type()))
		}
	}
	for i := range a.initial {
		tied = append(tied, strconv.Itoa(i))
	}
	constraints, operands := slices.Concat(written, read, tied), slices.Concat(a.inputs, a.initial)
	if a.initialFirst {
		constraints, operands = slices.Concat(written, tied, read), slices.Concat(a.initial, a.inputs)
	}
	if a.guarded {
		a.text = "@" + register(len(a.outputs)+len(a.inputs)-1) + " " + a.text
	}
	var result ir.Type
	if len(a.outputs) == 1 {
		result = a.outputs[0]
	} else if len(a.outputs) > 1 {
		result = llvm.Struct(a.outputs...)
	}
	op := llvm.NewInlineAsm(site, result, operands, a.text, strings.Join(constraints, ","))
	return op.SetHasSideEffects(true).SetAsmDialect(llvm.AsmDialectATT).Res()
}

// constraintOf returns the letter of the registers that hold a type, or "" if none does.
func constraintOf(t ir.Type) string {
	if pointer, ok := t.(*llvm.PointerType); ok {
		if nvvm.Space(pointer.AddressSpace()) == nvvm.SpaceShared {
			return "r"
		}
		return "l"
	}
	if !llvm.IsCompatible(t) || llvm.IsScalable(t) {
		return ""
	}
	switch bits, isFloat := llvm.BitSize(t), llvm.IsFloat(ir.ElemOf(t)); {
	case t == ir.Type(ir.I1):
		return "b"
	case bits == 16:
		return "h"
	case bits == 32 && isFloat:
		return "f"
	case bits == 32:
		return "r"
	case bits == 64 && isFloat:
		return "d"
	case bits == 64:
		return "l"
	}
	return ""
}

func checkRegisters(op *ir.Op, types []ir.Type) error {
	for _, t := range types {
		if constraintOf(t) == "" {
			return op.Errorf("has a value of type %v, which fits no register: use i1, a pointer, or 16, 32 or 64 bits", t)
		}
	}
	return nil
}

func register(i int) string { return "$" + strconv.Itoa(i) }

// registers lists so many, from the first.
func registers(first, count int, separator string) string {
	names := make([]string, count)
	for i := range names {
		names[i] = register(first + i)
	}
	return strings.Join(names, separator)
}
