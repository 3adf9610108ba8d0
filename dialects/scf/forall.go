package scf

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// A ParallelCombiner is an op that may lie in scf.forall.in_parallel, such as tensor.parallel_insert_slice.
type ParallelCombiner interface {
	ir.View
	// Dest returns the shared tensor that the op writes.
	Dest() *ir.Value
}

// CreateForall builds a loop whose body has its arguments and no ops, not even a terminator.
func CreateForall(site ir.Site, lbs, ubs, steps []ir.Mixed, outputs []*ir.Value) ForallOp {
	types := ir.TypesOf(outputs)
	s := ir.Begin(site, &ForallKind).Returns(types...).EmptyRegions(1)
	for i, list := range [...][]ir.Mixed{lbs, ubs, steps} {
		static, dynamic := ir.SplitMixed(list)
		s.Group(dynamic...).Prop(i, ir.I64Array.Make(static))
	}
	op := ForallOp{s.Group(outputs...).Finish()}
	op.Region().AddBlock(append(indexTypes(len(ubs)), types...)...)
	return op
}

// CreateInParallel builds a forall's terminator, with its block.
func CreateInParallel(site ir.Site) InParallelOp {
	op := NewInParallel(site)
	op.Region().AddBlock()
	return op
}

// BuildForall builds a loop and its terminator. body runs with the site just before that terminator.
func BuildForall(site ir.Site, lbs, ubs, steps []ir.Mixed, outputs []*ir.Value, body func(op ForallOp)) ForallOp {
	op, b := CreateForall(site, lbs, ubs, steps, outputs), ir.BuilderOf(site)
	b.Within(ir.AtEnd(op.Body()), func() {
		b.SetPoint(ir.Before(CreateInParallel(site).Op))
		body(op)
	})
	return op
}

// Body returns the loop's one block.
func (op ForallOp) Body() *ir.Block { return op.Region().Entry() }

// Rank returns the number of induction variables.
func (op ForallOp) Rank() int { return len(op.StaticLowerBound()) }

// InductionVars returns the body's first arguments.
func (op ForallOp) InductionVars() []*ir.Value { return op.Body().Args()[:op.Rank():op.Rank()] }

// RegionIterArgs returns the body's arguments for the shared tensors.
func (op ForallOp) RegionIterArgs() []*ir.Value { return op.Body().Args()[op.Rank():] }

// InParallel returns the body's terminator.
func (op ForallOp) InParallel() InParallelOp { return InParallelOp{op.Body().Last()} }

// MixedLowerBound returns each dimension's lower bound.
func (op ForallOp) MixedLowerBound() []ir.Mixed {
	return ir.JoinMixed(op.StaticLowerBound(), op.DynamicLowerBound())
}

// MixedUpperBound returns each dimension's upper bound.
func (op ForallOp) MixedUpperBound() []ir.Mixed {
	return ir.JoinMixed(op.StaticUpperBound(), op.DynamicUpperBound())
}

// MixedStep returns each dimension's step.
func (op ForallOp) MixedStep() []ir.Mixed { return ir.JoinMixed(op.StaticStep(), op.DynamicStep()) }

// IsNormalized reports whether every dimension counts from 0 in steps of 1.
func (op ForallOp) IsNormalized() bool {
	all := func(list []ir.Mixed, want int64) bool {
		return !slices.ContainsFunc(list, func(m ir.Mixed) bool { n, ok := m.Const(); return !ok || n != want })
	}
	return all(op.MixedLowerBound(), 0) && all(op.MixedStep(), 1)
}

// LoopRegions implements ir.Loop.
func (op ForallOp) LoopRegions() []*ir.Region { return op.Regions() }

// DestinationInits implements ir.DestinationStyle.
func (op ForallOp) DestinationInits() []*ir.Value { return op.Outputs() }

// Flows implements ir.RegionFlow. The results are computed, not passed on.
func (op ForallOp) Flows(_ *ir.Op, _ []ir.Attr, visit func(ir.Flow)) {
	visit(ir.Flow{To: op.Region()})
	visit(ir.Flow{})
}

// Parse implements asm.OpParser.
func (ForallOp) Parse(p *asm.Parser, s *ir.State) {
	args := parseInductionVars(p)
	normalized := p.At("in")
	for i, keyword := range [...]string{"=", "to", "step"} {
		if normalized && i != 1 {
			s.Group().Prop(i, ir.I64Array.Make(slices.Repeat([]int64{int64(i / 2)}, len(args))))
			continue
		}
		if normalized {
			keyword = "in"
		}
		p.Expect(keyword)
		static, dynamic := p.MixedList("()")
		s.Group(p.ResolveEach(dynamic, ir.Index)...).Prop(i, ir.I64Array.Make(static))
	}
	var outputs []asm.Operand
	if p.Accept("shared_outs") {
		args, outputs = p.CarriedValues(s, args)
	}
	s.Group(p.ResolveAll(outputs, s.Types)...)
	region := p.Region(args...)
	if s.Regions = append(s.Regions, region); region.IsEmpty() {
		region.AddBlock()
	}
	if b, block := p.Builder(), region.Last(); block.Last() == nil || !block.Last().Has(ir.Terminator) {
		b.Within(ir.AtEnd(block), func() {
			b.Loc = s.Loc
			CreateInParallel(b)
		})
	}
	p.AttrDict(s)
}

// Print implements asm.OpPrinter.
func (op ForallOp) Print(p *asm.Printer) {
	if p.Put(" (", op.InductionVars()); op.IsNormalized() {
		p.Write(") in ")
		p.MixedList("()", op.StaticUpperBound(), op.DynamicUpperBound())
	} else {
		for i, keyword := range [...]string{") = ", " to ", " step "} {
			p.Write(keyword)
			p.MixedList("()", ir.I64Array.Get(op.Prop(i)), op.OperandGroup(i))
		}
	}
	p.CarriedValues(" shared_outs", op.RegionIterArgs(), op.Outputs())
	p.Body(op.Region())
	p.AttrDict(op.Op, "staticLowerBound", "staticUpperBound", "staticStep")
}

// Verify implements ir.Verifier.
func (op ForallOp) Verify() error {
	rank, outputs := op.Rank(), op.Outputs()
	if len(op.Results()) != len(outputs) {
		return op.Errorf("produces %d results, but has only %d outputs", len(op.Results()), len(outputs))
	}
	if len(op.Body().Args()) != rank+len(outputs) {
		return op.Errorf("region expects %d arguments", rank+len(outputs))
	}
	for i, iv := range op.InductionVars() {
		if iv.Type() != ir.Index {
			return op.Errorf("expects %d-th block argument to be an index", i)
		}
	}
	for i, output := range outputs {
		if output.Type() != op.RegionIterArgs()[i].Type() || output.Type() != op.Result(i).Type() {
			return op.Errorf("type mismatch between %d-th output and corresponding block argument or result", i)
		}
	}
	for i, name := range [...]string{"lower bound", "upper bound", "step"} {
		if static := ir.I64Array.Get(op.Prop(i)); len(static) != rank {
			return op.Errorf("expected %d %s values, got %d", rank, name, len(static))
		} else if n := ir.CountDynamic(static); n != len(op.OperandGroup(i)) {
			return op.Errorf("expected %d dynamic %s values", n, name)
		}
	}
	return op.verifyMapping()
}

// verifyMapping wants a processor for each dimension, and at most one mask.
func (op ForallOp) verifyMapping() error {
	items, masks := op.Mapping().Items(), 0
	for _, item := range items {
		if item.(ir.DialectAttr).QualifiedName() == "gpu.mask" {
			masks++
		}
	}
	if len(items) > 0 && len(items)-masks != op.Rank() {
		return op.Errorf("mapping attribute size must match op rank")
	}
	if masks > 1 {
		return op.Errorf("supports at most one device masking attribute")
	}
	return nil
}

// Body returns the block of combining ops.
func (op InParallelOp) Body() *ir.Block { return op.Region().Entry() }

// Parse implements asm.OpParser.
func (InParallelOp) Parse(p *asm.Parser, s *ir.State) {
	p.BodyOf(s)
	p.AttrDict(s)
}

// Print implements asm.OpPrinter.
func (op InParallelOp) Print(p *asm.Printer) {
	p.Body(op.Region())
	p.AttrDict(op.Op)
}

// VerifyRegions implements ir.RegionVerifier.
func (op InParallelOp) VerifyRegions() error {
	shared := ForallOp{op.Parent()}.RegionIterArgs()
	for inner := range op.Body().Ops() {
		combiner, ok := ir.As[ParallelCombiner](inner)
		if !ok || len(inner.Results()) > 0 {
			return op.Errorf("expected only ParallelCombiningOpInterface ops")
		}
		if !slices.Contains(shared, combiner.Dest()) {
			return inner.Errorf("may only insert into an output block argument")
		}
	}
	return nil
}
