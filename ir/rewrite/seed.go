package rewrite

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// A seeder is the part of the driver that fills the worklist for a sweep, and gathers constants on the way.
// The orders here are MLIR's, since they decide the order of ops in the output.
type seeder struct {
	pools          []*constantPool // One for each isolated region being walked, and spares.
	depth          int
	unqueued       []*ir.Op // Bottom up, the enclosing ops that wait for the first op inside them.
	cyclic         bool     // Some region has several blocks, or is a graph.
	movedConstants bool
}

// A constantPool holds the distinct constants of an isolated region.
type constantPool struct {
	entry   *ir.Block
	latest  ir.Table[ir.Key, int] // By value, one more than an index into members.
	members []pooledConstant
}

type pooledConstant struct {
	op       *ir.Op
	previous int // Like latest: another constant of this value, but of another type or dialect.
}

func (d *driver) seed() {
	d.work.clear()
	d.cyclic, d.movedConstants = false, false
	d.seedIsolated(d.scope)
	if d.config.TopDown {
		d.work.reverse()
	}
}

func (d *driver) seedIsolated(region *ir.Region) {
	if d.depth == len(d.pools) {
		d.pools = append(d.pools, new(constantPool))
	}
	pool := d.pools[d.depth]
	pool.entry = region.Entry()
	d.depth++
	d.seedRegion(region, pool)
	d.depth--
	pool.latest.Clear()
	clear(pool.members)
	pool.entry, pool.members = nil, pool.members[:0]
}

func (d *driver) seedRegion(region *ir.Region, pool *constantPool) {
	d.cyclic = d.cyclic || mayHaveCycles(region)
	for block := range region.Blocks() {
		for op := range block.Ops() {
			if len(op.Regions()) > 0 {
				d.seedNested(op, pool)
			} else if !op.Has(ir.ConstantLike) || d.config.KeepConstants || d.adopt(op, pool) {
				d.seedOp(op)
			}
		}
	}
}

func (d *driver) seedNested(op *ir.Op, pool *constantPool) {
	if d.config.TopDown {
		d.seedOp(op)
	} else {
		d.unqueued = append(d.unqueued, op)
	}
	for _, region := range op.Regions() {
		if op.MayHave(ir.IsolatedFromAbove) {
			d.seedIsolated(region)
		} else {
			d.seedRegion(region, pool)
		}
	}
	d.seedEnclosing()
}

func (d *driver) seedOp(op *ir.Op) {
	d.work.push(op)
	d.seedEnclosing()
}

func (d *driver) seedEnclosing() {
	for _, op := range slices.Backward(d.unqueued) {
		d.work.push(op)
	}
	d.unqueued = d.unqueued[:0]
}

// adopt merges a constant into an equal one, or hoists it to the pool's block. It reports whether op remains.
// A constant that now stands for other places loses its location.
func (d *driver) adopt(op *ir.Op, pool *constantPool) (remains bool) {
	value := ir.WrittenConstant(op)
	if value == nil {
		return true
	}
	latest := pool.latest.Slot(ir.KeyOf(value))
	for i := *latest; i > 0; i = pool.members[i-1].previous {
		if known := pool.members[i-1].op; known.Type() == op.Type() && known.Kind().Dialect == op.Kind().Dialect {
			d.rw.Replace(op, known.Out())
			known.SetLoc(ir.Loc{})
			d.movedConstants = true
			return false
		}
	}
	pool.members = ir.Push(pool.members, pooledConstant{op, *latest})
	*latest = len(pool.members)
	if op.Block() != pool.entry || op.Prev() != nil && !op.Prev().Has(ir.ConstantLike) {
		pool.entry.Insert(op, pool.entry.First())
		op.SetLoc(ir.Loc{})
		d.movedConstants = true
	}
	return true
}
