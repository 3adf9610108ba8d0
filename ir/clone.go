package ir

// A Mapping says which values and blocks stand for which others in a copy. The zero Mapping is empty.
type Mapping struct {
	values Table[Value, *Value]
	blocks Table[Block, *Block]
}

// Map records that to stands for from.
func (m *Mapping) Map(from, to *Value) { m.values.Set(from, to) }

// MapAll is Map for each pair.
func (m *Mapping) MapAll(from, to []*Value) {
	for i, v := range from {
		m.values.Set(v, to[i])
	}
}

// Has reports whether something stands for v.
func (m *Mapping) Has(v *Value) bool { return m.values.Has(v) }

// Value returns what stands for v, or v itself.
func (m *Mapping) Value(v *Value) *Value {
	if mapped := m.values.Get(v); mapped != nil {
		return mapped
	}
	return v
}

// Values is Value for each, in a new slice.
func (m *Mapping) Values(values []*Value) []*Value {
	mapped := make([]*Value, len(values))
	for i, v := range values {
		mapped[i] = m.Value(v)
	}
	return mapped
}

// MapBlock records that to stands for from.
func (m *Mapping) MapBlock(from, to *Block) { m.blocks.Set(from, to) }

// Block returns what stands for b, or b itself.
func (m *Mapping) Block(b *Block) *Block {
	if mapped := m.blocks.Get(b); mapped != nil {
		return mapped
	}
	return b
}

// Clear forgets everything.
func (m *Mapping) Clear() {
	m.values.Clear()
	m.blocks.Clear()
}

// Clone inserts a deep copy of op that uses mapped values and blocks, and maps op's results to the copy's.
// The mapping may be nil.
func (b *Builder) Clone(op *Op, m *Mapping) *Op {
	if m == nil {
		m = new(Mapping)
	}
	clone := b.cloneShell(op, m)
	for i, region := range op.Regions() {
		b.cloneBlocks(region, clone.Regions()[i], nil, m)
	}
	b.Insert(clone)
	if b.point.Block != nil {
		for _, region := range clone.Regions() {
			b.announce(region.first, nil)
		}
	}
	return clone
}

// CloneRegion copies from's blocks to just before a block of another region, or to its end if that is nil.
// Block arguments that are already mapped are left out. The mapping may be nil.
func (b *Builder) CloneRegion(from, to *Region, before *Block, m *Mapping) {
	if m == nil {
		m = new(Mapping)
	}
	if from.first != nil {
		var kept []*Value
		for _, arg := range from.first.args {
			if m.Has(arg) {
				kept = append(kept, arg)
			}
		}
		b.cloneBlocks(from, to, before, m, kept...)
		b.announce(m.Block(from.first), before)
	}
}

func (b *Builder) announce(first, end *Block) {
	for block := first; b.OnInsert != nil && block != end; block = block.next {
		for op := range block.Ops() {
			WalkPre(op, func(inner *Op) WalkAction { b.OnInsert(inner); return Advance })
		}
	}
}

// cloneShell copies op without its regions' contents, and inserts it nowhere.
func (b *Builder) cloneShell(op *Op, m *Mapping) *Op {
	s := BeginLike(b, op)
	s.Loc = op.Loc()
	for i, operand := range s.Operands {
		s.Operands[i] = m.Value(operand)
	}
	for i, successor := range s.Successors {
		s.Successors[i] = m.Block(successor)
	}
	for _, result := range op.Results() {
		s.Types = append(s.Types, result.typ)
	}
	clone, room := b.allocate(s, len(s.Types))
	b.addResults(clone, room, s.Types)
	m.MapAll(op.Results(), clone.Results())
	return clone
}

// cloneBlocks copies a region's blocks, less the entry arguments in skipped, which is in order.
func (b *Builder) cloneBlocks(from, to *Region, before *Block, m *Mapping, skipped ...*Value) {
	for block := range from.Blocks() {
		clone := new(Block)
		m.MapBlock(block, clone)
		for _, arg := range block.args {
			if len(skipped) > 0 && skipped[0] == arg {
				skipped = skipped[1:]
			} else {
				m.Map(arg, clone.AddArg(arg.typ, arg.Loc()))
			}
		}
		to.Insert(clone, before)
	}
	// Uses may precede their definitions here, so every result is mapped before any operand is final.
	unordered := from.first != from.last || from.IsGraph()
	fill := func(op, clone *Op) {
		for i, region := range op.Regions() {
			b.cloneBlocks(region, clone.Regions()[i], nil, m)
		}
	}
	for block := range from.Blocks() {
		target := m.Block(block)
		for op := range block.Ops() {
			if target.Insert(b.cloneShell(op, m), nil); !unordered {
				fill(op, target.last)
			}
		}
	}
	for block := from.first; unordered && block != nil; block = block.next {
		for op, clone := block.first, m.Block(block).first; op != nil; op, clone = op.next, clone.next {
			for i, operand := range op.Operands() {
				clone.SetOperand(i, m.Value(operand))
			}
			fill(op, clone)
		}
	}
}
