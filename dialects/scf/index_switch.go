package scf

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// RegionFor returns the region that runs for an index.
func (op IndexSwitchOp) RegionFor(index int64) *ir.Region {
	return op.Regions()[1+slices.Index(op.Cases(), index)]
}

// Flows implements ir.RegionFlow.
func (op IndexSwitchOp) Flows(from *ir.Op, consts []ir.Attr, visit func(ir.Flow)) {
	switch {
	case from != nil:
		visit(ir.Flow{Values: from.Operands(), Inputs: op.Results()})
	case len(consts) > 0 && ir.Isa[*ir.IntegerAttr](consts[0]):
		visit(ir.Flow{To: op.RegionFor(ir.DecodeInt(consts[0]))})
	default:
		for _, region := range op.Regions() {
			visit(ir.Flow{To: region, Inputs: region.Args()})
		}
	}
}

// Parse implements asm.OpParser.
func (IndexSwitchOp) Parse(p *asm.Parser, s *ir.State) {
	s.Group(p.Resolve(p.Operand(), ir.Index))
	if p.AttrDict(s); p.Accept("->") {
		s.Returns(p.Types()...)
	}
	var cases []int64
	for p.Accept("case") {
		cases = append(cases, p.Int())
		p.BodyOf(s)
	}
	p.Expect("default")
	// The default is written last, but is the first region.
	fallback := p.BodyOf(s)
	s.Regions = slices.Insert(s.Regions[:len(cases)], 0, fallback)
	s.Prop(0, ir.I64Array.Make(cases))
}

// Print implements asm.OpPrinter.
func (op IndexSwitchOp) Print(p *asm.Printer) {
	p.Put(" ", op.Arg())
	if p.AttrDict(op.Op, "cases"); len(op.Results()) > 0 {
		p.Write(" -> ")
		p.TypesOf(op.Results())
	}
	p.Write(" ")
	for i, region := range op.CaseRegions() {
		p.Newline()
		p.Put("case ", op.Cases()[i], " ")
		p.Region(region, asm.NoEntryArgs)
	}
	p.Newline()
	p.Write("default ")
	p.Region(op.DefaultRegion(), asm.ImplicitTerminator)
}

// Verify implements ir.Verifier.
func (op IndexSwitchOp) Verify() error {
	if regions, cases := len(op.CaseRegions()), len(op.Cases()); regions != cases {
		return op.Errorf("has %d case regions but %d case values", regions, cases)
	}
	sorted := slices.Sorted(slices.Values(op.Cases()))
	for i := 1; i < len(sorted); i++ {
		if sorted[i] == sorted[i-1] {
			return op.Errorf("has duplicate case value: %d", sorted[i])
		}
	}
	return nil
}

// VerifyRegions implements ir.RegionVerifier.
func (op IndexSwitchOp) VerifyRegions() error { return ir.VerifyFlows(op) }
