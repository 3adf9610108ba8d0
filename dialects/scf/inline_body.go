package scf

import "github.com/strata-compiler/strata/ir"

// InlineBody moves the blocks of a region, whose entry block has no arguments, to the builder's point, and returns the
// values that it returned, which have the given types. Several blocks go into an scf.execute_region.
func InlineBody(b *ir.Builder, body *ir.Region, types []ir.Type) []*ir.Value {
	if entry := body.Entry(); body.HasOneBlock() && entry.Last().Has(ir.ReturnLike) {
		exit := entry.Last()
		exit.Erase()
		b.Point().Block.TakeOps(entry, b.Point().Before)
		entry.Erase()
		return exit.Operands()
	}
	op := NewExecuteRegion(b, types)
	op.Regions()[0].TakeBlocks(body, nil)
	for block := range op.Regions()[0].Blocks() {
		if exit := block.Last(); exit.Has(ir.ReturnLike) {
			b.Within(ir.AtEnd(block), func() { NewYield(b, exit.Operands()).SetLoc(exit.Loc()) })
			exit.Erase()
		}
	}
	return op.Results()
}
