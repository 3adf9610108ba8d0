package rewrite

import "github.com/strata-compiler/strata/ir"

// A Level says how far to simplify regions.
type Level uint8

// Normal erases unreachable blocks, and the ops and block arguments that nothing live needs. Aggressive also merges
// blocks that are alike, and drops arguments that always receive one value.
const (
	Aggressive Level = iota
	Normal
	Disabled
)

// As in MLIR, the loss of dead block arguments alone earns no further sweep.
type change uint8

const (
	unchanged change = iota
	argumentsChanged
	opsChanged
)

// SimplifyRegion simplifies a region and those inside it, and reports whether it changed anything.
// It tells no driver, so it is not for use in a pattern.
func SimplifyRegion(region *ir.Region, level Level) bool {
	return simplify(region, level, false) != unchanged
}

// simplify need not look for unreachable blocks if its caller knows that all are reachable.
func simplify(region *ir.Region, level Level, allReachable bool) change {
	if level == Disabled {
		return unchanged
	}
	var sweep deadSweep
	sweep.region(region)
	changed, result := sweep.erased, unchanged
	if sweep.cyclic {
		changed = !allReachable && EraseUnreachableBlocks(region) || changed
		result = eraseDeadCycles(region)
		if level == Aggressive {
			changed = eachCFG(region, mergeAlikeBlocks) || changed
			changed = eachCFG(region, dropUniformArgs) || changed
		}
	}
	if changed {
		return opsChanged
	}
	return result
}

// mayHaveCycles reports whether a value of the region could depend on itself.
func mayHaveCycles(region *ir.Region) bool {
	if region.IsEmpty() || !region.IsGraph() {
		return region.Entry() != region.Last()
	}
	for op := range region.Entry().Ops() {
		if op.IsUsed() {
			return true
		}
	}
	return false
}

// A deadSweep erases dead ops from last to first, which finds them all unless some region is cyclic.
type deadSweep struct{ erased, cyclic bool }

func (s *deadSweep) region(region *ir.Region) {
	s.cyclic = s.cyclic || mayHaveCycles(region)
	for block := region.Last(); block != nil; block = block.Prev() {
		for op := block.Last(); op != nil; {
			previous := op.Prev()
			if ir.IsTriviallyDead(op) {
				op.Erase()
				s.erased = true
			} else {
				for _, inner := range op.Regions() {
					s.region(inner)
				}
			}
			op = previous
		}
	}
}

// eachCFG applies change to each region of several blocks, from the outside in, and reports whether any call did.
func eachCFG(region *ir.Region, change func(*ir.Region) bool) bool {
	changed := region.Entry() != region.Last() && change(region)
	for block := range region.Blocks() {
		for op := range block.Ops() {
			for _, inner := range op.Regions() {
				changed = eachCFG(inner, change) || changed
			}
		}
	}
	return changed
}

// EraseUnreachableBlocks does so in a region and those inside it, and reports whether there were any.
func EraseUnreachableBlocks(region *ir.Region) bool {
	return eachCFG(region, func(region *ir.Region) bool {
		if parent := region.Parent(); parent != nil && parent.Has(ir.FixedBlocks) {
			return false
		}
		unreachable := ir.UnreachableBlocks(region)
		for _, block := range unreachable {
			block.Erase()
		}
		return len(unreachable) > 0
	})
}
