package ir

// Dominance answers which definitions reach which uses, in constant time per level of nesting. It brings the tree of
// a region with several blocks up to date on first use. The zero Dominance is ready to use, by one goroutine; it is
// stale once a branch changes.
type Dominance struct {
	updated Table[Region, struct{}]
}

// ValueDominates reports whether op may use v.
func (d *Dominance) ValueDominates(v *Value, op *Op) bool {
	def := v.Block()
	for op != nil && op.block != nil && op.block.region != def.region {
		op = op.Parent()
	}
	switch {
	case op == nil || op.block == nil:
		return false
	case op.block != def:
		return d.blockDominates(def, op.block)
	}
	return v.op == nil || def.region != nil && def.region.IsGraph() || v.op.IsBefore(op)
}

// Dominates reports whether a is b, contains it, or runs before it on every path.
func (d *Dominance) Dominates(a, b *Op) bool {
	if a.block == b.block {
		return a == b || a.block.region.IsGraph() || a.IsBefore(b)
	}
	if inBlock := a.block.Ancestor(b); inBlock != nil {
		return d.Dominates(a, inBlock)
	}
	return d.BlockDominates(a.block, b.block)
}

// BlockDominates reports whether every path to b, which may be nested deeper, passes through a.
func (d *Dominance) BlockDominates(a, b *Block) bool {
	for b != nil && b.region != a.region {
		parent := b.Parent()
		if parent == nil {
			return false
		}
		b = parent.block
	}
	return b != nil && (a == b || d.blockDominates(a, b))
}

func (d *Dominance) blockDominates(a, b *Block) bool {
	if a.prev == nil && a.region == b.region {
		return true
	}
	x, y := d.node(a), d.node(b)
	return y == nil || x != nil && x.enter <= y.enter && y.exit <= x.exit
}

// IsReachable reports whether some path from its region's entry leads to b.
func (d *Dominance) IsReachable(b *Block) bool { return b.prev == nil || d.node(b) != nil }

// Children returns the blocks that a reachable block immediately dominates.
func (d *Dominance) Children(b *Block) (children []*Block) {
	if b.region.HasOneBlock() {
		return nil
	}
	first := d.node(b).child
	for nodes, child := b.region.cfg.nodes, first; child != 0; child = nodes[child].next {
		children = append(children, nodes[child].block)
	}
	return children
}

// Immediate returns the nearest other block that dominates b, or nil for an entry or unreachable block.
func (d *Dominance) Immediate(b *Block) *Block {
	if b.prev == nil || d.node(b) == nil {
		return nil
	}
	return b.region.cfg.nodes[d.node(b).parent].block
}

// node updates a tree only once, so that a pass which asks between its changes to branches is not quadratic.
func (d *Dominance) node(b *Block) *cfgNode {
	if !d.updated.Has(b.region) {
		d.updated.Set(b.region, struct{}{})
		b.region.currentCFG()
	}
	return b.region.cfg.reachable(b)
}
