package guardraggededges

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
)

// A term is a scalar op that a block already has. Neighbouring accesses mostly need the same guard, and building it once
// is much cheaper than leaving that to cse.
type term struct {
	block  *ir.Block
	kind   *ir.OpKind
	x, y   *ir.Value
	number int64
}

// once returns the term's value in the current block. Accesses are guarded in order, so an earlier one dominates.
func (g *Guard) once(t term, build func() *ir.Value) ir.Mixed {
	t.block = g.Point().Block
	v := g.terms[t]
	if v == nil {
		v = build()
		g.terms[t] = v
	}
	return ir.MixedValue(v)
}

// value returns an index value for m.
func (g *Guard) value(m ir.Mixed) *ir.Value {
	if m.Value != nil {
		return m.Value
	}
	return g.once(term{number: m.Static}, func() *ir.Value { return arith.ConstIndex(g, m.Static) }).Value
}

// index converts a static number or an i32 value.
func (g *Guard) index(m ir.Mixed) ir.Mixed {
	if n, known := m.Const(); known {
		return ir.MixedInt(n)
	}
	return g.once(term{kind: &arith.IndexCastKind, x: m.Value}, func() *ir.Value { return arith.NewIndexCast(g, ir.Index, m.Value).Out() })
}

// binary returns static if both operands are. They come from i32 values, so nothing here can overflow an index.
func (g *Guard) binary(kind *ir.OpKind, x, y ir.Mixed, static int64) ir.Mixed {
	if x.Value == nil && y.Value == nil {
		return ir.MixedInt(static)
	}
	t := term{kind: kind, x: g.value(x), y: g.value(y)}
	return g.once(t, func() *ir.Value { return ir.Begin(g, kind).Group(t.x).Group(t.y).FinishInferred().Out() })
}

func (g *Guard) minus(x, y ir.Mixed) ir.Mixed {
	if y == zero {
		return x
	}
	return g.binary(&arith.SubIKind, x, y, x.Static-y.Static)
}

func (g *Guard) atLeastZero(x ir.Mixed) ir.Mixed {
	return g.binary(&arith.MaxSIKind, x, zero, max(x.Static, 0))
}

func (g *Guard) clamp(x, limit ir.Mixed) ir.Mixed {
	return g.atLeastZero(g.binary(&arith.MinSIKind, x, limit, min(x.Static, limit.Static)))
}

var zero = ir.Mixed{}
