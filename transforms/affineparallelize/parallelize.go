// Package affineparallelize is the affine-parallelize pass.
package affineparallelize

import (
	"math"
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/dependence"
)

// Options limit the loops that become parallel.
type Options struct {
	MaxNested  int64 `opt:"max-nested" help:"the most parallel loops to have around one another"`
	Reductions bool  `opt:"parallel-reductions" help:"also convert reductions, whose terms may then be combined in any order"`
}

// Pass is --affine-parallelize.
var Pass = pass.Def[Options]{
	Name:     "affine-parallelize",
	Doc:      "Turns each affine.for whose iterations are independent into an affine.parallel.",
	On:       pass.OpNamed("func.func"),
	Scope:    pass.Local,
	Defaults: Options{MaxNested: math.MaxUint32},
	Run:      run,
}

// reductionKind returns how a loop's carried value i is reduced, if one op combines it with a term and only the next
// iteration sees the outcome.
func reductionKind(loop affine.ForOp, i int) (arith.AtomicRMWKind, bool) {
	carried, next := loop.RegionIterArgs()[i], loop.YieldedValues()[i]
	if carried.HasOneUse() && next.HasOneUse() && carried.OnlyUser() == next.DefiningOp() {
		for _, c := range arith.AtomicRMWKinds.Cases {
			if kind := arith.AtomicRMWKind(c.Value); kind.Combiner() == next.DefiningOp().Kind() {
				return kind, memref.KindAccepts(kind, next.Type())
			}
		}
	}
	return 0, false
}

func reductionKinds(loop affine.ForOp) ([]arith.AtomicRMWKind, bool) {
	kinds := make([]arith.AtomicRMWKind, len(loop.Results()))
	for i := range kinds {
		var ok bool
		if kinds[i], ok = reductionKind(loop, i); !ok {
			return nil, false
		}
	}
	return kinds, true
}

// convert replaces a loop with a parallel one. Each reduction's initial value joins in afterwards.
func convert(rw *rewrite.Rewriter, loop affine.ForOp, kinds []arith.AtomicRMWKind) {
	rw.At(loop.Op)
	parallel := affine.CreateParallel(rw, ir.TypesOf(loop.Results()), kinds,
		[]affine.Application{loop.LowerBound()}, []affine.Application{loop.UpperBound()}, []int64{loop.Step()})
	yield, results := loop.Body().Last(), slices.Clone(loop.YieldedValues())
	for i, result := range results {
		combiner := result.DefiningOp()
		term := combiner.Operand(1 - slices.Index(combiner.Operands(), loop.RegionIterArgs()[i]))
		yield.SetOperand(i, term)
		combiner.SetOperands([]*ir.Value{loop.Inits()[i], parallel.Result(i)})
		if i := combiner.Def().PropIndex("overflowFlags"); i >= 0 {
			combiner.SetProp(i, nil) // The terms alone may wrap where the running total did not.
		}
		rw.Move(combiner, ir.After(parallel.Op))
	}
	loop.InductionVar().ReplaceAllUsesWith(parallel.InductionVars()[0])
	parallel.Body().TakeOps(loop.Body(), nil)
	rw.Replace(loop, results...)
}

// A finder finds the loops whose iterations are independent, in one walk.
type finder struct {
	dependence.Analysis
	Options
	outlines dependence.Outlines
	// accesses are those that the walk has passed. From affineSince on, all are affine loads and stores.
	accesses    []dependence.Access
	affineSince int
	// found has the reductions of each such loop.
	found ir.Table[ir.Op, []arith.AtomicRMWKind]
}

func (f *finder) visit(op *ir.Op) {
	start, since := len(f.accesses), f.affineSince
	if f.accesses = dependence.AppendOwn(f.accesses, op); len(f.accesses) > start && !ir.Is[affine.Access](op) {
		f.affineSince = len(f.accesses)
	}
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			for inner := range block.Ops() {
				f.visit(inner)
			}
		}
	}
	if op.Has(ir.NoEffect) {
		f.accesses, f.affineSince = f.accesses[:start], since
	}
	// MLIR converts no loop in which other ops touch memory.
	if loop, ok := ir.As[affine.ForOp](op); ok && f.affineSince <= start && (len(loop.Results()) == 0 || f.Reductions) {
		if kinds, ok := reductionKinds(loop); ok && !f.CarriesInNest(loop, f.accesses[start:], &f.outlines) {
			f.found.Set(op, kinds)
		}
	}
}

func parallelDepth(op *ir.Op) (depth int64) {
	for op = op.Parent(); op != nil && !op.Has(ir.AffineScope); op = op.Parent() {
		if ir.Is[affine.ParallelOp](op) {
			depth++
		}
	}
	return depth
}

func run(ctx *pass.Context, root *ir.Op, opts Options) error {
	f := finder{Options: opts}
	f.visit(root)
	rw, changed := pass.Scratch[rewrite.Rewriter](ctx), false
	for _, loop := range ir.Collect[affine.ForOp](root) {
		if f.found.Has(loop.Op) && parallelDepth(loop.Op) < opts.MaxNested {
			convert(rw, loop, f.found.Get(loop.Op))
			changed = true
		}
	}
	ctx.SetChanged(changed)
	return nil
}
