package cf_test

import (
	"slices"
	"testing"

	"github.com/strata-compiler/strata/dialects/cf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
)

func TestWideSwitchesGiveEachCaseItsOwnOperands(t *testing.T) {
	var b ir.Builder
	var ops []cf.SwitchOp
	var want [][]cf.Case
	for _, period := range []int{3, 4} {
		cases := make([]cf.Case, 600)
		for i := range cases {
			cases[i] = cf.Case{Value: apint.New(32, int64(i)), Edge: cf.Edge{Block: new(ir.Block)}}
			for range i % period {
				cases[i].Operands = append(cases[i].Operands, ir.Placeholder(ir.F32))
			}
		}
		ops, want = append(ops, cf.NewSwitch(&b, ir.Placeholder(ir.I32), cf.Edge{Block: new(ir.Block)}, cases)), append(want, cases)
	}
	for i := range want[0] {
		for k, op := range ops {
			if !slices.Equal(op.SuccessorOperands(1+i), want[k][i].Operands) {
				t.Fatalf("case %d of switch %d has other operands", i, k)
			}
		}
	}
}
