// Package expanddescriptorreduce turns tt.descriptor_reduce into a load, arithmetic and a store, where that needs no
// atomics.
package expanddescriptorreduce

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/descriptors"
	"github.com/strata-compiler/strata/utils/ranges"
)

// Options are those of Pass.
type Options struct {
	Grid []int64 `opt:"grid" help:"programs along each axis"`
}

// Pass is --expand-descriptor-reduce.
var Pass = pass.Def[Options]{
	Name:     "expand-descriptor-reduce",
	Doc:      "Turns each tt.descriptor_reduce into a load and a store, and refuses one whose elements two programs may share.",
	Scope:    pass.Local,
	Defaults: Options{Grid: []int64{32}},
	Run:      run,
}

func run(ctx *pass.Context, root *ir.Op, opts Options) error {
	reduces := ir.Collect[tt.DescriptorReduceOp](root)
	ctx.SetChanged(len(reduces) > 0)
	if len(reduces) == 0 {
		return nil
	}
	analysis := ranges.Analysis{Grid: opts.Grid}
	for _, op := range reduces {
		if err := checkPrivate(&analysis, op, reduces); err != nil {
			return err
		}
	}
	var rw rewrite.Rewriter
	for _, op := range reduces {
		rw.At(op.Op)
		Expand(&rw, op)
	}
	return nil
}

// Expand replaces a reduce whose elements no other program touches.
func Expand(rw *rewrite.Rewriter, op tt.DescriptorReduceOp) {
	old := tt.NewDescriptorLoad(rw, op.Src().Type(), op.Desc(), op.Indices()).Out()
	tt.NewDescriptorStore(rw, op.Desc(), combine(rw, op, old, op.Src()).Operation().Out(), op.Indices())
	rw.Erase(op)
}

func combine(rw *rewrite.Rewriter, op tt.DescriptorReduceOp, old, v *ir.Value) ir.View {
	elem := op.DescType().Elem()
	byType := func(float, unsigned, signed *ir.OpKind) ir.View {
		kind := signed
		if ir.IsFloat(elem) {
			kind = float
		} else if ir.IsUnsignedInt(elem) {
			kind = unsigned
		}
		return ir.Begin(rw, kind).Group(old).Group(v).FinishInferred()
	}
	compare := func(x, y *ir.Value, predicate arith.CmpIPredicate) *ir.Value {
		return arith.NewCmpI(rw, x, y, predicate).Out()
	}
	constant := func(n int64) *ir.Value { return arith.ConstInt(rw, v.Type(), n) }
	switch op.KindProp() {
	case tt.ReductionAdd:
		return byType(&arith.AddFKind, &arith.AddIKind, &arith.AddIKind)
	case tt.ReductionMin:
		return byType(&arith.MinNumFKind, &arith.MinUIKind, &arith.MinSIKind)
	case tt.ReductionMax:
		return byType(&arith.MaxNumFKind, &arith.MaxUIKind, &arith.MaxSIKind)
	case tt.ReductionAnd:
		return arith.NewAndI(rw, old, v)
	case tt.ReductionOr:
		return arith.NewOrI(rw, old, v)
	case tt.ReductionXor:
		return arith.NewXOrI(rw, old, v)
	case tt.ReductionInc:
		return arith.NewSelect(rw, compare(old, v, arith.CmpIPredicateUge), constant(0), arith.NewAddI(rw, old, constant(1)).Out())
	default:
		// Unsigned, 0 - 1 is larger than any v.
		return arith.NewMinUI(rw, arith.NewSubI(rw, old, constant(1)).Out(), v)
	}
}

func checkPrivate(analysis *ranges.Analysis, op tt.DescriptorReduceOp, all []tt.DescriptorReduceOp) error {
	desc, err := descriptors.Source(op)
	if err != nil {
		return err
	}
	if op.KindProp() > tt.ReductionMax && !ir.IsInt(op.DescType().Elem()) {
		return op.Errorf("of kind '%v' needs integer elements", op.KindProp())
	}
	for axis, programs := range analysis.Grid {
		if programs > 1 && !(isOnlyReduceOfItsArray(op, desc, all) && separatesPrograms(analysis, op, desc, axis)) {
			return op.Errorf("needs atomics, which KTIR lacks: programs along grid axis %d may update the same elements. "+
				"Give each program its own block, or combine the values with an inter-tile reduce", axis)
		}
	}
	return nil
}
