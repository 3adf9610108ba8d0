package scf

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

func indexTypes(n int) []ir.Type { return slices.Repeat([]ir.Type{ir.Index}, n) }

// CreateParallel builds a loop whose body has its arguments and no ops, not even a terminator.
func CreateParallel(site ir.Site, lbs, ubs, steps, inits []*ir.Value) ParallelOp {
	op := NewParallel(site, ir.TypesOf(inits), lbs, ubs, steps, inits)
	op.Region().AddBlock(indexTypes(len(steps))...)
	return op
}

// BuildParallel builds a loop with no results. body runs with the site inside it.
func BuildParallel(site ir.Site, lbs, ubs, steps []*ir.Value, body func(ivs []*ir.Value)) ParallelOp {
	op := CreateParallel(site, lbs, ubs, steps, nil)
	ir.BuilderOf(site).Within(ir.AtEnd(op.Body()), func() {
		body(op.InductionVars())
		BuildReduce(site, nil, nil)
	})
	return op
}

// BuildReduce builds the terminator of a parallel loop. combine runs with the site inside the region of value i.
func BuildReduce(site ir.Site, values []*ir.Value, combine func(i int, lhs, rhs *ir.Value) *ir.Value) ReduceOp {
	op := NewReduce(site, values, len(values))
	for i, v := range values {
		block := op.Reductions()[i].AddBlock(v.Type(), v.Type())
		ir.BuilderOf(site).Within(ir.AtEnd(block), func() { NewReduceReturn(site, combine(i, block.Args()[0], block.Args()[1])) })
	}
	return op
}

// Body returns the loop's one block.
func (op ParallelOp) Body() *ir.Block { return op.Region().Entry() }

// InductionVars returns the body's arguments.
func (op ParallelOp) InductionVars() []*ir.Value { return op.Body().Args() }

// Reduce returns the body's terminator.
func (op ParallelOp) Reduce() ReduceOp { return ReduceOp{op.Body().Last()} }

// LoopRegions implements ir.Loop.
func (op ParallelOp) LoopRegions() []*ir.Region { return op.Regions() }

// Flows implements ir.RegionFlow. The results are computed, not passed on.
func (op ParallelOp) Flows(_ *ir.Op, _ []ir.Attr, visit func(ir.Flow)) {
	visit(ir.Flow{To: op.Region()})
	visit(ir.Flow{})
}

func parseInductionVars(p *asm.Parser) []asm.Argument {
	return asm.ListOf(p, "()", func() asm.Argument { return p.Argument(ir.Index) })
}

// Parse implements asm.OpParser.
func (ParallelOp) Parse(p *asm.Parser, s *ir.State) {
	ivs := parseInductionVars(p)
	for _, keyword := range [...]string{"=", "to", "step"} {
		p.Expect(keyword)
		start := p.Pos()
		controls := p.OperandsIn("()")
		if len(controls) != len(ivs) {
			p.OpFailf(start, "expected %d operands", len(ivs))
		}
		s.Group(p.ResolveEach(controls, ir.Index)...)
	}
	var inits []asm.Operand
	if p.Accept("init") {
		inits = p.OperandsIn("()")
	}
	s.Returns(p.OptionalArrowTypes()...).Group(p.ResolveAll(inits, s.Types)...)
	p.BodyOf(s, ivs...)
	p.AttrDict(s)
}

// Print implements asm.OpPrinter.
func (op ParallelOp) Print(p *asm.Printer) {
	p.Put(" (", op.InductionVars(), ") = (", op.LowerBound(), ") to (", op.UpperBound(), ") step (", op.Step(), ")")
	if len(op.InitVals()) > 0 {
		p.Put(" init (", op.InitVals(), ")")
	}
	p.OptionalArrowTypes(ir.TypesOf(op.Results()))
	p.Write(" ")
	p.Region(op.Region(), asm.NoEntryArgs)
	p.AttrDict(op.Op)
}

// Verify implements ir.Verifier.
func (op ParallelOp) Verify() error {
	rank := len(op.Step())
	if rank == 0 {
		return op.Errorf("needs at least one tuple element for lowerBound, upperBound and step")
	}
	if len(op.LowerBound()) != rank || len(op.UpperBound()) != rank {
		return op.Errorf("expects as many lower and upper bounds as steps")
	}
	for _, step := range op.Step() {
		if n, ok := ir.ConstInt64(step); ok && n <= 0 {
			return op.Errorf("constant step operand must be positive")
		}
	}
	if ivs := op.InductionVars(); len(ivs) != rank {
		return op.Errorf("expects the same number of induction variables: %d as bound and step values: %d", len(ivs), rank)
	} else if !ir.SameTypes(ivs, op.Step()) {
		return op.Errorf("expects arguments for the induction variable to be of index type")
	}
	return op.verifyReductions()
}

func (op ParallelOp) verifyReductions() error {
	reduce, ok := ir.As[ReduceOp](op.Body().Last())
	if !ok {
		return op.Errorf("expects body to terminate with 'scf.reduce'")
	}
	results := op.Results()
	if n := len(reduce.Operands()); n != len(results) {
		return op.Errorf("expects number of results: %d to be the same as number of reductions: %d", len(results), n)
	}
	if n := len(op.InitVals()); n != len(results) {
		return op.Errorf("expects number of results: %d to be the same as number of initial values: %d", len(results), n)
	}
	for i, v := range reduce.Operands() {
		if v.Type() != results[i].Type() {
			return reduce.Errorf("expects type of %d-th reduction operand: %v to be the same as the %d-th result type: %v", i, v.Type(), i, results[i].Type())
		}
	}
	if !ir.SameTypes(op.InitVals(), results) {
		return op.Errorf("expects initial values of the same types as the results")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op ReduceOp) Verify() error {
	if len(op.Reductions()) != len(op.Operands()) {
		return op.Errorf("expects number of reduction regions: %d to be the same as number of reduction operands: %d",
			len(op.Reductions()), len(op.Operands()))
	}
	return nil
}

// VerifyRegions implements ir.RegionVerifier.
func (op ReduceOp) VerifyRegions() error {
	for i, region := range op.Reductions() {
		t := op.Operand(i).Type()
		if args := region.Args(); len(args) != 2 || args[0].Type() != t || args[1].Type() != t {
			return op.Errorf("expected two block arguments with type %v in the %d-th reduction region", t, i)
		}
		if !ir.Is[ReduceReturnOp](region.Entry().Last()) {
			return op.Errorf("reduction bodies must be terminated with an 'scf.reduce.return' op")
		}
	}
	return nil
}

// Verify implements ir.Verifier.
func (op ReduceReturnOp) Verify() error {
	if args := op.Block().Args(); len(args) > 0 && args[0].Type() != op.Result().Type() {
		return op.Errorf("must have type %v (the type of the reduction inputs)", args[0].Type())
	}
	return nil
}
