package convert

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// OneToOne returns the pattern that replaces each From with a To, through [Rewriter.Rebuild].
func OneToOne[From ir.View, To ir.KindView]() Pattern {
	var to To
	return On(func(rw *Rewriter, op From) bool { return rw.Rebuild(op, to.OpKind()) != nil }).Named("OneToOne")
}

// Rebuild replaces an op with one of the given kind, which has its operands, results and regions with their types
// converted, its successors, its discardable attributes, and those of its properties that the kind also declares.
// If a type cannot be converted, it changes nothing and returns nil.
func (rw *Rewriter) Rebuild(view ir.View, kind *ir.OpKind) *ir.Op {
	op := view.Operation()
	if slices.ContainsFunc(op.Regions(), func(r *ir.Region) bool { return !rw.Types.CanConvertRegion(r) }) {
		return nil
	}
	rebuilt := rw.rebuild(op, kind, func([]*ir.Value) bool { return true })
	for i := 0; rebuilt != nil && i < len(rebuilt.Regions()); i++ {
		rw.ConvertRegion(rebuilt.Regions()[i])
	}
	return rebuilt
}

// rebuild converts only the chosen groups of operands, and leaves block arguments to its caller.
func (rw *Rewriter) rebuild(op *ir.Op, kind *ir.OpKind, chosen func(group []*ir.Value) bool) *ir.Op {
	if !rw.Types.CanConvert(op.Operands()) || !rw.Types.CanConvert(op.Results()) {
		return nil
	}
	from, to := op.Def(), kind.Def()
	s := ir.Begin(rw, kind)
	for i := range from.Operands {
		start := len(s.Operands)
		if group := op.OperandGroup(i); !chosen(group) {
			s.Operands = append(s.Operands, group...)
		} else {
			for _, v := range group {
				s.Operands = rw.appendConverted(s.Operands, v)
			}
		}
		s.OperandSizes = append(s.OperandSizes, int64(len(s.Operands)-start))
	}
	for i := range from.Results {
		start := len(s.Types)
		for _, v := range op.ResultGroup(i) {
			s.Types = append(s.Types, rw.convertedTypes(v)...)
		}
		s.ResultSizes = append(s.ResultSizes, int64(len(s.Types)-start))
	}
	for i, prop := range op.Props() {
		if j := to.PropIndex(from.Props[i].Name); j >= 0 {
			s.Props[j] = prop
		}
	}
	s.Attrs = op.Attrs()
	rebuilt := s.Targets(op.Successors()...).EmptyRegions(len(op.Regions())).Finish()
	for i, region := range op.Regions() {
		rw.InlineRegion(region, rebuilt.Regions()[i], nil)
	}
	rw.ReplaceExpanded(op, rebuilt.Results())
	return rebuilt
}
