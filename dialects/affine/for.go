package affine

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/asm"
)

// CreateFor builds a loop whose body has its arguments and no ops, not even a terminator.
func CreateFor(site ir.Site, lb, ub Application, step int64, inits []*ir.Value) ForOp {
	types := ir.TypesOf(inits)
	op := NewFor(site, types, lb.Operands, ub.Operands, inits, lb.Map, ub.Map, step)
	op.Region().AddBlock(append([]ir.Type{ir.Index}, types...)...)
	return op
}

// BuildFor builds a loop. body runs with the site inside it, and returns the values to yield.
func BuildFor(site ir.Site, lb, ub Application, step int64, inits []*ir.Value, body func(iv *ir.Value, iterArgs []*ir.Value) []*ir.Value) ForOp {
	op := CreateFor(site, lb, ub, step, inits)
	ir.BuilderOf(site).Within(ir.AtEnd(op.Body()), func() { NewYield(site, body(op.InductionVar(), op.RegionIterArgs())) })
	return op
}

// Body returns the loop's one block.
func (op ForOp) Body() *ir.Block { return op.Region().Entry() }

// InductionVar returns the body's first argument.
func (op ForOp) InductionVar() *ir.Value { return op.Body().Args()[0] }

// RegionIterArgs returns the body's arguments for the carried values.
func (op ForOp) RegionIterArgs() []*ir.Value { return op.Body().Args()[1:] }

// YieldedValues returns the values that the body passes to the next iteration.
func (op ForOp) YieldedValues() []*ir.Value { return op.Body().Last().Operands() }

// ForOfInductionVar returns the loop whose induction variable v is.
func ForOfInductionVar(v *ir.Value) (ForOp, bool) {
	if !v.IsBlockArg() || v.Index() != 0 {
		return ForOp{}, false
	}
	return ir.As[ForOp](v.Block().Parent())
}

// LowerBound returns the application whose greatest result is the first index.
func (op ForOp) LowerBound() Application {
	return Application{op.LowerBoundMap(), op.LowerBoundOperands()}
}

// UpperBound returns the application whose least result every index is below.
func (op ForOp) UpperBound() Application {
	return Application{op.UpperBoundMap(), op.UpperBoundOperands()}
}

// SetLowerBound changes the lower bound.
func (op ForOp) SetLowerBound(a Application) {
	op.SetLowerBoundMap(a.Map).SetOperandGroup(0, a.Operands...)
}

// SetUpperBound changes the upper bound.
func (op ForOp) SetUpperBound(a Application) {
	op.SetUpperBoundMap(a.Map).SetOperandGroup(1, a.Operands...)
}

// TripCount returns how often the body runs, if both bounds are written as constants.
func (op ForOp) TripCount() (uint64, bool) {
	lb, lowKnown := op.LowerBound().AsConst()
	ub, highKnown := op.UpperBound().AsConst()
	if !lowKnown || !highKnown || ub <= lb {
		return 0, lowKnown && highKnown
	}
	return (uint64(ub)-uint64(lb)-1)/uint64(op.Step()) + 1, true
}

// LoopRegions implements ir.Loop.
func (op ForOp) LoopRegions() []*ir.Region { return op.Regions() }

// IsSpeculatable implements ir.ConditionallySpeculatable. Only a step of 1 is sure to reach any upper bound.
func (op ForOp) IsSpeculatable() bool { return op.Step() == 1 }

// Flows implements ir.RegionFlow.
func (op ForOp) Flows(from *ir.Op, _ []ir.Attr, visit func(ir.Flow)) {
	trips, known := op.TripCount()
	values, repeats, leaves := op.Inits(), !known || trips > 0, !known || trips == 0
	if from != nil {
		values, repeats, leaves = from.Operands(), !known || trips > 1, true
	}
	if repeats {
		visit(ir.Flow{To: op.Region(), Values: values, Inputs: op.RegionIterArgs()})
	}
	if leaves {
		visit(ir.Flow{Values: values, Inputs: op.Results()})
	}
}

// Parse implements asm.OpParser.
func (ForOp) Parse(p *asm.Parser, s *ir.State) {
	args := []asm.Argument{p.Argument(ir.Index)}
	p.Expect("=")
	parseBound(p, s, 0, "lower", "max")
	if !p.Accept("to") {
		p.Expected("'to' between bounds")
	}
	parseBound(p, s, 1, "upper", "min")
	step := int64(1)
	if p.Accept("step") {
		start := p.Pos()
		if step = p.Int(); step < 0 {
			p.OpFailf(start, "expected step to be representable as a positive signed integer")
		}
	}
	var inits []asm.Operand
	if p.Accept("iter_args") {
		args, inits = p.CarriedValues(s, args)
	}
	s.Prop(2, ir.IndexProp.Make(step)).Group(p.ResolveAll(inits, s.Types)...)
	p.BodyOf(s, args...)
	p.AttrDict(s)
}

func parseBound(p *asm.Parser, s *ir.State, prop int, side, keyword string) {
	hasKeyword := p.Accept(keyword)
	var bound Application
	if start := p.Pos(); p.AtOperand() {
		bound = OfSymbol(p.Resolve(p.Operand(), ir.Index))
	} else {
		switch a := p.AttrOfType(ir.Index).(type) {
		case *ir.IntegerAttr:
			bound = Constant(a.Int64())
		case *ir.AffineMapAttr:
			bound = Application{a.Map, p.ResolveEach(parseInputs(p, a.Map.NumDims(), a.Map.NumSymbols()), ir.Index)}
			if a.Map.NumResults() > 1 && !hasKeyword {
				p.OpFailf(start, "%s loop bound affine map with multiple results requires '%s' prefix", side, keyword)
			}
		default:
			p.OpFailf(start, "expected valid affine map representation for loop bounds")
		}
	}
	s.Group(bound.Operands...).Prop(prop, ir.AffineMap(bound.Map))
}

// Print implements asm.OpPrinter.
func (op ForOp) Print(p *asm.Printer) {
	p.Write(" ")
	p.Operand(op.InductionVar())
	p.Write(" = ")
	printBound(p, op.LowerBound(), "max ")
	p.Write(" to ")
	if printBound(p, op.UpperBound(), "min "); op.Step() != 1 {
		p.Put(" step ", op.Step())
	}
	p.CarriedValues(" iter_args", op.RegionIterArgs(), op.Inits())
	p.Body(op.Region())
	p.AttrDict(op.Op, "lowerBoundMap", "upperBoundMap", "step")
}

func printBound(p *asm.Printer, bound Application, keyword string) {
	switch first := bound.Map.Result(0); {
	case bound.Map.NumResults() > 1:
		p.Write(keyword)
	case len(bound.Operands) == 0 && first.Kind() == affine.KindConst:
		p.Int(first.Value())
		return
	case len(bound.Operands) == 1 && first.Kind() == affine.KindSymbol:
		p.Operand(bound.Operands[0])
		return
	}
	p.Attr(ir.AffineMap(bound.Map))
	printInputs(p, bound.Map.NumDims(), bound.Operands)
}

// Verify implements ir.Verifier.
func (op ForOp) Verify() error {
	if args := op.Body().Args(); len(args) == 0 || args[0].Type() != ir.Index {
		return op.Errorf("expected body to have a single index argument for the induction variable")
	}
	if op.Step() <= 0 {
		return op.Errorf("expected step to be a positive integer, got %d", op.Step())
	}
	return nil
}

// VerifyRegions implements ir.RegionVerifier.
func (op ForOp) VerifyRegions() error {
	if err := verifyBounds(op.Op, op.LowerBound(), op.UpperBound()); err != nil {
		return err
	}
	if op.LowerBoundMap().NumResults() == 0 {
		return op.Errorf("expected lower bound map to have at least one result")
	}
	if op.UpperBoundMap().NumResults() == 0 {
		return op.Errorf("expected upper bound map to have at least one result")
	}
	return ir.VerifyCarried(op.Op, op.Inits(), op.RegionIterArgs(), op.YieldedValues())
}

func verifyBounds(op *ir.Op, lower, upper Application) error {
	if err := lower.verify(op); err != nil {
		return err
	}
	return upper.verify(op)
}

// Verify implements ir.Verifier.
func (op YieldOp) Verify() error {
	results := op.Parent().Results()
	if len(results) != len(op.Operands()) {
		return op.Errorf("parent of yield must have same number of results as the yield operands")
	}
	if !ir.SameTypes(results, op.Operands()) {
		return op.Errorf("types mismatch between yield op and its parent")
	}
	return nil
}
