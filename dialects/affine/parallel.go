package affine

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/asm"
)

// maxRank bounds the groups that a splat attribute can claim without writing them.
const maxRank = 1 << 16

func isGroupSizes(a ir.Attr) bool {
	sizes, ok := a.(*ir.DenseAttr)
	return ok && sizes.ShapedType().Elem() == ir.I32 && sizes.Len() <= maxRank
}

func decodeGroupSizes(a ir.Attr) []int64 {
	dense := a.(*ir.DenseAttr)
	sizes := make([]int64, dense.Len())
	for i := range sizes {
		sizes[i] = dense.Int(int64(i)).Int64()
	}
	return sizes
}

// CreateParallel builds a loop whose body has its arguments and no ops, not even a terminator. Each dimension has
// a lower and an upper bound, which may have several results.
func CreateParallel(site ir.Site, types []ir.Type, reductions []arith.AtomicRMWKind, lbs, ubs []Application, steps []int64) ParallelOp {
	lower, lowerGroups := joinBounds(lbs)
	upper, upperGroups := joinBounds(ubs)
	op := NewParallel(site, types, slices.Concat(lower.Operands, upper.Operands), reductions, lower.Map, lowerGroups, upper.Map, upperGroups, steps)
	op.Region().AddBlock(slices.Repeat([]ir.Type{ir.Index}, len(steps))...)
	return op
}

// joinBounds returns one application for all the results, and how many each bound has.
func joinBounds(bounds []Application) (joined Application, groups []int64) {
	var in inputs
	var results []affine.Expr
	for _, bound := range bounds {
		exprs := make([]affine.Expr, len(bound.Operands))
		for i, v := range bound.Operands {
			exprs[i] = in.share(v, i >= bound.Map.NumDims())
		}
		results, groups = append(results, in.replace(bound.Map, exprs).Map.Results()...), append(groups, int64(bound.Map.NumResults()))
	}
	return in.apply(results...), groups
}

func splitBounds(joined Application, groups []int64) []Application {
	bounds, rest := make([]Application, len(groups)), joined.Map.Results()
	for i, size := range groups {
		bounds[i], rest = joined.withResults(rest[:size]), rest[size:]
	}
	return bounds
}

// Body returns the loop's one block.
func (op ParallelOp) Body() *ir.Block { return op.Region().Entry() }

// InductionVars returns the body's arguments.
func (op ParallelOp) InductionVars() []*ir.Value { return op.Body().Args() }

// LoopRegions implements ir.Loop.
func (op ParallelOp) LoopRegions() []*ir.Region { return op.Regions() }

// LowerBound returns the lower bounds of all the dimensions together.
func (op ParallelOp) LowerBound() Application {
	return Application{op.LowerBoundsMap(), op.Operands()[:op.LowerBoundsMap().NumInputs()]}
}

// UpperBound returns the upper bounds of all the dimensions together.
func (op ParallelOp) UpperBound() Application {
	return Application{op.UpperBoundsMap(), op.Operands()[op.LowerBoundsMap().NumInputs():]}
}

// SetBounds changes what LowerBound and UpperBound return, which must keep their numbers of results.
func (op ParallelOp) SetBounds(lower, upper Application) {
	op.SetLowerBoundsMap(lower.Map).SetUpperBoundsMap(upper.Map).SetOperands(slices.Concat(lower.Operands, upper.Operands))
}

// LowerBounds returns, for each dimension, the application whose greatest result is its first index.
func (op ParallelOp) LowerBounds() []Application {
	return splitBounds(op.LowerBound(), op.LowerBoundsGroups())
}

// UpperBounds returns, for each dimension, the application whose least result its indices are below.
func (op ParallelOp) UpperBounds() []Application {
	return splitBounds(op.UpperBound(), op.UpperBoundsGroups())
}

// Parse implements asm.OpParser.
func (ParallelOp) Parse(p *asm.Parser, s *ir.State) {
	ivs := asm.ListOf(p, "()", func() asm.Argument { return p.Argument(ir.Index) })
	p.Expect("=")
	parseBounds(p, s, 1, "max")
	p.Expect("to")
	parseBounds(p, s, 3, "min")
	steps := slices.Repeat([]int64{1}, len(ivs))
	if p.Accept("step") {
		start := p.Pos()
		m, _ := p.AffineMapOfOperands("()")
		var constant bool
		if steps, constant = m.AsConsts(); !constant {
			p.OpFailf(start, "steps must be constant integers")
		}
	}
	var reductions []arith.AtomicRMWKind
	if p.Accept("reduce") {
		reductions = asm.ListOf(p, "()", func() arith.AtomicRMWKind {
			start, name := p.Pos(), p.StringLit()
			kind, ok := arith.AtomicRMWKinds.Def().Lookup(name)
			if !ok {
				p.OpFailf(start, "invalid reduction value: %q", name)
			}
			return arith.AtomicRMWKind(kind)
		})
	}
	s.Prop(0, reductionsProp.Make(reductions)).Prop(5, ir.I64List.Make(steps)).Returns(p.OptionalArrowTypes()...)
	p.BodyOf(s, ivs...)
	p.AttrDict(s)
}

func parseBounds(p *asm.Parser, s *ir.State, prop int, keyword string) {
	joined, groups := joinBounds(asm.ListOf(p, "()", func() Application {
		if p.Accept(keyword) {
			m, operands := p.AffineMapOfOperands("()")
			return Application{m, p.ResolveEach(operands, ir.Index)}
		}
		var scope asm.AffineScope
		e := p.AffineExpr(&scope)
		return Application{scope.Map(e), p.ResolveEach(slices.Concat(scope.Dims, scope.Symbols), ir.Index)}
	}))
	s.Group(joined.Operands...).Prop(prop, ir.AffineMap(joined.Map)).Prop(prop+1, groupsProp.Make(groups))
}

// Print implements asm.OpPrinter.
func (op ParallelOp) Print(p *asm.Printer) {
	p.Put(" (", op.InductionVars(), ") = ")
	printBounds(p, op.LowerBounds(), "max")
	p.Write(" to ")
	printBounds(p, op.UpperBounds(), "min")
	if steps := op.Steps(); slices.ContainsFunc(steps, func(step int64) bool { return step != 1 }) {
		p.Write(" step ")
		p.MixedList("()", steps, nil)
	}
	if len(op.Results()) > 0 {
		p.Write(" reduce (")
		for i, kind := range op.Reductions() {
			p.Comma(i)
			p.Quoted(kind.String())
		}
		p.Write(")")
		p.ArrowTypesOf(op.Results())
	}
	p.Body(op.Region())
	p.AttrDict(op.Op, "reductions", "lowerBoundsMap", "lowerBoundsGroups", "upperBoundsMap", "upperBoundsGroups", "steps")
}

func printBounds(p *asm.Printer, bounds []Application, keyword string) {
	p.Write("(")
	for i, bound := range bounds {
		if p.Comma(i); bound.Map.NumResults() == 1 {
			p.AffineExpr(bound.Map.Result(0), bound.Dims(), bound.Symbols())
		} else {
			p.Write(keyword)
			p.AffineMapOfOperands("()", bound.Map, bound.Operands)
		}
	}
	p.Write(")")
}

// Verify implements ir.Verifier.
func (op ParallelOp) Verify() error {
	ivs, lower, upper, steps := op.InductionVars(), op.LowerBoundsGroups(), op.UpperBoundsGroups(), op.Steps()
	if len(lower) != len(ivs) || len(upper) != len(ivs) || len(steps) != len(ivs) {
		return op.Errorf("the number of region arguments (%d) and the number of map groups for lower (%d) and upper bound (%d), "+
			"and the number of steps (%d) must all match", len(ivs), len(lower), len(upper), len(steps))
	}
	if !memref.AllIndex(ivs) || slices.ContainsFunc(steps, func(step int64) bool { return step <= 0 }) {
		return op.Errorf("expected induction variables of index type, and positive steps")
	}
	if err := op.verifyGroups("lower", op.LowerBoundsMap(), lower); err != nil {
		return err
	}
	if err := op.verifyGroups("upper", op.UpperBoundsMap(), upper); err != nil {
		return err
	}
	if len(op.Reductions()) != len(op.Results()) {
		return op.Errorf("a reduction must be specified for each output")
	}
	for i, kind := range op.Reductions() {
		if !memref.KindAccepts(kind, op.Result(i).Type()) {
			return op.Errorf("result type cannot match reduction attribute")
		}
	}
	if len(op.Operands()) < op.LowerBoundsMap().NumInputs() {
		return op.Errorf("operand count and affine map dimension and symbol count must match")
	}
	return verifyBounds(op.Op, op.LowerBound(), op.UpperBound())
}

func (op ParallelOp) verifyGroups(side string, m *affine.Map, groups []int64) error {
	var total int64
	for _, size := range groups {
		if total += size; size <= 0 {
			return op.Errorf("expected %s bound map to have at least one result", side)
		}
	}
	if total != int64(m.NumResults()) {
		return op.Errorf("expected %s bounds map to have %d results", side, total)
	}
	return nil
}
