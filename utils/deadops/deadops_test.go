package deadops_test

import (
	"testing"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite/toy"
	"github.com/strata-compiler/strata/utils/deadops"
)

const (
	input   = `%x = "in"() : () -> i32 `
	addend  = input + `%a = toy.add %x, %x : i32 `
	deadEnd = addend + `
		%b = toy.repeat %x() : (i32) -> i32 { toy.return %a : i32 }
		%c = toy.plus %b, %b : i32`
)

func TestEraseFollowsUsesInsideErasedOps(t *testing.T) {
	module := toy.Parse(t, deadEnd)
	if !deadops.Erase(module) || deadops.Erase(module) {
		t.Error("only the first call should report a change")
	}
	toy.Expect(t, module, input)
}

func TestEraseIfStopsAtOtherOps(t *testing.T) {
	module := toy.Parse(t, deadEnd)
	deadops.EraseIf(module, func(op *ir.Op) bool { return !ir.Is[toy.AddOp](op) })
	toy.Expect(t, module, addend)
}

func TestEraseDefsLeavesUnrelatedOps(t *testing.T) {
	module := toy.Parse(t, deadEnd+" %d = toy.const 1 : i32")
	deadops.EraseDefs(ir.Collect[toy.PlusOp](module)[0].Out())
	toy.Expect(t, module, input+"%d = toy.const 1 : i32")
}
