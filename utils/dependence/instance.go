package dependence

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	algebra "github.com/strata-compiler/strata/ir/affine"
)

// An Instance gives a form to each index value, as it is at one moment.
type Instance struct {
	*System
	// Few values are ever asked about, so a list is cheaper than a table.
	bindings []binding
	depth    int
}

type binding struct {
	value *ir.Value
	form  Linear
}

// Instance returns a new moment, about which nothing is known.
func (s *System) Instance() *Instance {
	if s.inUse == len(s.instances) {
		s.instances = append(s.instances, &Instance{System: s})
	}
	in := s.instances[s.inUse]
	in.bindings, s.inUse = in.bindings[:0], s.inUse+1
	return in
}

// Execution returns a new moment at which op runs: the loops and conditionals around it let control reach it.
func (s *System) Execution(op *ir.Op) *Instance {
	in := s.Instance()
	if s.block.Ancestor(op) == nil {
		in.assumeReached(op, nil)
	} else if in.assumeReached(op, s.block); !s.entered {
		s.entered = true
		s.shared.assumeReached(s.block.Ancestor(op), nil)
	}
	return in
}

// assumeReached adds that control gets to op from a block around it, or from as far out as is seen if that is nil.
// The index of a loop that is known to run joins the system only if it is asked about, which keeps a deep nest's small.
func (in *Instance) assumeReached(op *ir.Op, from *ir.Block) {
	running := make([]affine.ForOp, 0, 4)
	for ; op.Block() != from && op.Parent() != nil && !op.Parent().Has(ir.IsolatedFromAbove); op = op.Parent() {
		if loop, ok := ir.As[affine.ForOp](op.Parent()); ok {
			switch {
			case plainlyRuns(loop):
			case !slices.ContainsFunc(running, func(other affine.ForOp) bool { return HaveSameBounds(loop, other) }):
				running = append(running, loop)
				in.Value(loop.InductionVar())
			case in == &in.shared:
				in.params = append(in.params, loop.InductionVar())
			}
		} else if branch, ok := ir.As[affine.IfOp](op.Parent()); ok {
			in.assumeBranch(branch, op.Block() == branch.ThenBlock())
		} else if args := op.Block().Args(); len(args) > 0 && affine.IsInductionVar(args[0]) {
			in.Values(args)
		} else if from != nil {
			in.inexact = true
		}
	}
}

// HaveSameBounds reports whether two loops have the same lower bound, and the same upper one.
func HaveSameBounds(a, b affine.ForOp) bool {
	return a.LowerBoundMap() == b.LowerBoundMap() && a.UpperBoundMap() == b.UpperBoundMap() && slices.Equal(boundOperands(a), boundOperands(b))
}

func boundOperands(loop affine.ForOp) []*ir.Value {
	return loop.Operands()[:len(loop.Operands())-len(loop.Results())]
}

func plainlyRuns(loop affine.ForOp) bool {
	lower, upper := loop.LowerBoundMap().Results(), loop.UpperBoundMap().Results()
	return len(lower) == 1 && len(upper) == 1 && lower[0].Kind() == algebra.KindConst && upper[0].Kind() == algebra.KindConst &&
		lower[0].Value() < upper[0].Value()
}

func (in *Instance) assumeBranch(branch affine.IfOp, taken bool) {
	var failures [][]Linear
	for i, l := range in.Results(branch.Application()) {
		isEq := branch.Condition().Constraints()[i].IsEq
		switch {
		case taken && isEq:
			in.AssumeEqual(l, Linear{})
		case taken:
			in.Assume(l)
		case isEq:
			failures = append(failures, []Linear{in.Less(l, Linear{})}, []Linear{in.Less(Linear{}, l)})
		default:
			failures = append(failures, []Linear{in.Less(l, Linear{})})
		}
	}
	if !taken {
		in.AssumeAny(failures...)
	}
}

// Bind gives a form to a value that has none yet. The bounds of its loop then do not constrain it.
func (in *Instance) Bind(v *ir.Value, l Linear) { in.bindings = append(in.bindings, binding{v, l}) }

func (in *Instance) bound(v *ir.Value) (Linear, bool) {
	for _, known := range slices.Backward(in.bindings) {
		if known.value == v {
			return known.form, true
		}
	}
	return Linear{}, false
}

// Values is Value for each.
func (in *Instance) Values(values []*ir.Value) []Linear {
	forms := in.newForms(len(values))
	for i, v := range values {
		forms[i] = in.Value(v)
	}
	return forms
}

// maxDepth bounds the definitions that are followed, which in a graph region can form a cycle.
const maxDepth = 256

// Value returns the form of an index value. That of an induction variable lies within its loop's bounds.
func (in *Instance) Value(v *ir.Value) Linear {
	if l, ok := in.bound(v); ok {
		return l
	}
	if n, ok := ir.ConstInt64(v); ok {
		return Linear{Const: n}
	}
	if in != &in.shared && !varies(v, in.block) {
		return in.shared.Value(v)
	}
	in.depth++
	l := in.define(v)
	in.depth--
	in.Bind(v, l)
	return l
}

func (in *Instance) define(v *ir.Value) Linear {
	def := v.DefiningOp()
	if in.depth > maxDepth {
		return in.unknown()
	}
	if apply, ok := ir.As[affine.ApplyOp](def); ok && apply.Map().IsPureAffine() {
		return in.Results(apply.Application())[0]
	}
	l := in.Variable()
	if loop, ok := affine.ForOfInductionVar(v); ok {
		in.assumeIteration(l, loop.LowerBound(), loop.UpperBound(), loop.Step())
	} else if loop, ok := ir.As[affine.ParallelOp](v.Block().Parent()); ok && def == nil {
		in.assumeIteration(l, loop.LowerBounds()[v.Index()], loop.UpperBounds()[v.Index()], loop.Steps()[v.Index()])
	} else {
		in.inexact = in.inexact || in != &in.shared
		if ir.Is[interface{ ConstantIndex() (int, bool) }](def) { // The size of a dimension.
			in.Assume(l)
		}
	}
	if in == &in.shared && !slices.Contains(in.params, v) {
		in.params = append(in.params, v)
	}
	return l
}

func (in *Instance) assumeIteration(iv Linear, lower, upper affine.Application, step int64) {
	starts := in.Results(lower)
	for _, start := range starts {
		in.Assume(in.Plus(iv, start, -1))
	}
	for _, end := range in.Results(upper) {
		in.Assume(in.Less(iv, end))
	}
	if step == 1 {
		return
	}
	// The loop steps from the greatest of its starts.
	first := in.Plus(iv, in.Variable(), -step)
	if len(starts) == 1 {
		in.AssumeEqual(first, starts[0])
		return
	}
	var alternatives [][]Linear
	for _, start := range starts {
		in.Assume(in.Plus(first, start, -1))
		alternatives = append(alternatives, []Linear{in.Plus(start, first, -1)})
	}
	in.AssumeAny(alternatives...)
}

// Results returns the form of each result.
func (in *Instance) Results(a affine.Application) []Linear {
	results := in.newForms(a.Map.NumResults())
	if !slices.ContainsFunc(a.Map.Results(), algebra.Expr.IsBinary) {
		for i, e := range a.Map.Results() {
			if v := a.ValueOf(e); v != nil {
				results[i] = in.Value(v)
			} else {
				results[i].Const = e.Value()
			}
		}
		return results
	}
	inputs := in.Values(a.Operands)
	if a.Map.IsPureAffine() {
		if all, err := in.set.AddMap(a.Map, inputs); err == nil {
			return all
		}
	}
	for i := range results {
		if one, err := in.set.AddMap(a.Map.SubMap(i), inputs); err == nil {
			results[i] = one[0]
		} else {
			results[i] = in.unknown()
		}
	}
	return results
}

// Element returns the subscripts of any one element that an affine access touches.
func (in *Instance) Element(a Access) []Linear {
	subscripts := in.Results(a.Subscripts)
	for i, size := range a.Extent {
		lane, dim := in.Variable(), len(subscripts)-len(a.Extent)+i
		in.Assume(lane, in.Less(lane, Linear{Const: size}))
		subscripts[dim] = in.Plus(subscripts[dim], lane, 1)
	}
	return subscripts
}
