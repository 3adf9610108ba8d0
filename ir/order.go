package ir

// The gap that numbering leaves between neighbours, for ops inserted later.
const orderStride = 32

// IsBefore reports whether op comes before other in the block that holds both. It takes amortised constant time.
func (op *Op) IsBefore(other *Op) bool {
	if !op.block.ordered {
		op.block.numberOps()
	}
	return op.order < other.order
}

func (b *Block) numberOps() {
	order := uint32(0)
	for op := b.first; op != nil; op = op.next {
		order += orderStride
		op.order = order
	}
	b.ordered = true
}

// placeInOrder numbers a new op. If its neighbours leave no gap, it spreads out the shortest run of n ops that spans
// more than n*n numbers, which keeps repeated insertion at one place logarithmic.
func (b *Block) placeInOrder(op *Op) {
	low := uint64(0)
	if op.prev != nil {
		low = uint64(op.prev.order)
	}
	end, gaps := op.next, uint64(2)
	for end != nil && uint64(end.order)-low <= (gaps-1)*(gaps-1)+gaps-2 {
		end, gaps = end.next, gaps+1
	}
	step := max(orderStride, gaps)
	if end != nil {
		step = (uint64(end.order) - low) / gaps
	}
	if low+step*gaps >= erasedOrder {
		b.ordered = false
		return
	}
	for ; op != end; op = op.next {
		low += step
		op.order = uint32(low)
	}
}
