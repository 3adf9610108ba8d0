package llvmtypes

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

// Resize extends or truncates integers to the width of t's, if that differs.
func Resize(site ir.Site, t ir.Type, v *ir.Value, signed bool) *ir.Value {
	switch from, to := ir.BitWidth(ir.ElemOf(v.Type())), ir.BitWidth(ir.ElemOf(t)); {
	case from == to:
		return v
	case from > to:
		return llvm.NewTrunc(site, t, v).Out()
	case signed:
		return llvm.NewSExt(site, t, v).Out()
	}
	return llvm.NewZExt(site, t, v).Out()
}

// Members reads each field of a struct.
func Members(site ir.Site, v *ir.Value) []*ir.Value {
	members := make([]*ir.Value, len(v.Type().(*llvm.StructType).Fields()))
	for i := range members {
		members[i] = llvm.NewExtractValue(site, v, int64(i)).Out()
	}
	return members
}

// UnrollPair is [Unroll] for an op of two results, which it replaces.
func (rw *Rewriter) UnrollPair(op *ir.Op, build func(operands []*ir.Value) []*ir.Value) bool {
	operands, first := rw.ConvertedAll(op.Operands()...), rw.Type(op.Result(0).Type())
	if !ir.Isa[*llvm.ArrayType](first) {
		return rw.With(op, build(operands)...)
	}
	results := []*ir.Value{llvm.NewPoison(rw, first).Out(), llvm.NewPoison(rw, rw.Type(op.Result(1).Type())).Out()}
	members := slices.Clone(operands)
	EachMember(first, func(_ ir.Type, position []int64) {
		for i, operand := range operands {
			members[i] = llvm.NewExtractValue(rw, operand, position...).Out()
		}
		for i, member := range build(members) {
			results[i] = llvm.NewInsertValue(rw, results[i], member, position...).Out()
		}
	})
	return rw.With(op, results...)
}

// CopyAttrs gives an op the discardable attributes of another. Those that it declares become properties.
func CopyAttrs(from, to ir.View) {
	for _, attr := range from.Operation().Attrs().Entries() {
		to.Operation().SetAttr(attr.Name, attr.Value)
	}
}

// MayBranch reports whether the region around op may have more blocks, as it may not within structured control flow.
func MayBranch(op ir.View) bool {
	parent, block := op.Operation().Parent(), op.Operation().Block()
	if !block.Region().HasOneBlock() {
		return true
	}
	return block.Terminator() != nil && !parent.Has(ir.SingleBlock) && !parent.Has(ir.SymbolTable) &&
		!slices.ContainsFunc(parent.Def().Regions, func(region ir.RegionDef) bool { return region.OneBlock })
}
