// Package paralleltogpu turns nests of parallel loops that have been mapped to processors into launches.
package paralleltogpu

import (
	"slices"

	"github.com/strata-compiler/strata/conversions/loweraffine"
	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	maps "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/scfloops"
)

// Options are those of convert-parallel-loops-to-gpu.
type Options struct {
	Strict    bool `opt:"strict" help:"fail, with the reason, where a mapped loop would be left as it is"`
	SkipEmpty bool `opt:"skip-empty" help:"also guard a launch whose sizes are known only at run time, since none may be below 1"`
}

// Pass is convert-parallel-loops-to-gpu.
var Pass = pass.Def[Options]{
	Name:  "convert-parallel-loops-to-gpu",
	Doc:   "Replaces each outermost scf.parallel that has a mapping with a gpu.launch, where that keeps its meaning.",
	Scope: pass.Local,
	Run:   run,
}

func run(ctx *pass.Context, root *ir.Op, opts Options) error {
	changed := false
	for _, loop := range scfloops.OutermostParallel(root) {
		if loop.Attr(gpu.LoopMappingAttr) == nil || gpu.RunsOnDevice(loop.Op) {
			continue
		}
		if err := check(loop); err == nil {
			rw := pass.Scratch[rewrite.Rewriter](ctx)
			opts.skipIfEmpty(rw, launch(rw, loop))
			changed = true
		} else if opts.Strict {
			return err
		}
	}
	ctx.SetChanged(changed)
	return nil
}

// A launcher moves the bodies of a nest into a launch.
type launcher struct {
	*rewrite.Rewriter
	nest   scf.ParallelOp
	launch gpu.LaunchOp
	copies ir.Mapping
}

func launch(rw *rewrite.Rewriter, nest scf.ParallelOp) gpu.LaunchOp {
	rw.At(nest.Op)
	one := arith.ConstIndex(rw, 1)
	l := launcher{Rewriter: rw, nest: nest, launch: gpu.CreateLaunch(rw, [3]*ir.Value{one, one, one}, [3]*ir.Value{one, one, one})}
	l.launch.SetAttr("SCFToGPU_visited", ir.Unit) // MLIR leaves this mark, and its users' tests expect it.
	rw.SetPoint(ir.AtEnd(l.launch.Body().Entry()))
	rw.SetPoint(ir.Before(gpu.NewTerminator(rw).Op))
	l.enter(nest)
	rw.Erase(nest)
	return l.launch
}

// skipIfEmpty guards a launch, since a loop may have no points but a grid may not.
func (opts Options) skipIfEmpty(rw *rewrite.Rewriter, launch gpu.LaunchOp) {
	rw.At(launch.Op)
	var runs *ir.Value
	for _, size := range launch.Operands()[:gpu.ProcessorSequential] {
		if n, known := constantOf(size); known && n > 0 || !known && !opts.SkipEmpty {
			continue
		}
		if test := arith.NewCmpI(rw, size, arith.ConstIndex(rw, 0), arith.CmpIPredicateSgt).Out(); runs == nil {
			runs = test
		} else {
			runs = arith.NewAndI(rw, runs, test).Out()
		}
	}
	if runs != nil {
		scf.BuildIf(rw, nil, runs, func() []*ir.Value {
			rw.Move(launch, rw.Point())
			return nil
		}, nil)
	}
}

func constantOf(size *ir.Value) (int64, bool) {
	if apply, ok := ir.DefinedBy[affine.ApplyOp](size); ok {
		return apply.Application().Composed().AsConst()
	}
	return ir.ConstInt64(size)
}

// enter builds what a loop does at the insertion point, which it leaves just after that.
func (l *launcher) enter(loop scf.ParallelOp) {
	for _, attr := range loop.Attrs().Entries() {
		if attr.Name != gpu.LoopMappingAttr {
			l.launch.SetAttr(attr.Name, attr.Value)
		}
	}
	l.Within(l.Point(), func() {
		l.Loc = loop.Loc()
		for _, d := range dimensionsOf(loop) {
			l.copies.Map(d.iv, l.open(d))
		}
		for op := range loop.Body().Ops() {
			if inner, ok := ir.As[scf.ParallelOp](op); ok {
				l.enter(inner)
			} else if op != loop.Reduce().Op {
				l.Clone(op, &l.copies)
			}
		}
		if len(loop.Results()) > 0 {
			l.copies.Map(loop.Out(), l.reduce(loop))
		}
	})
}

// open returns a dimension's index, and moves the insertion point to where that is in range.
func (l *launcher) open(d dimension) *ir.Value {
	if d.processor == gpu.ProcessorSequential {
		loop := scf.CreateFor(l, l.copies.Value(d.lb), l.copies.Value(d.ub), l.copies.Value(d.step), nil)
		l.fill(loop.Body())
		return loop.Body().Args()[0]
	}
	position := maps.NewMap(1, 2, maps.Add(maps.Mul(maps.Dim(0), maps.Symbol(0)), maps.Symbol(1)))
	index := l.apply(d.iteration.Compose(position), l.launch.Body().Args()[d.processor], l.invariant(d.step), l.invariant(d.lb))
	exact := isInvariant(l.nest, d.ub)
	l.Within(ir.Before(l.launch.Op), func() {
		ub := d.ub
		if !exact {
			ub, _ = staticBound(l, ub)
		}
		count := maps.NewMap(1, 2, maps.CeilDiv(maps.Sub(maps.Dim(0), maps.Symbol(0)), maps.Symbol(1)))
		l.launch.SetOperand(int(d.processor), l.apply(d.bound.Compose(count), l.invariant(ub), l.invariant(d.lb), l.invariant(d.step)))
	})
	if !exact {
		inRange := arith.NewCmpI(l, index, l.copies.Value(d.ub), arith.CmpIPredicateSlt)
		l.fill(scf.CreateIf(l, nil, inRange.Out(), false).ThenBlock())
	}
	return index
}

// fill ends an empty block, and makes new ops go into it.
func (l *launcher) fill(block *ir.Block) {
	l.SetPoint(ir.AtEnd(block))
	l.SetPoint(ir.Before(scf.NewYield(l, nil).Op))
}

// apply builds affine.apply, or its arithmetic where the affine dialect would not take an operand for a symbol.
func (l *launcher) apply(m *maps.Map, operands ...*ir.Value) *ir.Value {
	if slices.ContainsFunc(operands[1:], func(v *ir.Value) bool { return affine.IsValidDim(v) && !affine.IsValidSymbol(v) }) {
		return loweraffine.Expand(l, affine.Application{Map: m, Operands: operands})[0]
	}
	return affine.NewApply(l, operands, m).Out()
}

// invariant returns a value for which [isInvariant] holds, in a form that is usable at the insertion point.
func (l *launcher) invariant(v *ir.Value) *ir.Value {
	if l.nest.Region().Defines(v) {
		n, _ := ir.ConstInt64(v)
		return arith.ConstIndex(l, n)
	}
	return v
}

func (l *launcher) reduce(loop scf.ParallelOp) *ir.Value {
	l.Loc = loop.Reduce().Loc()
	combiner, init := loop.Reduce().Reductions()[0], loop.InitVals()[0]
	total := gpu.NewAllReduce(l, l.copies.Value(loop.Reduce().Operand(0)))
	l.CloneRegion(combiner, total.Body(), nil, nil)
	l.Within(l.Point(), func() {
		end := total.Body().Entry().Last()
		l.At(end)
		l.ReplaceWithOp(end, gpu.NewYield(l, end.Operands()))
	})
	if isNeutral(init, combiner.Entry()) {
		return total.Out()
	}
	l.copies.MapAll(combiner.Args(), []*ir.Value{l.copies.Value(init), total.Out()})
	for op := combiner.Entry().First(); op.Next() != nil; op = op.Next() {
		l.Clone(op, &l.copies)
	}
	return l.copies.Value(combiner.Entry().Last().Operand(0))
}

// isNeutral reports whether a combiner only adds and init is 0, or only multiplies and init is 1.
func isNeutral(init *ir.Value, combiner *ir.Block) bool {
	op, args := combiner.Last().Operand(0).DefiningOp(), combiner.Args()
	if op == nil || !slices.Contains(op.Operands(), args[0]) || !slices.Contains(op.Operands(), args[1]) {
		return false
	}
	switch value := ir.ConstantOf(init); op.Kind() {
	case &arith.AddIKind:
		return ir.IsZero(value)
	case &arith.MulIKind:
		return ir.IsOne(value)
	case &arith.AddFKind:
		return value == ir.Attr(ir.FloatNear(init.Type(), 0))
	case &arith.MulFKind:
		return value == ir.Attr(ir.FloatNear(init.Type(), 1))
	}
	return false
}
