package scf

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// forControls is how many operands of scf.for precede the initial values.
const forControls = 3

// CreateFor builds a loop whose body has its arguments and no ops, not even a terminator.
func CreateFor(site ir.Site, lb, ub, step *ir.Value, inits []*ir.Value) ForOp {
	types := ir.TypesOf(inits)
	op := NewFor(site, types, lb, ub, step, inits)
	op.Region().AddBlock(append([]ir.Type{lb.Type()}, types...)...)
	return op
}

// BuildFor builds a loop. body runs with the site inside it, and returns the values to yield.
func BuildFor(site ir.Site, lb, ub, step *ir.Value, inits []*ir.Value, body func(iv *ir.Value, iterArgs []*ir.Value) []*ir.Value) ForOp {
	op := CreateFor(site, lb, ub, step, inits)
	fill(site, op.Body(), func() []*ir.Value { return body(op.InductionVar(), op.RegionIterArgs()) })
	return op
}

// BuildLoopNest builds a loop for each bound, outermost first, that all carry the same values. It returns the loops
// and the final values; with no bounds, those are what body gives for inits.
func BuildLoopNest(site ir.Site, lbs, ubs, steps, inits []*ir.Value, body func(ivs, iterArgs []*ir.Value) []*ir.Value) ([]ForOp, []*ir.Value) {
	loops, ivs := make([]ForOp, len(lbs)), make([]*ir.Value, len(lbs))
	var nest func(depth int, carried []*ir.Value) []*ir.Value
	nest = func(depth int, carried []*ir.Value) []*ir.Value {
		if depth == len(lbs) {
			return body(ivs, carried)
		}
		loops[depth] = BuildFor(site, lbs[depth], ubs[depth], steps[depth], carried, func(iv *ir.Value, args []*ir.Value) []*ir.Value {
			ivs[depth] = iv
			return nest(depth+1, args)
		})
		return loops[depth].Results()
	}
	return loops, nest(0, inits)
}

// fill runs body at the end of block, and yields what it returns.
func fill(site ir.Site, block *ir.Block, body func() []*ir.Value) {
	ir.BuilderOf(site).Within(ir.AtEnd(block), func() { NewYield(site, body()) })
}

// Body returns the loop's one block.
func (op ForOp) Body() *ir.Block { return op.Region().Entry() }

// InductionVar returns the body's first argument.
func (op ForOp) InductionVar() *ir.Value { return op.Body().Args()[0] }

// RegionIterArgs returns the body's arguments for the carried values.
func (op ForOp) RegionIterArgs() []*ir.Value { return op.Body().Args()[1:] }

// Yield returns the body's terminator.
func (op ForOp) Yield() YieldOp { return YieldOp{op.Body().Last()} }

// YieldedValues returns the values that the body passes to the next iteration.
func (op ForOp) YieldedValues() []*ir.Value { return op.Yield().Operands() }

// ForOfInductionVar returns the loop whose induction variable v is.
func ForOfInductionVar(v *ir.Value) (ForOp, bool) {
	if !v.IsBlockArg() || v.Index() != 0 {
		return ForOp{}, false
	}
	return ir.As[ForOp](v.Block().Parent())
}

// LoopRegions implements ir.Loop.
func (op ForOp) LoopRegions() []*ir.Region { return op.Regions() }

// IsSpeculatable implements ir.ConditionallySpeculatable. Only a step of 1 is sure to reach any upper bound.
func (op ForOp) IsSpeculatable() bool {
	step, ok := ir.ConstInt64(op.Step())
	return ok && step == 1
}

// Flows implements ir.RegionFlow.
func (op ForOp) Flows(from *ir.Op, _ []ir.Attr, visit func(ir.Flow)) {
	values := op.InitArgs()
	if from != nil {
		values = from.Operands()
	}
	visit(ir.Flow{To: op.Region(), Values: values, Inputs: op.RegionIterArgs()})
	visit(ir.Flow{Values: values, Inputs: op.Results()})
}

// Parse implements asm.OpParser.
func (ForOp) Parse(p *asm.Parser, s *ir.State) {
	s.Prop(0, ir.UnitProp.Make(p.Accept("unsigned")))
	args := []asm.Argument{p.Argument(ir.Index)}
	var controls [forControls]asm.Operand
	for i, keyword := range [...]string{"=", "to", "step"} {
		p.Expect(keyword)
		controls[i] = p.Operand()
	}
	var inits []asm.Operand
	if p.Accept("iter_args") {
		args, inits = p.CarriedValues(s, args)
	}
	if p.Accept(":") {
		args[0].Type = p.Type()
	}
	p.BodyOf(s, args...)
	for _, control := range controls {
		s.Group(p.Resolve(control, args[0].Type))
	}
	s.Group(p.ResolveAll(inits, s.Types)...)
	p.AttrDict(s)
}

// Print implements asm.OpPrinter.
func (op ForOp) Print(p *asm.Printer) {
	if op.UnsignedCmp() {
		p.Write(" unsigned")
	}
	p.Put(" ", op.InductionVar(), " = ", op.LowerBound(), " to ", op.UpperBound(), " step ", op.Step())
	p.CarriedValues(" iter_args", op.RegionIterArgs(), op.InitArgs())
	if t := op.InductionVar().Type(); t != ir.Index {
		p.Put("  : ", t)
	}
	p.Body(op.Region())
	p.AttrDict(op.Op, "unsignedCmp")
}

// Verify implements ir.Verifier.
func (op ForOp) Verify() error {
	if len(op.InitArgs()) != len(op.Results()) {
		return op.Errorf("mismatch in number of loop-carried values and defined values")
	}
	return nil
}

// VerifyRegions implements ir.RegionVerifier.
func (op ForOp) VerifyRegions() error {
	if args := op.Body().Args(); len(args) == 0 || args[0].Type() != op.LowerBound().Type() {
		return op.Errorf("expected induction variable to be same type as bounds and step")
	}
	return ir.VerifyCarried(op.Op, op.InitArgs(), op.RegionIterArgs(), op.YieldedValues())
}
