package properties

import (
	"slices"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// shrink returns the smallest program that it can reach by leaving ops and results out, for which fails still holds.
func shrink(t *testing.T, text string, fails func(text string) bool) string {
	for shrunk := true; shrunk; {
		shrunk = false
		for i := len(opsOf(parse(t, text))) - 1; i > 0; i-- {
			for choice := 0; ; choice++ {
				module := parse(t, text)
				before := sizeOf(module)
				if ops := opsOf(module); i >= len(ops) || !leaveOut(ops[i], choice) {
					break
				}
				var smaller strings.Builder
				if sizeOf(module) < before && ir.Verify(module) == nil && asm.Print(&smaller, module, asm.PrintOptions{}) == nil && fails(smaller.String()) {
					text, shrunk = smaller.String(), true
					break
				}
			}
		}
	}
	return text
}

func sizeOf(module *ir.Op) (size int) {
	ir.Walk(module, func(op *ir.Op) { size += 1 + len(op.Operands()) })
	return size
}

func opsOf(module *ir.Op) (ops []*ir.Op) {
	ir.Walk(module, func(op *ir.Op) { ops = append(ops, op) })
	return ops
}

// leaveOut tries one way to drop an op or a returned value, and returns false when there are no more ways.
func leaveOut(op *ir.Op, choice int) bool {
	operands := op.Operands()
	switch {
	case op.Kind() == &funcs.ReturnKind && choice < len(operands):
		function, _ := ir.As[funcs.FuncOp](op.Parent())
		op.SetOperandGroup(0, slices.Delete(slices.Clone(operands), choice, choice+1)...)
		function.SetFunctionType(ir.Function(function.Signature().Inputs(), ir.TypesOf(op.Operands())))
	case op.Parent() == nil || op.Has(ir.Terminator) || choice > len(operands):
		return false
	case choice == 0 && !op.IsUsed():
		op.Erase()
	case choice > 0 && len(op.Results()) > 0 && !slices.ContainsFunc(op.Results(), func(v *ir.Value) bool { return v.Type() != operands[choice-1].Type() }):
		for _, result := range op.Results() {
			result.ReplaceAllUsesWith(operands[choice-1])
		}
		op.Erase()
	}
	return true
}
