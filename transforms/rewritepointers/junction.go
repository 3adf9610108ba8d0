package rewritepointers

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
)

// A junction is a place where control flow passes on one of several values. The parts of their forms that differ are
// passed in their stead.
type junction struct {
	layout
	owner   *ir.Op    // The op whose regions the values leave, if any.
	sources []operand // The first does not depend on the targets.
	targets []*ir.Value
	// crossesCall says that the other end is in another function, so that the type alone decides the layout.
	crossesCall bool

	round    int // The last in which it was reached.
	first    form
	unpacked []unpacked
}

type operand struct {
	op    *ir.Op
	index int
}

func (o operand) value() *ir.Value { return o.op.Operand(o.index) }

// unpacked is a target that the analysis has reached, and the cast that stands for its parts.
type unpacked struct {
	target *ir.Value
	cast   *ir.Op
}

// patientRounds bounds the rounds of guessing. After these, every part is taken to differ.
const patientRounds = 8

// junctionOf returns the junction of which v is a target, or nil.
func (a *analysis) junctionOf(v *ir.Value) *junction {
	if j := a.junctions.Get(v); j != nil {
		return j
	}
	if !isCompound(v.Type()) && (ir.BitWidth(elemOf(v)) < 32 || ir.NumElements(shapeOf(v)) == 1) {
		return nil
	}
	j := a.findJunction(v)
	if j == nil || j.crossesCall && !isCompound(v.Type()) || !j.crossesCall && len(j.sources) == 0 {
		return nil
	}
	if j.layout = newLayout(v.Type()); j.crossesCall {
		j.admitAll()
	}
	for _, target := range j.targets {
		a.junctions.Set(target, j)
	}
	return j
}

func (a *analysis) findJunction(v *ir.Value) *junction {
	op, i, isArg := v.DefiningOp(), v.Index(), v.IsBlockArg()
	if isArg && !v.Block().IsEntry() {
		return a.blockJunction(v)
	}
	if isArg {
		op = v.Block().Parent()
	}
	j := &junction{owner: op, targets: []*ir.Value{v}}
	switch op.Kind() {
	case &tt.FuncKind, &tt.CallKind:
		j.crossesCall = true
	case &scf.ForKind:
		loop := scf.ForOp{Op: op}
		if isArg {
			i--
		}
		j.sources = []operand{{op, len(op.Operands()) - len(op.Results()) + i}, {loop.Yield().Op, i}}
		j.targets = []*ir.Value{loop.RegionIterArgs()[i], op.Result(i)}
	case &scf.WhileKind:
		if loop := (scf.WhileOp{Op: op}); isArg && v.Block() == loop.BeforeBody() {
			j.sources = []operand{{op, i}, {loop.Yield().Op, i}}
		} else {
			j.sources, j.targets = []operand{{loop.ConditionOp().Op, 1 + i}}, []*ir.Value{loop.AfterArgs()[i], op.Result(i)}
		}
	case &scf.IfKind, &scf.IndexSwitchKind, &scf.ExecuteRegionKind:
		for _, region := range op.Regions() {
			for block := range region.Blocks() {
				if block.Last().Kind() == &scf.YieldKind {
					j.sources = append(j.sources, operand{block.Last(), i})
				}
			}
		}
	default:
		return nil
	}
	return j
}

func (a *analysis) blockJunction(arg *ir.Value) *junction {
	if !a.blockRank.Has(arg.Block()) {
		for rank, block := range ir.PostOrder(arg.Block().Region()) {
			a.blockRank.Set(block, rank)
		}
	}
	j := &junction{targets: []*ir.Value{arg}}
	for edge := range arg.Block().Predecessors() {
		branch, ok := ir.As[ir.Branch](edge.Owner())
		if !ok {
			return nil
		}
		start := ir.IndexIn(edge.Owner().Operands(), branch.SuccessorOperands(edge.Index()))
		j.sources = append(j.sources, operand{edge.Owner(), start + arg.Index()})
	}
	slices.SortStableFunc(j.sources, func(x, y operand) int { return a.blockRank.Get(y.op.Block()) - a.blockRank.Get(x.op.Block()) })
	return j
}

// leaveFunction reaches the junctions by which op hands compound values to another function.
func (a *analysis) leaveFunction(op *ir.Op) {
	if op.Kind() != &tt.CallKind && op.Kind() != &tt.ReturnKind {
		return
	}
	for i, v := range op.Operands() {
		if isCompound(v.Type()) {
			j := &junction{layout: newLayout(v.Type()), sources: []operand{{op, i}}, crossesCall: true}
			j.admitAll()
			j.first = a.formOf(v)
			a.active = append(a.active, j)
		}
	}
}

// enter describes a target, on the assumption that only the parts in the junction's layout differ.
func (a *analysis) enter(j *junction, target *ir.Value) (f form, ok bool) {
	if j.round != a.round {
		if j.first = zeroForm(j.typ); !j.crossesCall {
			j.first = a.formOf(j.sources[0].value())
		}
		j.admitLocal(j.first, func(v *ir.Value) bool { return j.owner != nil && j.owner.Contains(v.Block().Parent()) })
		if a.round > patientRounds {
			j.admitAll()
		}
		if j.isOpaque() {
			return form{}, false
		}
		j.round, j.unpacked = a.round, j.unpacked[:0]
		a.active = append(a.active, j)
	}
	a.at(ir.AfterValue(target), target.Loc(), func() {
		cast := builtin.NewUnrealizedConversionCast(a, j.carried(), []*ir.Value{target})
		j.unpacked = append(j.unpacked, unpacked{target, cast.Op})
		f = j.assemble(j.first, cast.Results())
	})
	return f, true
}

// admitSources widens the layout to fit every source, and reports whether that changed it.
func (a *analysis) admitSources(j *junction) (widened bool) {
	for _, source := range j.sources {
		widened = j.admit(j.first, a.formOf(source.value())) || widened
	}
	return widened
}

// selected describes arith.select with a scalar condition.
func (e emitter) selected(condition *ir.Value, t ir.Type, x, y form) form {
	l := newLayout(t)
	l.admit(x, y)
	parts, others := e.parts(l, x), e.parts(l, y)
	for i := range parts {
		parts[i] = arith.NewSelect(e, condition, parts[i], others[i]).Out()
	}
	return l.assemble(x, parts)
}
